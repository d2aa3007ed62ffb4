"""What the code panel shows is what Python's own tracer sees when the listing runs."""

import sys
from copy import deepcopy
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.search.board import Search
from app.search.listing import listing
from app.search.strategies import STRATEGIES, plan
from app.timeline.computed import ComputedRun
from app.timeline.program import Change, changes

LISTED = [name for name, strategy in STRATEGIES.items() if strategy.listing]
SMALL = [plan(n, algo) for algo in LISTED for n in (1, 4, 5)] + [
    plan(2, "min-conflicts"),
    plan(3, "recursive"),
    plan(6, "mark", [(2, 4), (6, 5)]),
    plan(6, "forward", [(2, 4)]),
    Search(6, "forward", ends_at_first_solution=True),
    *(Search(5, algo, ends_at_first_solution=True) for algo in ("mark", "iterative", "rows")),
]


def named(search):
    variant = "-given" * bool(search.given) + "-first" * search.ends_at_first_solution
    return f"{search.algo}-{search.n}{variant}"


def data(variables):
    """As the panel writes them: lists as lists, and other collections as text."""

    def written(value):
        if isinstance(value, list):
            return [written(each) for each in value]
        return value if isinstance(value, int) else str(value)

    return {
        name: written(value)
        for name, value in deepcopy({k: v for k, v in variables.items() if k[0].islower()}).items()
        if isinstance(value, int | list | tuple | dict)
    }


def traced(search):
    """Each line as it ends or makes a call, with the calls then open and their variables."""
    lines = listing(search, "python").lines
    seen, running = [], {}

    def note(frame, line):
        stack = []
        while frame.f_code.co_name != "<module>":
            stack.insert(0, (frame.f_code.co_name, data(frame.f_locals)))
            frame = frame.f_back
        seen.append((line, [("", data(frame.f_globals)), *stack]))

    def trace(frame, event, _):
        name = frame.f_code.co_name
        if frame.f_code.co_filename != "listing" or (name[0] == "<" and name != "<module>"):
            return None
        if event == "call":
            if name != "<module>":
                note(frame.f_back, frame.f_back.f_lineno)
                note(frame, frame.f_lineno)
        # From Python 3.12 on, a comprehension reports its line again for every item.
        elif event == "return" or frame.f_lineno != running.get(frame):
            if line := running.pop(frame, None):
                note(frame, line)
            if not lines[frame.f_lineno - 1].startswith(("def ", "from ")):
                running[frame] = frame.f_lineno
        return trace

    code, before = compile("\n".join(lines), "listing", "exec"), sys.gettrace()
    sys.settrace(trace)
    try:
        exec(code, {"print": lambda value: None})
    finally:
        sys.settrace(before)
    return seen


@cache
def played(search):
    run = ComputedRun(search)
    return run.frames("steps", 0, run.totals().steps, with_program=True)


def assert_shows(state, line, stack, step):
    assert state.line == line, f"step {step}"
    assert [frame.label.partition("(")[0] for frame in state.stack] == [name for name, _ in stack]
    for frame, (_, variables) in zip(state.stack, stack, strict=True):
        if frame is not state.stack[0] and frame is not state.stack[-1]:
            variables = {name: each for name, each in variables.items() if isinstance(each, int)}
        assert frame.variables == variables, f"step {step}, line {line}"


@pytest.mark.parametrize("search", SMALL, ids=named)
def test_each_step_lights_the_lines_that_a_tracer_saw(search):
    real = traced(search)
    for frame in played(search):
        program = frame["program"]
        assert program.count, f"the listing ended before step {frame['step']}: check its #: tags"
        ran, real = real[: program.count], real[program.count :]
        assert program.ran == [*dict(ran)], f"step {frame['step']}"
        assert_shows(program.state, *ran[-1], frame["step"])
    assert real == []


@pytest.mark.parametrize("algo", LISTED)
def test_line_by_line_is_what_a_tracer_saw(algo):
    search = plan(4, algo)
    run = ComputedRun(search)
    states = [
        (state, frame["step"])
        for frame in played(search)
        for first in range(0, frame["program"].count, 20)
        for state in run.lines(frame["step"], first, 20)
    ]
    for (state, step), real in zip(states, traced(search), strict=True):
        assert_shows(state, *real, step)
    for (before, _), (after, _) in pairwise(states):
        top = after.stack[0]
        assert top.changed == changes(before.stack[0].variables, top.variables)


@pytest.mark.parametrize("search", SMALL, ids=named)
def test_the_listing_has_the_boards_queens_and_count_at_every_step(search):
    for frame in played(search):
        variables = frame["program"].state.stack[0].variables
        queens = set(map(tuple, frame["scene"].get("queens", [])))
        if STRATEGIES[search.algo].by_rows:
            queens = {(row, col) for col, row in queens}
        placed = {(col, row) for col, row in enumerate(variables["result"]) if row}
        if search.algo == "iterative":  # Its array also holds the row that is on trial.
            placed = {(col, row) for col, row in placed if col < variables["col"]}
        if search.algo != "min-conflicts":  # It has no count, and keeps its queens on giving up.
            assert placed == queens, f"step {frame['step']}"
            assert variables["count"] == frame["counts"]["solutions"]


@pytest.mark.parametrize("algo", LISTED)
def test_every_line_of_every_function_lights(algo):
    search = plan(4, algo)
    frames = played(search) + played(plan(2, algo))  # Only an unsolvable board makes one give up.
    lit = {line for frame in frames for line in frame["program"].ran}
    dark = {text for line, text in enumerate(listing(search, "python").lines, 1) if line not in lit}
    assert {text.strip() for text in dark} <= {
        "",
        "global count",
        "else:",
        "from random import Random",
    }


@given(st.sampled_from(SMALL), st.data())
def test_a_resumed_listing_equals_one_run_from_the_start(search, data):
    whole = played(search)
    step = data.draw(st.integers(0, len(whole) - 1))
    assert ComputedRun(search).frames("steps", step, 3, True) == whole[step : step + 4]


@pytest.mark.parametrize("algo", LISTED)
@pytest.mark.parametrize(("n", "step"), [(12, 10**6), (16, 5_000), (19, 10**12)])
def test_a_listing_resumed_deep_agrees_with_stepping_on(algo, n, step):
    largest = 12 if algo == "permutations" else STRATEGIES[algo].largest_n
    run = ComputedRun(plan(min(n, largest), algo))
    *_, stepped = run.frames("steps", step, 150, True)
    assert run.frames("steps", step + 150, 0, True) == [stepped]
    assert run.frames("moves", stepped["counts"]["moves"], 0, True)[0]["program"].count > 0


def test_undoing_shows_which_crosses_changed():
    before, undone = (each["program"].state.stack[0] for each in played(plan(4))[9:11])
    assert (before.variables["crosses"][3][3], undone.variables["crosses"][3][3]) == (2, 1)
    cells = [(4, 3), (2, 3), (1, 4), (3, 3), (3, 4)]
    assert {*undone.changed} == {Change("result", (2,)), *(Change("crosses", at) for at in cells)}


def test_a_failed_test_shows_what_it_returns_and_the_end_what_was_printed():
    frames = played(plan(4, "recursive"))
    _, *calls = frames[4]["program"].state.stack
    assert [call.label for call in calls] == ["solve(1)", "solve(2)", "safe(2, 1)"]
    assert calls[-1].returned == "False"
    assert frames[-1]["program"].state.printed == "2\n"
