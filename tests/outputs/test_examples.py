import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from app.outputs import Output, judge
from app.programs import examples
from app.programs.examples import EXAMPLES, source, with_likely_cause
from app.search.scene import say
from app.translations import LANGUAGES, catalog


@cache
def printed(name, n):
    command = [sys.executable, "-I", "-S", "-c", source(name)]
    return subprocess.run(command, input=str(n), text=True, capture_output=True, check=True).stdout


def verdict_on(name):
    return judge([Output(n, printed(name, n)) for n in range(4, 9)])


def test_every_file_is_listed_and_has_a_title():
    assert {path.stem for path in Path(examples.__file__).parent.glob("[a-z]*.py")} == {*EXAMPLES}
    keys = {
        key for name, group in EXAMPLES.items() for key in (f"example.{name}", f"examples.{group}")
    }
    assert all(keys <= catalog(lang).keys() for lang in LANGUAGES)


@pytest.mark.parametrize("name", [name for name, group in EXAMPLES.items() if group == "right"])
def test_the_right_ones_are_right(name):
    verdict = verdict_on(name)
    assert (verdict.verdict, verdict.counts) == ("right", {4: 2, 5: 10, 6: 4, 7: 40, 8: 92})


@pytest.mark.parametrize(
    ("name", "reason", "counts", "causes"),
    [
        ("missing_diagonal", "clash", [7, 23, 83, 405, 2113], ["missing_diagonal"]),
        ("base_case", "count", [4, 12, 40, 94, 312], ["base_case"]),
        ("no_undo", "none", [0, 1, 0, 0, 0], ["no_undo", "early_return"]),
        ("early_return", "none", [0, 1, 0, 0, 0], ["no_undo", "early_return"]),
        ("uncopied_list", "overwritten", [2, 10, 4, 40, 92], []),
    ],
)
def test_each_mistake_is_known_by_its_counts(name, reason, counts, causes):
    verdict = verdict_on(name)
    assert (verdict.reason, [*verdict.counts.values()]) == (reason, counts)
    assert with_likely_cause(say(), verdict.counts).keys == [f"cause.{each}" for each in causes]


@pytest.mark.parametrize("counts", [{}, {8: 0}, {4: 4}, {4: 7, 5: 24}, {20: 2113}])
def test_no_cause_is_named_on_weak_evidence(counts):
    assert with_likely_cause(say(), counts).keys == []


@pytest.mark.parametrize(
    ("name", "lines", "last"),
    [
        ("permutations", 6, "['c', 'b', 'a']"),
        ("subsets", 8, "['c']"),
        ("subset_sum", 3, "[3, 7]"),
        ("subset_sum_pruned", 3, "[3, 7]"),
        ("sudoku", 4, "[1, 3, 2, 4]"),
        ("graph_colouring", 1, "['red', 'green', 'green', 'blue', 'red']"),
    ],
)
def test_the_other_problems_are_solved(name, lines, last):
    output = printed(name, 4).splitlines()
    assert (len(output), output[-1]) == (lines, last)
