"""How much the boards of a reading act like a search for queens."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ... import outputs
from ...search.squares import Square
from ..recording import Recording
from .forms import Board, Grid
from .readings import Held, Pointed, Reading, Stacked
from .rules import completed, is_legal, on_board


class Sample(NamedTuple):
    """How much of a recording is looked at."""

    events: int
    boards: int


GLANCE, LOOK = Sample(2500, 120), Sample(60_000, 3000)
_HEAD = 3000  # characters of an output, which hold its first boards


class Fit(NamedTuple):
    """How a reading fares. The shares are of its boards, or of the changes between them."""

    reading: Reading
    solutions: float  # one that lacks only its last queen counts for less
    sampled: bool  # there were more boards than were looked at
    boards: int  # different ones
    most: int  # queens at once
    inside: float  # on the board, and no more than N
    apart: float  # in different columns, leaving aside the newest, which may be on trial
    legal: float  # likewise
    stepwise: float  # at most one queen comes at a time
    spans: bool  # the queens reach the last row or the last column
    retreats: bool  # a queen is ever taken off
    across: bool  # the queens come column by column
    printed: bool  # the program prints one of the full boards, which shows that they are its own
    score: float

    @property
    def is_search(self) -> bool:
        moves = self.most >= 2 and self.boards >= 2 and self.stepwise > 0.7
        is_varied = self.apart > 0 or self.printed
        # A loop that runs one too far puts many queens outside, but still keeps them apart.
        return moves and self.inside > (0.15 if self.legal > 0.9 else 0.5) and is_varied

    @property
    def solves(self) -> bool:
        """Whether it reaches a solution, at a size that its queens just fit."""
        return self.solutions > 0 and self.inside > 0.95 and self.spans

    @property
    def is_lone(self) -> bool:
        """Whether it is a search that never gets past its first queen."""
        return self.most == self.inside == 1 and self.retreats and self.boards > 2

    @property
    def is_sure(self) -> bool:
        """Whether these boards can be blamed for a wrong answer."""
        return (self.is_search and self.stepwise > 0.9) or self.solutions >= 1


@lru_cache(4)
def _printed_boards(text: str, n: int) -> set[frozenset[Square]]:
    """Each of them both ways round."""
    boards = [it.queens for it in outputs.read(text, n).boards if len(it.queens) == n]
    turned = [tuple(square[::-1] for square in board) for board in boards]
    return set(map(frozenset, boards + turned))


def fit_of(recording: Recording, n: int, reading: Reading, sample: Sample) -> Fit:
    events, most = sample
    boards: list[Board] = [()]
    last = 0
    for step, board in reading.boards(recording, n, events):
        if board != boards[-1]:
            boards.append(board)
        last = step
        if len(boards) > most:
            break
    different = set(boards) - {()}
    tall = [board for board in different if len(board) > 2] or list(different)
    full = {frozenset(it) for it in different if len(it) == n and is_legal(it, n)}
    nearly = {frozenset(done) for it in different if (done := completed(it, n))} - full

    def share(count: int, of: int) -> float:
        return count / of if of else 0

    height = max(map(len, boards))
    inside = share(sum(len(it) <= n and on_board(it, n) for it in different), len(different))
    apart = share(sum(len({c for c, _ in it[:-1]}) == len(it) - 1 for it in tall), len(tall))
    legal = share(sum(is_legal(it[:-1], n + 1) for it in tall), len(tall))
    single = sum(new[:-1] == old[: len(new) - 1] or not new for old, new in pairwise(boards))
    stepwise = share(single, len(boards) - 1)
    solutions = len(full) + (0.3 + 0.6 * stepwise) * len(nearly)
    sampled = len(boards) > most or (recording.steps > events and last < recording.steps // 2)
    # A sound search may simply not have come to its first solution yet.
    promising = (sampled or recording.cut) and min(legal, stepwise) > 0.95 and 2 * height > n
    shown = _printed_boards(f"{recording.answer[:_HEAD]}\n\n{recording.result[:_HEAD]}", n)
    printed = any(frozenset(it) in shown for it in different)
    # Every row before the pointer has a queen. A gap means that a real column was read as none.
    gapped = sum(it[-1][1] != len(it) for it in different) if isinstance(reading, Pointed) else 0
    score = (
        2.5 * (1 if full or promising or printed else min(solutions, 0.3 + 0.6 * stepwise))
        + 2 * (inside + stepwise + min(height, n) / n)
        + 1.5 * (legal + min(len(different) / (2 * n), 1))
        + apart
        - 3 * share(gapped, len(different))
        - _cost(recording, reading)
    )
    retreats = any(len(new) < len(old) for old, new in pairwise(boards))
    # The first two queens that share no diagonal are one apart in the direction of the search.
    pairs = (
        it for it in boards if len(it) == 2 and abs(it[0][0] - it[1][0]) != abs(it[0][1] - it[1][1])
    )
    (col, row), (next_col, next_row) = next(pairs, ((1, 1), (1, 2)))
    across = next_col == col + 1 and next_row != row + 1
    spans = any(n in square for board in different for square in board)
    shares = inside, apart, legal, stepwise
    facts = spans, retreats, across, printed
    return Fit(reading, solutions, sampled, len(different), height, *shares, *facts, score)


def _cost(recording: Recording, reading: Reading) -> float:
    """Of readings that give much the same boards, the student would name the plainest."""
    function, name = reading.variable
    cost = 0.01 * reading.base
    if isinstance(reading, Stacked):
        return cost + 0.3 + 0.05 * (reading.is_parameter + bool(reading.row))
    if isinstance(reading, Pointed) and reading.form.skip:
        cost = -cost  # rows that count from 1 mostly go with columns that do
    is_lent = (
        function not in recording.recursive and name in recording.functions[function].parameters
    )
    # In a map of attacks, the cells with one count can look like queens by chance.
    form = reading.form if isinstance(reading, Held) else None
    cost += 2 * (isinstance(form, Grid) and form.mark in range(2, 9))
    return cost + 0.15 * isinstance(reading, Pointed) + 0.1 * is_lent
