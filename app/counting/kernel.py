"""The backtracking search, a vector of boards at a time. docs/counting.md has the pictures.

A board is four masks: the `rows` that hold a queen, the `down` and `up` diagonals that do, and
the squares still `untried` in the column at its depth. Every depth has a stack of boards.

The diagonals are kept as they cross the `edge`, the leftmost empty column. When a column
further right is filled first, its queen's diagonals may cross the edge above or below the
board: `up` has spare bits for that after the last row, and `down` has `margin` bits before the
first. So a column can be filled only within `margin` columns of the edge.
"""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from . import lanes, packing
from .lanes import WIDTH, Lanes, count_nonzero, least, load, spread, store_where, where
from .plain import Columns, Tally

Numbers = NDArray[np.int64]
Words = NDArray[np.uint32]
F = TypeVar("F", bound=Callable[..., Any])

# A sweep takes enough boards to repay setting up its loop, and few enough to stay in the cache.
SWEEP = 256
# A stack may hold almost a sweep and then get a sweep's children. A store writes a whole vector.
ROOM = 2 * SWEEP + WIDTH
ROWS, DOWN, UP, UNTRIED, STACK = range(0, 5 * ROOM, ROOM)  # Where each mask lies in a stack.
NUMBER, OPEN = 0, 1  # The two fields of a column.
UNLIMITED = 2**63 - 1


def tally(columns: Columns, budget: int) -> Tally | None:
    """The same as the plain `tally`, or None if there are more than `budget` placements."""
    found = Tally(*_search(np.array(columns, np.int64), 0, False, min(budget, UNLIMITED)))
    return found if found.placements <= budget else None


def _compiled(function: F) -> F:
    # Numba's cache notices edits to this file alone, but it names its files after the function.
    # With the other two sources in that name, an edit to either gets its code compiled anew.
    sources = b"".join(Path(module.__file__ or "").read_bytes() for module in (lanes, packing))
    function.__qualname__ += f"_{zlib.crc32(sources):08x}"
    try:
        return cast(F, njit(nogil=True, cache=True)(function))
    except RuntimeError:  # Neither this folder nor the user's cache can be written to.
        return cast(F, njit(nogil=True)(function))


def _inlined(function: F) -> F:
    return register_jitable(forceinline=True)(function)


@_compiled
def weighted_solutions(columns: Numbers, searches: Numbers, margin: int) -> int:
    """Sum over searches (start, stop, weight), each of as many columns as it has open rows."""
    total = 0
    for search in range(len(searches)):
        start, stop, weight = searches[search, 0], searches[search, 1], searches[search, 2]
        total += weight * _search(columns[start:stop], margin, True, UNLIMITED)[2]
    return total


@_compiled
def _search(columns: Numbers, margin: int, prune: bool, budget: int) -> tuple[int, int, int]:
    """Fill the columns in the order given. Returns placements, dead ends and solutions."""
    last = len(columns) - 1
    boards = np.empty((last + 2) * STACK, np.uint32)
    waiting = np.zeros(last + 2, np.int64)
    boards[ROWS] = boards[DOWN] = boards[UP] = 0
    boards[UNTRIED] = columns[0, OPEN]
    waiting[0] = columns[0, OPEN] != 0
    placements, dead_ends, solutions = 0, 1 - waiting[0], 0
    depth = shallowest = 0
    while shallowest <= last and placements <= budget:
        # Only the shallowest stack, which nothing refills, is swept before it has a full sweep.
        if waiting[depth + 1] >= SWEEP:
            depth += 1
        elif depth > shallowest and waiting[depth] < SWEEP:
            depth -= 1
        elif not waiting[depth]:
            depth = shallowest = depth + 1
        else:
            placed, alive = _sweep(boards, waiting, columns, depth, margin, prune)
            placements += placed
            if depth == last:
                solutions += placed
            else:
                dead_ends += placed - alive
    return placements, dead_ends, solutions


@_inlined
def _sweep(
    boards: Words, waiting: Numbers, columns: Numbers, depth: int, margin: int, prune: bool
) -> tuple[int, int]:
    """Place one queen on each of a stack's top boards. Returns how many, and how many live on."""
    taken = min(waiting[depth], SWEEP)
    end = depth * STACK + waiting[depth]
    parents = end - taken
    children = first_child = (depth + 1) * STACK + waiting[depth + 1]
    # The lanes past the end get boards with nothing to try and no room for a child.
    store_where(boards, end + ROWS, spread(1), spread(-1))
    store_where(boards, end + UNTRIED, spread(1), spread(0))

    following = min(depth + 1, len(columns) - 1)
    next_edge, all_rows = columns[following, NUMBER], 0
    for later in range(following, len(columns)):
        next_edge = min(next_edge, columns[later, NUMBER])
        all_rows |= columns[later, OPEN]
    edge = min(next_edge, columns[depth, NUMBER])
    offset, gap = spread(columns[depth, NUMBER] - edge), spread(next_edge - edge)
    next_offset = spread(columns[following, NUMBER] - next_edge)
    next_open = spread(columns[following, OPEN] if following > depth else 0)
    margins, nothing = spread(margin), spread(0)

    for at in range(parents, end, WIDTH):
        rows, untried = load(boards, at + ROWS), load(boards, at + UNTRIED)
        down, up = load(boards, at + DOWN), load(boards, at + UP)
        queen = untried & -untried
        parents = _push(boards, parents, rows, down, up, untried ^ queen)

        rows = rows | queen
        down = (down | queen << margins >> offset) << gap
        up = (up | queen << offset) >> gap
        untried = next_open & ~_attacked(rows, down, up, next_offset, margins)
        if prune:
            scarcest, covered = untried, rows
            for later in range(np.uint64(depth + 2), np.uint64(len(columns))):
                distance = spread(columns[later, NUMBER] - next_edge)
                free = spread(columns[later, OPEN]) & ~_attacked(rows, down, up, distance, margins)
                scarcest, covered = least(scarcest, free), covered | free
            # A row that no later column can fill must be filled by the next one.
            urgent = spread(all_rows) & ~covered
            untried = where(urgent, untried & urgent & -urgent, untried)
            untried = where(scarcest, untried, nothing)
        children = _push(boards, children, rows, down, up, untried)

    waiting[depth] = parents - depth * STACK
    waiting[depth + 1] += children - first_child
    return taken, children - first_child


@_inlined
def _attacked(rows: Lanes, down: Lanes, up: Lanes, offset: Lanes, margin: Lanes) -> Lanes:
    """The attacked squares of the column that lies `offset` to the right of the edge."""
    return rows | down << offset >> margin | up >> offset


@_inlined
def _push(boards: Words, top: int, rows: Lanes, down: Lanes, up: Lanes, untried: Lanes) -> int:
    """Push the boards that have a square left to try. Returns the stack's new top."""
    store_where(boards, top + ROWS, untried, rows)
    store_where(boards, top + DOWN, untried, down)
    store_where(boards, top + UP, untried, up)
    store_where(boards, top + UNTRIED, untried, untried)
    return top + int(count_nonzero(untried))
