"""The number of solutions on an empty board, found on every core if Numba is there."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from .available import has_numba, usable_cores
from .plain import tally

PLAIN_UP_TO = 11  # Plain Python finishes these before Numba is imported.
LARGEST_WITHOUT_NUMBA = 14  # Plain Python would need minutes for the next size.
SHARES_PER_CORE = 50  # Enough for the cores to finish together, and for progress to look smooth.


class Count(NamedTuple):
    n: int
    solutions: int
    seconds: float  # The search alone, without imports and compilation.


def count_solutions(n: int, report: Callable[[float], None] = lambda done: None) -> Count:
    """Count, passing the fraction done to `report` as a long search goes on."""
    if n <= PLAIN_UP_TO:
        return count_plainly(n)
    return count_compiled(n, report) if has_numba() else count_plainly(n, report)


def count_plainly(n: int, report: Callable[[float], None] = lambda done: None) -> Count:
    report(0)
    start = time.perf_counter()
    later_columns = [(col, (1 << n) - 1) for col in range(1, n)]
    solutions = 0
    for row in range(n):
        solutions += tally([(0, 1 << row), *later_columns]).solutions
        report((row + 1) / n)
    return Count(n, solutions, time.perf_counter() - start)


def count_compiled(n: int, report: Callable[[float], None] = lambda done: None) -> Count:
    report(0)
    from .crosses import plan
    from .kernel import weighted_solutions

    weighted_solutions(*plan(5))  # Compiles, or loads the cache, before the clock starts.
    start = time.perf_counter()
    columns, searches, margin = plan(n)
    cores = usable_cores()
    parts = min(SHARES_PER_CORE * cores, len(searches))
    # Neighbours are alike in size, so dealing them out makes the shares even.
    shares = [searches[first::parts].copy() for first in range(parts)]
    solutions = 0
    with ThreadPoolExecutor(cores) as pool:
        subtotals = pool.map(lambda share: weighted_solutions(columns, share, margin), shares)
        for done, subtotal in enumerate(subtotals, 1):
            solutions += subtotal
            report(done / parts)
    return Count(n, solutions, time.perf_counter() - start)
