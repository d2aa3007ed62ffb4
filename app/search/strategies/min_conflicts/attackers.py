"""Counts a square's attackers without looking at every queen."""

from collections import Counter


class Attackers:
    """How many queens of other columns attack a square."""

    def __init__(self, rows: list[int]) -> None:
        self._rows = rows
        self._level = Counter(rows)
        self._main = Counter(row - col for col, row in enumerate(rows, 1))
        self._anti = Counter(row + col for col, row in enumerate(rows, 1))

    def of(self, col: int, row: int) -> int:
        herself = 3 if self._rows[col - 1] == row else 0
        return self._level[row] + self._main[row - col] + self._anti[row + col] - herself
