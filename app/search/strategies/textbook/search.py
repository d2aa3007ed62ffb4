"""Try every square of a line against the queens placed so far.

Filling the rows is filling the columns of a board that is flipped about its main diagonal. So the
board is always filled by columns, and `flipped` turns its squares into the ones that are shown.
"""

from ...board import Board
from ...events import Backtrack, Place, Solution
from ...recursion import Visit, recursive
from ...squares import along, flipped
from .events import Conflict, Try


@recursive
def visit(board: Board, by_rows: bool) -> Visit:
    """Test each square of the first empty line."""
    line = board.empty_columns[0]
    queens = [flipped(queen, by_rows) for queen in board.queens]
    for position in range(1, board.n + 1):
        square = flipped((line, position), by_rows)
        yield Try(*square)
        for queen in queens:
            if attack := along(queen, square):
                dead_end = position == board.n and not board.open_rows(line)
                yield Conflict(*square, {"col": queen[0], "row": queen[1]}, attack, dead_end)
                break
        else:
            placed = board.place(line, position)
            yield Place(*square)  # choose
            if placed.is_full:
                yield Solution(placed.result)
            else:
                yield visit(placed, by_rows)  # explore
            yield Backtrack(*square)  # undo
