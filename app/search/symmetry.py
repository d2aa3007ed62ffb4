"""The eight ways to turn and flip a solution."""

from collections.abc import Callable

from .board import Board
from .squares import Square, bit
from .strategies import plan

# The square to which each symmetry moves (col, row), where m = N + 1.
_MAPS: dict[str, Callable[[int, int, int], Square]] = {
    "same": lambda col, row, m: (col, row),
    "turn_90": lambda col, row, m: (m - row, col),
    "turn_180": lambda col, row, m: (m - col, m - row),
    "turn_270": lambda col, row, m: (row, m - col),
    "flip_left_right": lambda col, row, m: (m - col, row),
    "flip_top_bottom": lambda col, row, m: (col, m - row),
    "flip_main": lambda col, row, m: (row, col),
    "flip_anti": lambda col, row, m: (m - row, m - col),
}


def images(rows: list[int]) -> dict[str, list[int]]:
    m = len(rows) + 1
    return {
        name: [row for _, row in sorted(send(*queen, m) for queen in enumerate(rows, 1))]
        for name, send in _MAPS.items()
    }


def count_families(n: int, solutions: int, pause: Callable[[], None]) -> int:
    """How many solutions differ by more than a turn or a flip.

    By Burnside's lemma that is the mean number which each of the eight leaves unchanged. No flip
    leaves a solution unchanged, and the two quarter turns leave the same ones.
    """

    def unchanged(board: Board, turn: str) -> int:
        if board.is_full:
            return 1
        pause()
        col = board.empty_columns[0]
        boards = (_with_images(board, (col, row), turn) for row in board.open_rows(col))
        return sum(unchanged(placed, turn) for placed in boards if placed)

    if n == 1:
        return solutions
    empty = Board.start(plan(n))
    return (solutions + unchanged(empty, "turn_180") + 2 * unchanged(empty, "turn_90")) // 8


def _with_images(board: Board, queen: Square, turn: str) -> Board | None:
    """The board with this queen and her images under repeated turns; None if any two attack."""
    while queen not in board.queens:
        if not bit(board.n, *queen) & board.empty_squares & ~board.crossed:
            return None
        board, queen = board.place(*queen), _MAPS[turn](*queen, board.n + 1)
    return board
