"""The boards of an output, and whether it offers them as its solutions."""

from itertools import pairwise
from typing import NamedTuple

from ..search.squares import Square
from ..timeline.waiting import pause
from . import puzzle
from .boards import Board
from .reading import Reading
from .remarks import Count

Queens = tuple[Square, ...]


class Offer(NamedTuple):
    """The boards in one form, as a program may print both a list and a grid."""

    boards: list[Queens]
    flaws: dict[Queens, puzzle.Flaw | None]
    is_answer: bool  # every board is offered as a solution, beyond doubt
    is_working: bool  # the search shows its boards on the way
    is_guessed: bool  # the form could be something other than boards

    @property
    def solutions(self) -> list[Queens]:
        return [queens for queens in self.boards if not self.flaws[queens]]


def offers_of(reading: Reading, n: int, count: Count | None, is_returned: bool) -> list[Offer]:
    by_form: dict[str, list[Queens]] = {}
    for board in [] if lists_nothing(reading) else reading.boards:
        by_form.setdefault(board.form, []).append(board.queens)
    if any(map(any, by_form.values())):  # so an empty grid is only the board before the search
        by_form.pop("grid ", None)
    offers = []
    for form, every in by_form.items():
        boards = every if is_returned else _without_preliminaries(every, n)
        flaws = {}
        for queens in set(boards):
            pause()
            flaws[queens] = puzzle.flaw(n, queens)
        is_answer = is_returned or (count is not None and count.value == len(boards) > 1)
        is_working = not is_answer and _is_working(boards, reading)
        is_guessed = form == "loose" or (form == "digits" and len(boards) < 3)
        offers.append(Offer(boards, flaws, is_answer, is_working, is_guessed))
    return [each for each in offers if each.solutions or not each.is_guessed]


def lists_nothing(reading: Reading) -> bool:
    """Whether the only board is `[]`, which is a list of no solutions."""
    return reading.boards == [Board((), "list")]


def _without_preliminaries(boards: list[Queens], n: int) -> list[Queens]:
    """A program may first show its empty board, or test itself on a smaller one."""
    if not boards[0] and any(boards):
        boards = boards[1:]
    if not any(len(queens) == n for queens in boards):
        return boards
    return [each for each in boards if not 4 <= len(each) < n or puzzle.flaw(len(each), each)]


def _is_working(boards: list[Queens], reading: Reading) -> bool:
    is_narrated = reading.notes["working"] >= min(3, len(boards)) > 1
    has_start = reading.notes["start"] > 0 and len(set(boards)) <= 2
    return is_narrated or has_start or _go_step_by_step(boards)


def without_echoes(solutions: list[Queens]) -> list[Queens]:
    """A search may be run twice, and a solution listed by rows and then by columns."""
    half = solutions[: len(solutions) // 2]
    if solutions == half * 2:
        return half
    by_columns = [tuple((row, col) for col, row in sorted(queens)) for queens in solutions[::2]]
    is_listed_twice = by_columns == solutions[1::2] and len(solutions) > 2
    return solutions[::2] if is_listed_twice else solutions


def _go_step_by_step(boards: list[Queens]) -> bool:
    """Whether the boards grow from one queen, or each differs from the last by one move."""
    if len(set(boards)) < 3:
        return False
    sample = boards[:200]
    if {1, 2} <= {len(queens) for queens in sample} or {1, 3} <= {len(each) for each in sample}:
        return True
    moves = [len(set(after) - set(before)) <= 1 for before, after in pairwise(sample)]
    return sum(moves) >= 0.9 * len(moves)
