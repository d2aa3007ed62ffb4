"""The counts of a subtree, without running it."""

from ...board import Board
from ...events import Counts
from ...squares import attacked_by
from ...strategy import Tallier

_QUICK_COLUMNS = 9  # a subtree of so many columns is sized in a millisecond or two


def size(board: Board, _: Tallier) -> Counts | None:
    """`visit` on bare bits and without events, which is some ten times as fast."""
    if len(board.empty_columns) > _QUICK_COLUMNS:
        return None
    n, whole_column = board.n, (1 << board.n) - 1
    placements = dead_ends = solutions = 0

    def count(free: int, columns: list[int]) -> None:
        nonlocal placements, dead_ends, solutions
        col = rows = 0
        fewest = n + 1
        for each in columns:
            if not (open_rows := free >> (each - 1) * n & whole_column):
                dead_ends += 1
                return
            if open_rows.bit_count() < fewest:
                col, rows, fewest = each, open_rows, open_rows.bit_count()
        placements += fewest
        if not (rest := [each for each in columns if each != col]):
            solutions += fewest
        while rest and rows:
            row = rows.bit_length()
            rows ^= 1 << row - 1
            count(free & ~attacked_by(n, col, row), rest)

    count(~board.crossed, list(board.empty_columns))
    # Every call opens with `choose` or `dead_end`, and every placement takes three steps.
    steps = 1 + placements - solutions + 3 * placements
    moves = 2 * placements + solutions
    return Counts(steps, moves, placements, placements, dead_ends, solutions, work=placements)
