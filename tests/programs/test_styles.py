"""Right programs are called right, and their queens are found, however they keep them."""

import re

import pytest

from app.programs import examples
from tests.programs.hearing import judged, said
from tests.programs.styles import STYLES


@pytest.mark.parametrize("name", STYLES)
def test_a_right_program_is_right_and_drawn(name):
    read_from, text = STYLES[name]
    report, run = judged(text, watch=6)
    assert (report.verdict, report.n, report.line) == ("right", 8, None), said(report.say)
    assert re.fullmatch(read_from, report.reading.split(":")[0])
    assert (report.watched, run.n, report.drawn) == (6, 6, 1 if report.finds == "first" else 4)
    assert "no search" not in said(report.say)


@pytest.mark.parametrize(
    "name", [it for it, group in examples.EXAMPLES.items() if group == "right"]
)
def test_without_a_wish_the_largest_n_is_recorded(name):
    report, _ = judged(examples.source(name), watch=None)
    assert (report.verdict, report.n, report.watched, report.drawn) == ("right", 8, 8, 92)


def test_the_axes_count_and_run_as_the_program_does():
    ways = {name: judged(STYLES[name][1])[0] for name in ("list", "padded grid", "grid by columns")}
    assert {name: (report.origin, report.by_rows) for name, report in ways.items()} == {
        "list": (0, True),
        "padded grid": (1, True),
        "grid by columns": (0, False),
    }
