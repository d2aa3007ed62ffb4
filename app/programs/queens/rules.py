"""The rules of the puzzle, for boards that a faulty program may have made."""

from ...search.squares import Along, Square, along
from .forms import Board


def on_board(board: Board, n: int) -> bool:
    return all(1 <= col <= n and 1 <= row <= n for col, row in board)


def is_legal(board: Board, n: int) -> bool:
    count = len(board)
    return (
        len({col for col, _ in board}) == count
        and len({row - col for col, row in board}) == count
        and len({row + col for col, row in board}) == count
        and len({row for _, row in board}) == count
        and on_board(board, n)
    )


def attackers(board: Board, square: Square) -> list[tuple[Square, Along]]:
    return [(queen, line) for queen in board if (line := along(queen, square))]


def completed(board: Board, n: int) -> Board | None:
    """The solution that one more queen makes of this board, if there is one."""
    if len(board) != n - 1:
        return None
    total = n * (n + 1) // 2
    full = (*board, (total - sum(col for col, _ in board), total - sum(row for _, row in board)))
    return full if is_legal(full, n) else None
