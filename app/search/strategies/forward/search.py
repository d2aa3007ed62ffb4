"""Fill the column with the fewest open squares, and back up as soon as any column has none."""

from ...board import Board
from ...events import Backtrack, DeadEnd, Place, Solution
from ...recursion import Visit, recursive
from .events import Choose, Prune


@recursive
def visit(board: Board) -> Visit:
    col = tightest_column(board)
    rows = board.open_rows(col)
    yield Choose(col, rows) if rows else DeadEnd(col)
    for row in rows:
        placed = board.place(col, row)
        yield Place(col, row)  # choose
        if placed.is_full:
            yield Solution(placed.result)
        else:
            yield Prune(col, row)
            yield visit(placed)  # explore
        yield Backtrack(col, row)  # undo


def tightest_column(board: Board) -> int:
    return min(board.empty_columns, key=board.count_open)
