"""The search in plain Python, for boards that are done before a compiler would have started."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

# The columns still to fill, left to right: (column number, open rows), where bit r-1 is row r.
# Queens already on the board are folded into the masks, and their columns are skipped.
Columns = Sequence[tuple[int, int]]


class Tally(NamedTuple):
    placements: int
    dead_ends: int
    solutions: int


# Tallies many jobs at once, and gives None for a job of more placements than the budget.
Kernel = Callable[[list[Columns], int], list[Tally | None]]


def tally(columns: Columns) -> Tally:
    """Run the whole backtracking search of these columns."""
    first = columns[0][1]
    if not first:
        return Tally(0, 1, 0)
    if len(columns) == 1:
        return Tally(first.bit_count(), 0, first.bit_count())
    ahead = [(col - before, allowed) for (before, _), (col, allowed) in pairwise(columns)]
    last = len(ahead) - 1
    placements = dead_ends = solutions = 0

    def fill(depth: int, untried: int, rows: int, down: int, up: int) -> None:
        nonlocal placements, dead_ends, solutions
        placements += untried.bit_count()
        gap, allowed = ahead[depth]
        while untried:
            queen = untried & -untried
            untried ^= queen
            next_down = (down | queen) << gap
            next_up = (up | queen) >> gap
            free = allowed & ~(rows | queen | next_down | next_up)
            if not free:
                dead_ends += 1
            elif depth == last:
                solutions += free.bit_count()
            else:
                fill(depth + 1, free, rows | queen, next_down, next_up)

    fill(0, first, 0, 0, 0)
    return Tally(placements + solutions, dead_ends, solutions)
