"""A search, and the boards that it passes through."""

from msgspec import Struct

from .squares import Square, attacked_by, ray, top_of_column


class Search(Struct, frozen=True, cache_hash=True):
    """Everything that decides a run of events. Make one with `strategies.plan`."""

    n: int
    algo: str
    ends_at_first_solution: bool
    given: tuple[Square, ...] = ()  # queens that stand from the start and are never lifted
    seed: int = 0


class Board(Struct, frozen=True):
    """A board never changes: `place` makes a new one, so backtracking has nothing to undo."""

    search: Search
    n: int
    queens: tuple[Square, ...]  # in the order placed
    empty_columns: tuple[int, ...]
    empty_squares: int
    crossed: int

    @classmethod
    def start(cls, search: Search) -> "Board":
        n = search.n
        board = cls(search, n, (), tuple(range(1, n + 1)), (1 << n * n) - 1, 0)
        for queen in search.given:
            board = board.place(*queen)
        return board

    def place(self, col: int, row: int) -> "Board":
        """The board with one more queen, and with what she attacks in empty columns crossed out."""
        n, at = self.n, self.empty_columns.index(col)
        columns = self.empty_columns[:at] + self.empty_columns[at + 1 :]
        squares = self.empty_squares & ~top_of_column(n, col, n)
        crossed = self.crossed | attacked_by(n, col, row) & squares
        return Board(self.search, n, (*self.queens, (col, row)), columns, squares, crossed)

    def open_mask(self, col: int) -> int:
        """The rows of a column that are not crossed out, with row 1 as the lowest bit."""
        return ~self.crossed >> (col - 1) * self.n & (1 << self.n) - 1

    def open_rows(self, col: int) -> list[int]:
        mask = self.open_mask(col)
        return [row + 1 for row in range(mask.bit_length()) if mask >> row & 1]

    def count_open(self, col: int) -> int:
        return self.open_mask(col).bit_count()

    def line_ahead(self, col: int, row: int, slope: int) -> tuple[Square, ...]:
        """One line of attack to a queen's right, without the columns of given queens."""
        squares = ray(self.n, col, row, slope)
        if self.search.given:
            return tuple(square for square in squares if square[0] in self.empty_columns)
        return squares

    @property
    def is_full(self) -> bool:
        return not self.empty_columns

    @property
    def result(self) -> list[int]:
        """The row of each column's queen; 0 where there is none."""
        rows = [0] * self.n
        for col, row in self.queens:
            rows[col - 1] = row
        return rows
