"""The counts of a step, and of a subtree without running it."""

from math import factorial

from ...board import Board
from ...events import Counts, Event
from ...squares import clashes
from ...strategy import Tallier
from .events import Arrange


def weigh(event: Event) -> Counts:
    if isinstance(event, Arrange):
        return _boards(len(event.queens), 1, dead_ends=int(not event.safe))
    return event.adds


def size(board: Board, tally: Tallier) -> Counts | None:
    """The boards below number a factorial, and the solutions are those that backtracking finds."""
    if board.is_full:
        return None
    if not (found := (0, 0, 0) if any(clashes(board.queens)) else tally(board)):
        return None
    boards, solutions = factorial(len(board.empty_columns)), found[2]
    return _boards(board.n, boards, boards - solutions, solutions)


def _boards(n: int, boards: int, dead_ends: int, solutions: int = 0) -> Counts:
    steps = boards + solutions
    return Counts(steps, steps, n * boards, 0, dead_ends, solutions, work=n * boards)
