"""A recording plays through the same requests as a search."""

import sys

import pytest

from app.api.in_browser import requests
from app.programs import examples, recorder
from app.programs.values import written
from app.timeline.program import Change
from tests.programs.hearing import hear, judged, said
from tests.programs.styles import STYLES

COUNTING = STYLES["list"][1]


def frames(run):
    return run.frames("steps", 0, 10**6, True)


def outcome(node, step):
    return ([None] + [outcome for at, outcome in node.history if at <= step])[-1]


def test_the_page_gets_from_source_to_verdict_and_plays_it():
    turn = requests.answer("program_start", {"source": STYLES["pairs from argv"][1], "watch": 4})
    about, live = {"id": turn["id"]}, []
    while turn["job"]:
        pieces = []
        recorder.run(turn["job"].text, pieces.append)
        answers = [requests.answer("program_piece", about | {"piece": it}) for it in pieces]
        live.append("".join(answer["output"] for answer in answers))
        turn = requests.answer("program_next", about | {"ended": "finished"})
    report, first = turn["report"], "[[0, 1], [1, 3], [2, 0], [3, 2]]\n"
    assert (report.verdict, len(live), live[0].count("\n")) == ("right", 5, 2)

    run = {"n": 4, "algo": "", "recording": report.recording}
    assert requests.answer("overview", run)["totals"]["solutions"] == 2
    step = requests.answer("seek", run | {"by": "solutions", "number": 1})["frame"]["step"]
    printed = [requests.answer("program_output", about | {"step": it}) for it in (step, step + 9)]
    assert printed == [{"text": ""}, {"text": first}]

    other = requests.answer("program_read", about | {"reading": report.readings[1].id})
    assert (other.verdict, other.reading) == ("right", report.readings[1].id)
    assert requests.answer("overview", run)["error"]["code"] == "no_recording"


def test_the_server_takes_no_program():
    from app.api import requests as served

    assert not [name for name in served if name.startswith("program")]


@pytest.mark.parametrize("name", [*STYLES, *examples.EXAMPLES])
def test_every_step_has_words_and_its_tree_agrees_with_its_board(name):
    report, run = judged(STYLES[name][1] if name in STYLES else examples.source(name))
    every, tree = frames(run), run.tree(0, report.steps)
    assert [it["step"] for it in every] == list(range(report.steps + 1))
    assert (every[0]["type"], every[-1]["type"]) == ("start", "done")
    nodes = [node for call in tree.calls for node in call.nodes]
    ids = [node.id for node in nodes]
    assert len(set(ids)) == len(ids) > 1
    assert {call.parent for call in tree.calls} <= {None, *ids}
    for frame in every:
        words = frame["scene"]["say"]
        assert said([type(report.say[0])(**words)], "zh")
        if run.n and frame["step"] != report.step and frame["raises"] != ["steps"]:
            standing = {it.square for it in nodes if outcome(it, frame["step"]) == "open"}
            queens = set(frame["scene"].get("queens", ()))
            assert queens - standing <= {
                it.square for it in nodes if it.history[-1][1] == "solution"
            }
            assert standing <= queens


def test_the_moves_are_those_of_the_textbook_search():
    _, run = judged(COUNTING, watch=6)
    totals = run.totals()
    assert (totals.placements, totals.backtracks, totals.solutions) == (152, 152, 4)
    nodes = [node for call in run.tree(0, totals.steps).calls for node in call.nodes]
    assert (len(nodes), sum(node.history[-1][1] == "pruned" for node in nodes)) == (894, 742)
    assert [count for _, count in run.ticks()] == [1] * 4


def test_a_window_of_a_large_tree_holds_the_open_calls():
    _, run = judged(COUNTING, watch=8)
    (frame,) = run.frames("solutions", 50, 0, True)
    tree = run.tree(frame["step"], frame["step"])
    assert not tree.whole
    assert [call.label for call in tree.calls] == [f"dfs({row})" for row in range(9)]
    assert run.subtree_end(frame["step"]) > frame["step"]


def test_the_calls_and_variables_are_shown_with_what_the_line_changed():
    _, run = judged(COUNTING)
    state = run.frames("placements", 2, 0, True)[0]["program"].state
    assert [(it.label, it.line) for it in state.stack] == [("", 21), ("dfs(0)", 17), ("dfs(1)", 16)]
    assert state.stack[0].variables == {"n": 4, "cols": [0, 2]}
    assert state.stack[0].changed == (Change("cols", (1,)),)
    assert state.stack[2].variables == {"row": 1, "total": 0, "col": 2}


def test_bitmasks_are_shown_in_binary():
    _, run = judged(STYLES["bitmasks"][1])
    variables = run.frames("placements", 2, 0, True)[0]["program"].state.stack[-1].variables
    assert variables == {"cols": "0b0101", "left": "0b1100", "right": "0b0010"}


def test_a_program_without_queens_gets_its_tree_and_its_grid():
    _, run = judged(examples.source("permutations"))
    top, *_ = calls = run.tree(0, 10**6).calls
    assert (len(calls), top.label, [it.label for it in top.nodes]) == (16, "arrange([])", [*"abc"])
    _, run = judged(examples.source("sudoku"))
    grid = frames(run)[-1]["program"].state.stack[0].variables["grid"]
    assert [sorted(row) for row in grid] == [[1, 2, 3, 4]] * 4


@pytest.mark.parametrize(
    ("name", "calls", "choices"),
    [("subsets", 8, "abc"), ("subset_sum", 32, "23578"), ("subset_sum_pruned", 13, "23578")],
)
def test_the_trees_of_subsets_name_what_was_chosen(name, calls, choices):
    _, run = judged(examples.source(name))
    top, *rest = run.tree(0, 10**6).calls
    assert (1 + len(rest), [it.label for it in top.nodes]) == (calls, [*choices])


@pytest.mark.parametrize("name", ["sudoku", "graph_colouring"])
def test_an_example_that_stops_at_one_answer_has_to_backtrack(name):
    _, run = judged(examples.source(name))
    assert any(len(call.nodes) > 1 for call in run.tree(0, 10**6).calls)


@pytest.mark.parametrize(
    "name", ["list", "never cleared", "iterative from 1", "flags", "padded grid"]
)
def test_recording_only_changes_misses_none(name):
    """At each line, the recording has the values that a tracer which copies everything sees."""
    text, seen = STYLES[name][1].replace("sys.stdin.readline", "input"), []

    def copying(frame, event, _):
        if frame.f_code.co_filename != "<copied>" or frame.f_code.co_name.endswith(
            ("comp>", "expr>")
        ):
            return None
        if event == "line":
            values = frame.f_globals | dict(frame.f_locals)
            seen.append({key: repr(it) for key, it in values.items() if type(it) in (int, list)})
        return copying

    limit = sys.getrecursionlimit()
    sys.settrace(copying)
    try:
        exec(compile(text, "<copied>", "exec"), {"input": lambda: "4", "print": lambda *_: None})
    finally:
        sys.settrace(None)
        sys.setrecursionlimit(limit)
    recording = hear(text).report(None)[1]._recording
    steps = [step for step, line in enumerate(recording.lines) if line > 0]
    assert len(steps) == len(seen) > 100
    for step, expected in zip(steps, seen, strict=True):
        stack = recording.stack(step - 1)
        held = recording.variables(stack[0], step - 1) | recording.variables(stack[-1], step - 1)
        shared = {key: written(it, 10**4) for key, it in held.items() if key in expected}
        assert shared.items() <= expected.items()
        assert expected.keys() - shared.keys() <= {"r", "c", "k", "j", "i", "row", "_"}
