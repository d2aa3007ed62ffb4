"""The examples of Your code. Each file here is a program as a student would write it."""

from functools import cache, partial
from io import StringIO
from pathlib import Path
from typing import Literal

from ...outputs import Output, judge
from ...outputs.puzzle import solution_count
from ...search.scene import Say

Group = Literal["right", "mistakes", "other"]

_NAMES: dict[Group, str] = {
    "right": "slope_test three_arrays bitmasks grid",
    "mistakes": "missing_diagonal no_undo base_case uncopied_list early_return",
    "other": "permutations subsets subset_sum subset_sum_pruned sudoku graph_colouring",
}
EXAMPLES = {name: group for group, names in _NAMES.items() for name in names.split()}

_SIZES = range(4, 9)  # at which every mistake runs in a moment
_TELLING = 5  # a count from here on is seldom hit by chance


def source(name: str) -> str:
    return Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8")


def with_likely_cause(say: Say, counts: dict[int, int]) -> Say:
    """The sentences, and one more for each classic mistake that gives the same wrong counts."""
    seen = sorted((n, count) for n, count in counts.items() if n in _SIZES)
    is_telling = len(seen) >= 3 or any(count >= _TELLING for _, count in seen)
    if not is_telling or all(count == solution_count(n) for n, count in seen):
        return say
    # The smallest N comes first, and mostly spares the larger ones their run.
    causes = [
        f"cause.{name}"
        for name in _NAMES["mistakes"].split()
        if all(_count_of(name, n) == count for n, count in seen)
    ]
    return Say([*say.keys, *causes], say.values)


@cache
def _count_of(name: str, n: int) -> int | None:
    """How many solutions an example claims. Only these files of ours are ever run here."""
    printed = StringIO()
    exec(source(name), {"input": lambda: str(n), "print": partial(print, file=printed)})
    return judge([Output(n, printed.getvalue())]).counts.get(n)
