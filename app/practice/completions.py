"""Whether a student's queens can be completed to a solution, and in how many ways.

Completing a board is a hard problem in general, so both searches have a budget.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from time import monotonic
from typing import NamedTuple

from msgspec import structs

from ..search.events import Done
from ..search.squares import Square, attacked_by, bits, clashes
from ..search.strategies import plan
from ..timeline.seek import seek
from ..timeline.waiting import pause

PLACEMENTS = 100_000  # to look for one completion: about a second at N = 32
SECONDS = 8.0  # to count them all
_FIRST_TRY = 200  # placements
_ALWAYS_COUNTED = 200_000  # steps, so that a small board is counted on any computer


class OutOfBudget(Exception):
    """The search found no completion, but could not rule one out."""


class Ways(NamedTuple):
    found: int
    exact: bool  # or else there may be more


def complete(n: int, queens: Sequence[Square], budget: int = PLACEMENTS) -> list[Square] | None:
    """The further queens of one solution that keeps these, or None if there is none."""
    if any(clashes(queens)):
        return None
    free, lines = (1 << n * n) - 1, list(_lines(n))
    for queen in queens:
        free, lines = _place(n, queen, free, lines)
    # One unlucky early choice can hide every solution for a long time. So the search starts
    # again in another order, with more patience each time. The seed keeps a board's hint the same.
    chance, patience = Random(0), _FIRST_TRY
    while budget > 0:
        try:
            return _Try(n, min(patience, budget), chance).fill(free, lines)
        except OutOfBudget:
            budget, patience = budget - patience, 2 * patience
    raise OutOfBudget


def count(n: int, queens: Sequence[Square], seconds: float = SECONDS) -> Ways:
    """How many solutions keep these queens. When time runs out, how many were found so far."""
    if not (further := complete(n, queens)):
        return Ways(int(further is not None), exact=True)
    search = structs.replace(plan(n, given=queens), ends_at_first_solution=False)
    deadline, step = monotonic() + seconds, _ALWAYS_COUNTED
    # Each seek goes on from the sizes that the one before has cached.
    while not isinstance((moment := seek(search, step)).event, Done):
        if monotonic() >= deadline:
            return Ways(max(moment.counts.solutions, 1), exact=False)
        step += step // 4
    return Ways(moment.counts.solutions, exact=True)


class _Try:
    """Backtracking that fills the row or column with the fewest open squares first.

    Every row needs a queen as much as every column does. A search that looks only at columns
    learns of a wholly attacked row at its very last queen, over and over.
    """

    def __init__(self, n: int, placements: int, chance: Random) -> None:
        self._n, self._placements, self._chance = n, placements, chance

    def fill(self, free: int, lines: list[int]) -> list[Square] | None:
        if not lines:
            return []
        choices = _squares(self._n, min((free & line for line in lines), key=int.bit_count))
        for queen in sorted(choices, key=lambda _: self._chance.random()):
            if not self._placements:
                raise OutOfBudget
            self._placements -= 1
            pause()
            if (rest := self.fill(*_place(self._n, queen, free, lines))) is not None:
                return [queen, *rest]
        return None


def _place(n: int, queen: Square, free: int, lines: list[int]) -> tuple[int, list[int]]:
    """The squares still open, and the rows and columns still empty, after one more queen."""
    taken = bits(n, [queen])
    return free & ~(taken | attacked_by(n, *queen)), [line for line in lines if not line & taken]


@cache
def _lines(n: int) -> tuple[int, ...]:
    """Each column and each row, as a set of squares."""
    span = range(1, n + 1)
    columns = (bits(n, ((col, row) for row in span)) for col in span)
    return *columns, *(bits(n, ((col, row) for col in span)) for row in span)


def _squares(n: int, few: int) -> list[Square]:
    """Like `squares_of`, but quick for a few squares of a large board."""
    found = []
    while few:
        at = few.bit_length() - 1
        found.append((at // n + 1, at % n + 1))
        few ^= 1 << at
    return found
