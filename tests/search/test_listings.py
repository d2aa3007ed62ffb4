"""The listings are real programs, and the code panel shows what they really do."""

import subprocess
import sys
from copy import copy

import pytest

from app.search.listing import listing
from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline.seek import seek
from tests.harness import program_named

COUNTS = dict(enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352, 724], 1))
LISTED = [name for name, strategy in STRATEGIES.items() if strategy.program]


def source(search, language):
    return "\n".join(listing(search, language).lines)


@pytest.mark.parametrize("algo", ["mark", "iterative", "recursive", "rows", "forward"])
def test_python_listings_count_the_solutions(algo, capsys):
    for n in COUNTS:
        exec(source(plan(n, algo), "python"), {})
    assert capsys.readouterr().out.split() == [str(count) for count in COUNTS.values()]


@pytest.mark.parametrize("algo", LISTED)
def test_cpp_listings_compile_and_run(algo, tmp_path):
    search = plan(8, algo)
    compiler = [program_named("g++"), "-std=c++17", "-Wall", "-Werror", "-xc++", "-", "-o", "run"]
    subprocess.run(compiler, input=source(search, "cpp"), text=True, cwd=tmp_path, check=True)
    printed = subprocess.check_output([tmp_path / "run"], text=True)
    if algo == "min-conflicts":
        rows = [int(word) for word in printed.split()]
        assert rows in [
            each.event.queens for each in walk(plan(8)) if each.event.type == "solution"
        ]
    else:
        assert printed == "92\n"
    assert listing(search, "cpp").tags.keys() == listing(search, "python").tags.keys()


def executed(search):
    """For each tagged line as it starts: its tag, and the program's state when the line has run.

    A line that calls `safe` has run when the call starts, and a `return` when it returns.
    """
    tags = {number: tag for tag, number in listing(search, "python").tags.items()}
    states, running = [], {}

    def state(frame):
        calls = []
        while frame.f_code.co_name != "<module>":
            calls.insert(0, (frame.f_code.co_name, dict(frame.f_locals)))
            frame = frame.f_back
        shown = ("result", "count", "col")
        return {name: copy(frame.f_globals.get(name)) for name in shown}, calls

    def trace(frame, event, _):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.endswith("comp>"):
            return None
        if event == "call" and frame.f_code.co_name == "safe":
            finish(frame.f_back)
        if event in ("line", "return"):
            finish(frame)
        if event == "line" and (tag := tags.get(frame.f_lineno)):
            running[frame] = len(states)
            states.append([tag])
        return trace

    def finish(frame):
        if frame in running:
            states[running.pop(frame)] += state(frame)

    sys.settrace(trace)
    try:
        exec(compile(source(search, "python"), "listing", "exec"), {})
    finally:
        sys.settrace(None)
    return [each for each in states if each[0] != "start"]


@pytest.mark.parametrize("algo", LISTED)
@pytest.mark.parametrize("n", [1, 3, 4, 6])
def test_the_lines_and_values_shown_are_those_that_execute(algo, n):
    search, real = plan(n, algo), executed(plan(n, algo))
    shown = [STRATEGIES[algo].program(moment) for moment in walk(search)]
    if algo == "iterative":  # its last `col -= 1` leaves the board, and lifts no queen
        assert real.pop(-2)[1]["col"] == 0
    if algo == "min-conflicts":  # it ends with `break`
        assert shown.pop().line == "done"
    assert [each.line for each in shown] == [tag for tag, *_ in real]
    for program, (_, variables, calls) in zip(shown, real, strict=True):
        variables["result"] = list(variables["result"])
        assert program.globals.items() <= variables.items()
        assert [call.name for call in program.stack] == [name for name, _ in calls]
        for call, (_, values) in zip(program.stack, calls, strict=True):
            assert (call.args | call.locals).items() <= values.items()


@pytest.mark.parametrize("algo", LISTED)
def test_step_zero_lights_a_line(algo):
    search = plan(4, algo)
    assert STRATEGIES[algo].program(seek(search, 0)).line in listing(search, "python").tags
