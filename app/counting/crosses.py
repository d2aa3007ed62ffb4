"""A count split into searches, of which the board's symmetries leave an eighth.

The cross is two central columns and the two rows that match them. Rotating or reflecting the
board turns one way of placing the cross's queens into another with equally many solutions, so
one of each family is searched and weighted by the family's size. Squares count from 0 here.
"""

from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.signedinteger[Any]]


class Plan(NamedTuple):
    columns: Numbers  # (number, open rows) of every search's empty columns, in filling order
    searches: Numbers  # (start, stop, weight), where start and stop slice `columns`
    margin: int  # the bits of a 32-bit mask that no row needs


class Crosses(NamedTuple):
    """Many placements at once: the queens' rows in two columns, and their columns in two rows."""

    left: Numbers
    right: Numbers
    top: Numbers
    bottom: Numbers

    def queens(self, n: int) -> list[tuple[Any, Any]]:
        """(column, row) four times. A queen where two of the lines meet is listed twice."""
        near, far = _lines(n)
        return [(near, self.left), (far, self.right), (self.top, near), (self.bottom, far)]

    def images(self, n: int) -> list["Crosses"]:
        """These placements under each of the eight symmetries, the identity first."""
        end = n - 1
        images = [self, Crosses(self.top, self.bottom, self.left, self.right)]
        images += [Crosses(end - x.left, end - x.right, x.bottom, x.top) for x in images]
        images += [Crosses(x.right, x.left, end - x.top, end - x.bottom) for x in images]
        return images

    def rank(self, n: int) -> Numbers:
        """A unique number, low for queens in central columns, which leave a shorter search."""
        off_centre = abs(2 * self.top - (n - 1)) + abs(2 * self.bottom - (n - 1))
        return (((off_centre * n + self.left) * n + self.right) * n + self.top) * n + self.bottom


def plan(n: int) -> Plan:
    """The searches whose weighted solutions add up to those of an empty board, for N from 5."""
    crosses = _legal_crosses(n)
    ranks = np.array([image.rank(n) for image in crosses.images(n)])
    chosen = ranks[0] == ranks.min(axis=0)
    weights = len(ranks) // (ranks[:, chosen] == ranks[0, chosen]).sum(axis=0)

    margin = 32 - n
    numbers = np.array(_filling_order(n, margin), np.int64)
    open_rows = np.full((len(weights), n), (1 << n) - 1, np.int64)
    empty = np.full(open_rows.shape, True)
    for col, row in Crosses(*(line[chosen, None] for line in crosses)).queens(n):
        queen, distance = np.int64(1) << row, abs(numbers - col)
        open_rows &= ~(queen | queen << distance | queen >> distance)
        empty &= distance != 0
    columns = np.column_stack([np.broadcast_to(numbers, empty.shape)[empty], open_rows[empty]])
    lengths = empty.sum(axis=1)
    stops = lengths.cumsum()
    return Plan(columns, np.column_stack([stops - lengths, stops, weights]), margin)


def _lines(n: int) -> tuple[int, int]:
    """The middle two lines, or those beside the middle one."""
    return n // 2 - 1, n - n // 2


def _legal_crosses(n: int) -> Crosses:
    legal = np.full((n,) * 4, True)
    every = Crosses(*np.indices(legal.shape, sparse=True))
    for (col, row), (other_col, other_row) in combinations(every.queens(n), 2):
        across, along = abs(col - other_col), abs(row - other_row)
        legal &= (across + along == 0) | (across != 0) & (along != 0) & (across != along)
    return Crosses(*(line.astype(np.int32) for line in legal.nonzero()))


def _filling_order(n: int, margin: int) -> list[int]:
    """From the centre outwards, where queens attack most, but within `margin` of the edge."""
    empty, order = list(range(n)), []
    while empty:
        fillable = (col for col in empty if col - empty[0] <= margin)
        order.append(min(fillable, key=lambda col: abs(2 * col - (n - 1))))
        empty.remove(order[-1])
    return order
