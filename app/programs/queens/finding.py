"""Chooses among the readings, by how much the boards of each act like a search for queens."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from ..recording import Recording
from ..signs import QUEEN
from ..source import Source
from .forms import Board, Form, Grid, Numbers, Pairs, forms_of
from .readings import Held, Pointed, Reading, Stacked, Variable, timeline
from .rules import completed, is_legal, on_board

# Every reading gets a glance, and the best of them a look: so many events, and so many boards.
_GLANCE, _LOOK = (2500, 120), (60_000, 3000)
_FINALISTS, _MOST_VARIABLES, _MOST_READINGS = 6, 120, 600
_BOARD_NAME = re.compile(r"board|chess|grid|棋盘", re.IGNORECASE)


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
    score: float

    @property
    def is_search(self) -> bool:
        moves = self.most >= 2 and self.boards >= 2 and self.stepwise > 0.7
        # A loop that runs one too far puts many queens outside, but still keeps them apart.
        return moves and self.inside > (0.15 if self.legal > 0.9 else 0.5) and self.apart > 0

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


def find(source: Source, recording: Recording, n: int) -> list[Fit]:
    """The readings that may be the queens, the best first."""
    values = {
        variable: [recording.value(code) for _, code in islice(changes, _GLANCE[1])]
        for variable in list(recording.by_variable)[:_MOST_VARIABLES]
        for changes in [timeline(recording, variable, _GLANCE[0])]
    }
    pointers = [
        (function, name)
        for (function, name), taken in values.items()
        if _is_pointer(taken, n)
        and (name in recording.functions[function].parameters or name not in source.only_looped)
    ]
    chosen = {it: taken for it, taken in values.items() if it[1] not in source.totals}
    readings = [*_held(values, pointers, n), *_stacked(recording, chosen, n, in_pairs=False)]
    fits = _best(recording, n, readings)
    if not any(fit.solutions and fit.is_search and fit.legal > 0.9 for fit in fits):
        rarer = list(_stacked(recording, chosen, n, in_pairs=True))
        fits = _best(recording, n, [fit.reading for fit in fits] + rarer) if rarer else fits
    kept = [fit for fit in fits if fit.is_search or (fit.solutions and fit.inside > 0.5)]
    # Queens that are never taken off pile up, and are worth showing beside the search itself.
    piles = (fit for fit in fits if isinstance(fit.reading, Held) and not fit.retreats)
    kept += [
        fit for fit in piles if kept and fit not in kept and fit.most > 1 and fit.stepwise > 0.8
    ]
    return kept or [fit for fit in fits if fit.is_lone] or _named_board(recording, n, readings)


def fit_of(recording: Recording, n: int, reading: Reading, look: tuple[int, int] = _LOOK) -> Fit:
    events, most = look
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
    score = (
        2.5 * (1 if full or promising else min(solutions, 0.3 + 0.6 * stepwise))
        + 2 * (inside + stepwise + min(height, n) / n)
        + 1.5 * (legal + min(len(different) / (2 * n), 1))
        + apart
        - _cost(recording, reading)
    )
    retreats = any(len(new) < len(old) for old, new in pairwise(boards))
    cols, rows = zip(*max(boards, key=len), (n, n), strict=True)
    across = cols == tuple(sorted(cols)) and rows != tuple(sorted(rows))
    spans = any(n in square for board in different for square in board)
    shares = inside, apart, legal, stepwise
    return Fit(
        reading, solutions, sampled, len(different), height, *shares, spans, retreats, across, score
    )


def _cost(recording: Recording, reading: Reading) -> float:
    """Of readings that give much the same boards, the student would name the plainest."""
    function, name = reading.variable
    cost = 0.01 * reading.base
    if isinstance(reading, Stacked):
        return cost + 0.3 + 0.05 * (reading.is_parameter + bool(reading.row))
    is_lent = (
        function not in recording.recursive and name in recording.functions[function].parameters
    )
    # In a map of attacks, the cells with one count can look like queens by chance.
    form = reading.form if isinstance(reading, Held) else None
    cost += 2 * (isinstance(form, Grid) and form.mark in range(2, 9))
    return cost + 0.15 * isinstance(reading, Pointed) + 0.1 * is_lent


def _best(recording: Recording, n: int, readings: list[Reading]) -> list[Fit]:
    glanced = [fit_of(recording, n, it, _GLANCE) for it in readings[:_MOST_READINGS]]
    # One variable's forms, and one name in several functions, must not take all the places.
    finalists: dict[object, Fit] = {}
    for fit in sorted(glanced, key=lambda fit: -fit.score):
        reading = fit.reading
        place = type(reading), reading.variable[1], None if fit.solutions else reading.base
        if len(finalists) < _FINALISTS and fit.boards:
            finalists.setdefault(place, fit)
    fits: list[Fit] = []
    for fit in finalists.values():
        # Looking is slow, and no reading far behind a search that is solved can overtake it.
        beaten = any(it.solutions and it.is_search and it.score > fit.score + 3 for it in fits)
        fits.append(fit_of(recording, n, fit.reading) if fit.sampled and not beaten else fit)
    solutions = max((fit.solutions for fit in fits), default=0) or 1
    boards = max((fit.boards for fit in fits if fit.solutions), default=0)

    def rank(fit: Fit) -> float:
        """A loop that prints the solutions reaches them all too, but sees little else."""
        reached = 1 if fit.sampled and fit.solutions else fit.solutions / solutions
        seen = min(1, 4 * fit.boards / boards) if fit.solutions else 0
        return fit.score + reached + 2 * seen

    return sorted(fits, key=rank, reverse=True)


def carried_over(fits: list[Fit], first: Recording, recording: Recording, n: int) -> list[Fit]:
    """What solved the smallest board is read on a larger one, where solutions may be far off."""
    count = min(len(first.functions), len(recording.functions))
    if not (fits and fits[0].solutions) or first.functions[:count] != recording.functions[:count]:
        return []
    known = [fit.reading for fit in fits if fit.reading.variable in recording.by_variable]
    again = [fit_of(recording, n, reading, _GLANCE) for reading in known]
    return again if again and known[0] == fits[0].reading and again[0].inside > 0.95 else []


def _held(
    values: dict[Variable, list[object]], pointers: list[Variable], n: int
) -> Iterator[Reading]:
    for variable, taken in values.items():
        forms: list[Form] = list(forms_of(taken, n))
        for form in forms:
            yield Held(variable, form)
            if isinstance(form, Numbers) and len(taken) > 2:
                near = [it for it in pointers if variable[0] in (0, it[0])] or pointers
                yield from (Pointed(variable, form, pointer) for pointer in near[:3])


def _is_pointer(taken: list[object], n: int) -> bool:
    """Whether a variable goes up and down by one, as the row of a search does."""
    numbers = [value for value in taken if type(value) is int and -1 <= value <= n + 1]
    moves = [new - old for old, new in pairwise(numbers)]
    by_one = moves.count(1) + moves.count(-1)
    is_row = len(numbers) == len(taken) and len(set(numbers)) > 2 and -1 in moves
    return is_row and by_one > 0.85 * len(moves)


def _stacked(
    recording: Recording, values: dict[Variable, list[object]], n: int, in_pairs: bool
) -> Iterator[Reading]:
    for function in sorted(recording.recursive):
        parameters = recording.functions[function].parameters
        numbers = {
            name: found
            for (owner, name), taken in values.items()
            if owner == function and len(found := {it for it in taken if type(it) is int}) > 1
        }
        small = [name for name, found in numbers.items() if max(found) <= n + 1]
        # A variable that never varies at any one depth is the row, and no queen's column.
        tracks = {name: recording.by_variable[function, name] for name in numbers}
        varied = [
            name for name in numbers if any(len(set(it.codes[:200])) > 1 for it in tracks[name])
        ]
        choices: list[tuple[str | None, str]] = [(None, name) for name in varied]
        if in_pairs:
            choices = list(permutations([name for name in varied if name in small][:6], 2))
        for row, name in choices:
            ways = [(True, 0), (True, 1)] if name in parameters else []
            for is_parameter, skip in [(False, 0), *ways]:
                if name in small:
                    for base in (0, 1) if min(numbers[name]) or n in numbers[name] else (0,):
                        yield Stacked((function, name), base, is_parameter, skip, row=row)
                if (
                    not row
                    and all(it.bit_count() < 2 for it in numbers[name])
                    and max(numbers[name]) > 2
                ):
                    yield Stacked((function, name), 0, is_parameter, skip, bits=True)


def _named_board(recording: Recording, n: int, readings: list[Reading]) -> list[Fit]:
    """With no search to see, only a name can tell where the queens go."""
    named = [
        fit_of(recording, n, it, _GLANCE)
        for it in readings
        if isinstance(it, Held) and type(it.form) is not Pairs
        if _BOARD_NAME.search(it.variable[1]) or QUEEN.search(it.variable[1])
    ]
    return sorted(named, key=lambda fit: (fit.boards > 1, fit.score), reverse=True)[:1]
