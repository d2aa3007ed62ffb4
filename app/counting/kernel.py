"""The backtracking search, a vector of boards at a time."""

import numpy as np
from numba import njit

from .lanes import WIDTH, count_nonzero, load, pack, spread, store
from .plain import Columns, Tally

SWEEP = 256
ROOM = 2 * SWEEP + WIDTH
ROWS, DOWN, UP, UNTRIED, LEVEL = range(0, 5 * ROOM, ROOM)


@njit(nogil=True, cache=True)
def _search(columns, budget):
    last = len(columns) - 1
    boards = np.empty((last + 2) * LEVEL, np.uint32)
    waiting = np.zeros(last + 2, np.int64)
    boards[ROWS] = boards[DOWN] = boards[UP] = 0
    boards[UNTRIED] = columns[0, 1]
    waiting[0] = columns[0, 1] != 0
    placements, dead_ends, solutions = 0, 1 - waiting[0], 0
    depth = shallowest = 0
    while shallowest <= last and placements <= budget:
        if waiting[depth + 1] >= SWEEP:
            depth += 1
        elif depth > shallowest and waiting[depth] < SWEEP:
            depth -= 1
        elif not waiting[depth]:
            depth = shallowest = depth + 1
        else:
            taken = min(waiting[depth], SWEEP)
            end = depth * LEVEL + waiting[depth]
            kept = end - taken
            first = born = (depth + 1) * LEVEL + waiting[depth + 1]
            gap = spread(columns[depth + 1, 0] - columns[depth, 0] if depth < last else 0)
            allowed = spread(columns[depth + 1, 1] if depth < last else 0)
            store(boards, end + ROWS, spread(-1))
            store(boards, end + UNTRIED, spread(0))
            for at in range(end - taken, end, WIDTH):
                rows, down = load(boards, at + ROWS), load(boards, at + DOWN)
                up, untried = load(boards, at + UP), load(boards, at + UNTRIED)
                queen = untried & -untried
                untried = untried ^ queen
                store(boards, kept + ROWS, pack(rows, untried))
                store(boards, kept + DOWN, pack(down, untried))
                store(boards, kept + UP, pack(up, untried))
                store(boards, kept + UNTRIED, pack(untried, untried))
                kept += count_nonzero(untried)
                rows, down, up = rows | queen, (down | queen) << gap, (up | queen) >> gap
                untried = allowed & ~(rows | down | up)
                store(boards, born + ROWS, pack(rows, untried))
                store(boards, born + DOWN, pack(down, untried))
                store(boards, born + UP, pack(up, untried))
                store(boards, born + UNTRIED, pack(untried, untried))
                born += count_nonzero(untried)
            waiting[depth] = kept - depth * LEVEL
            waiting[depth + 1] += born - first
            placements += taken
            if depth == last:
                solutions += taken
            else:
                dead_ends += taken - (born - first)
    return placements, dead_ends, solutions


def tally(columns: Columns, budget: int) -> Tally | None:
    found = Tally(*_search(np.array(columns, np.int64), budget))
    return found if found.placements <= budget else None
