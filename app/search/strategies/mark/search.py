"""Place a queen, cross out what she attacks, and go on to the next column."""

from ...board import Board
from ...events import Backtrack, DeadEnd, Place, Solution
from ...recursion import Visit, recursive
from ...squares import DOWN, LEVEL, UP
from .events import MarkAntiDiagonal, MarkMainDiagonal, MarkRow


@recursive
def visit(board: Board) -> Visit:
    """Try each open square of the first empty column."""
    col = board.empty_columns[0]
    rows = board.open_rows(col)
    if not rows:
        yield DeadEnd(col)
    for row in rows:
        placed = board.place(col, row)
        yield Place(col, row)  # choose
        if placed.is_full:
            yield Solution(placed.result)
        else:
            yield MarkMainDiagonal(col, row, board.line_ahead(col, row, DOWN))
            yield MarkAntiDiagonal(col, row, board.line_ahead(col, row, UP))
            yield MarkRow(col, row, board.line_ahead(col, row, LEVEL))
            yield visit(placed)  # explore
        yield Backtrack(col, row)  # undo
