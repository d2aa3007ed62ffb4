"""The counts of a step, and of a subtree without running it."""

from ...board import Board
from ...events import Counts, Event, Place
from ...strategy import Tallier
from .events import Conflict

_PLACE = Place.adds._replace(work=0)  # The work was counted when the square was tried.
_DEAD_END = Counts(steps=1, dead_ends=1)


def weigh(event: Event) -> Counts:
    if isinstance(event, Conflict) and event.dead_end:
        return _DEAD_END
    return _PLACE if isinstance(event, Place) else event.adds


def size(board: Board, tally: Tallier) -> Counts | None:
    """Each call tries N squares at two steps apiece; backtracks and solutions take one."""
    if not (found := tally(board)):
        return None
    placements, dead_ends, solutions = found
    tries = board.n * (1 + placements - solutions)
    steps = 2 * tries + placements + solutions
    moves = 2 * placements + solutions
    return Counts(steps, moves, placements, placements, dead_ends, solutions, work=tries)
