"""The geometry of the board. A set of squares is an int with a bit for each, column by column."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal

Square = tuple[int, int]  # (col, row), from 1, with row 1 at the top
Along = Literal["row", "column", "main_diagonal", "anti_diagonal"]
DOWN, UP, LEVEL = 1, -1, 0  # the slopes of a queen's lines, in rows for each column to the right


def flipped(square: Square, by_rows: bool) -> Square:
    """A search by rows keeps its board flipped about the main diagonal. This flips either way."""
    return (square[1], square[0]) if by_rows else square


def bit(n: int, col: int, row: int) -> int:
    return 1 << (col - 1) * n + row - 1


def bits(n: int, squares: Iterable[Square]) -> int:
    return sum(bit(n, *square) for square in set(squares))


def squares_of(n: int, mask: int) -> list[Square]:
    return [(at // n + 1, at % n + 1) for at in range(mask.bit_length()) if mask >> at & 1]


def top_of_column(n: int, col: int, rows: int) -> int:
    """The first `rows` squares of a column."""
    return (1 << rows) - 1 << (col - 1) * n


def along(one: Square, other: Square) -> Along | None:
    """The line on which two queens attack each other, if they do."""
    across, down = other[0] - one[0], other[1] - one[1]
    if down == 0:
        return "row"
    if across == 0:
        return "column"
    if abs(across) == abs(down):
        return "main_diagonal" if across == down else "anti_diagonal"
    return None


def clashes(queens: Sequence[Square]) -> Iterator[tuple[Square, Square, Along]]:
    """Each queen with each earlier one that attacks it, in the order a student would test them."""
    for index, queen in enumerate(queens):
        for earlier in queens[:index]:
            if line := along(earlier, queen):
                yield queen, earlier, line


@cache
def ray(n: int, col: int, row: int, slope: int) -> tuple[Square, ...]:
    """The squares to the right of one, nearest first, going `slope` rows down with each column."""
    squares = ((col + away, row + slope * away) for away in range(1, n - col + 1))
    return tuple(square for square in squares if 1 <= square[1] <= n)


@cache
def attacked_by(n: int, col: int, row: int) -> int:
    """Every square that a queen here attacks."""
    lines = ((c, row + slope * (c - col)) for c in range(1, n + 1) for slope in (-1, 0, 1))
    on_lines = bits(n, (square for square in lines if 1 <= square[1] <= n))
    return (on_lines | top_of_column(n, col, n)) & ~bit(n, col, row)
