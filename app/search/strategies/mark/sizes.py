"""The counts of a subtree, without running it."""

from ...board import Board
from ...events import Counts
from ...strategy import Tallier


def size(board: Board, tally: Tallier) -> Counts | None:
    """A placement takes five steps, or three if it completes a solution; a dead end takes one."""
    if not (found := tally(board)):
        return None
    placements, dead_ends, solutions = found
    steps = 5 * placements - 2 * solutions + dead_ends
    moves = 2 * placements + solutions
    return Counts(steps, moves, placements, placements, dead_ends, solutions, work=placements)
