"""Which of the numbers in an output is its count of solutions."""

from itertools import pairwise
from math import comb, factorial

from . import puzzle
from .reading import Reading
from .remarks import Count


def claimed_count(printed: Reading, returned: Reading, n: int) -> Count | None:
    """The number of solutions that a program states, if it states just one."""
    total = puzzle.solution_count(n)
    has_boards = bool(printed.boards or returned.boards)
    # Beside boards, a returned 0 or 1 only says whether the search succeeded.
    counts = printed.counts + [each for each in returned.counts if each.value > 1 or not has_boards]
    if n in (sizes := {each.n for each in counts}) and len(sizes - {None}) > 1:
        counts = [each for each in counts if each.n == n]
    # "There are 256 possible arrangements" speaks of the boards that could be tried.
    tried = {n**n, factorial(n), comb(n * n, n)} - {total}
    if (has_boards or len(counts) > 1) and printed.notes["candidates"]:
        counts = [each for each in counts if each.value not in tried]
    # "Here is 1 solution" only introduces a board, if the output has more to say.
    others = [each for each in counts if (each.value, each.wording) != (1, "stated")]
    says_more = len(printed.boards + returned.boards) > 1 or any(it.value == total for it in others)
    if says_more and all(each.wording != "stated" for each in others if each.value != total):
        counts = others
    stated = [each for each in counts if each.wording in ("total", "stated")]
    bare = [each for each in counts if each.wording in ("bare", "prompted")]
    if has_boards or len(bare) > 1 or (bare and bare[0].wording == "prompted"):
        # N itself is echoed, and that is never the right count.
        echo = next((each for each in bare if each.value == n != total), None)
        is_running = {n - 1, n + 1} <= {each.value for each in bare}
        bare = [each for each in bare if each is not echo or is_running]
    if not (candidates := stated or bare):
        # A running count passes the right number on its way to a wrong one.
        runs_on = total and {total - 1, total + 1} <= {each.value for each in counts}
        return next((each for each in counts if each.value == total and not runs_on), None)
    values = list(dict.fromkeys(each.value for each in candidates))
    if len(values) == 1 or all(after == before + 1 for before, after in pairwise(values)):
        # A running count ends at the total, or one short of it if it began at 0.
        return candidates[-1]._replace(value=values[-1] + (values[0] == 0 < values[-1]))
    if set(values) == {total, puzzle.family_count(n)}:
        return next(each for each in candidates if each.value == total)
    return None
