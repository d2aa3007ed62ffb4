"""Lay out every order of the rows, and test only whole boards."""

from ...board import Board
from ...events import Solution
from ...recursion import Visit, recursive
from ...squares import clashes
from .events import Arrange


@recursive
def visit(board: Board) -> Visit:
    if board.is_full:
        safe = not any(clashes(board.queens))
        yield Arrange(board.result, safe)
        if safe:
            yield Solution(board.result)
        return
    used = board.result
    for row in range(1, board.n + 1):
        if row not in used:
            yield visit(board.place(board.empty_columns[0], row))  # explore
