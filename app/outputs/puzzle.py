"""The facts that an output is held against. All are computed by the search."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Literal

from ..search.squares import Square, clashes
from ..search.strategies import plan
from ..search.symmetry import images
from ..timeline import solutions
from ..timeline.seek import totals

LARGEST_COUNTED = 12  # plain Python counts this far in about a second

Flaw = Literal["off_board", "too_many", "clash", "too_few"]


@cache
def solution_count(n: int) -> int | None:
    return totals(plan(n)).solutions if n <= LARGEST_COUNTED else None


def family_count(n: int) -> int | None:
    """How many solutions differ by more than a turn or a flip."""
    return solutions.families(plan(n)) if n <= LARGEST_COUNTED else None


def flaw(n: int, queens: Sequence[Square]) -> Flaw | None:
    """Why these queens are no solution, or None if they are one."""
    if not all(1 <= col <= n and 1 <= row <= n for col, row in queens):
        return "off_board"
    if len(queens) > n:
        return "too_many"
    if any(clashes(queens)):
        return "clash"
    return "too_few" if len(queens) < n else None


def first_missing(n: int, found: Collection[Sequence[Square]]) -> list[Square]:
    """The first solution, in the order of a search by rows, that is not among these."""
    have = sorted([col for col, _ in queens] for queens in found)
    # Both are in dictionary order, so they agree up to the first gap and nowhere after it.
    low, high = 0, len(have)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if have[middle] == _nth(n, middle) else (low, middle)
    return [(col, row) for row, col in enumerate(_nth(n, low), 1)]


def are_the_first(n: int, found: Collection[Sequence[Square]]) -> bool:
    """Whether a search by rows, or one by columns, begins with just these solutions."""
    first = [set(enumerate(_nth(n, index), 1)) for index in range(len(found))]
    return all(set(queens) in first for queens in found) or all(
        {(row, col) for col, row in queens} in first for queens in found
    )


def are_one_family(found: Sequence[Sequence[Square]]) -> bool:
    """Whether these solutions are all turns and flips of the first."""
    first, *others = ([row for _, row in sorted(queens)] for queens in found)
    return all(rows in images(first).values() for rows in others)


def _nth(n: int, index: int) -> list[int]:
    found = solutions.solution(plan(n), index + 1)
    return found.rows if found else []
