"""The player's requests, asked of `api` with no server."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.api import requests
from app.search.events import Solution
from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline import measures
from app.timeline.computed import ComputedRun
from app.timeline.run import recordings
from app.timeline.sizes import LARGEST_N_WITHOUT_KERNEL
from tests.harness import ROOT

# A module that is None in `sys.modules` cannot be imported.
BARE_PYTHON = """
import json, sys
sys.modules.update(dict.fromkeys(["flask", "gevent", "numba", "numpy", "socketio", "werkzeug"]))
import msgspec
from app.api import requests
answers = [requests.answer(name, body) for name, body in json.load(sys.stdin)]
sys.stdout.buffer.write(msgspec.json.encode(answers))
"""


def ask_bare_python(*asked):
    command = [sys.executable, "-c", BARE_PYTHON]
    printed = subprocess.check_output(command, input=json.dumps(asked).encode(), cwd=ROOT)
    return json.loads(printed)


def test_steps_and_tree_need_no_flask_gevent_or_numba():
    span = {"n": 8, "algo": "mark", "after": 597, "count": 2, "program": True}
    steps, tree = ask_bare_python(("steps", span), ("tree", span))
    assert (steps["frame"]["queens"], steps["total"]) == ([1, 5, 8, 6, 3, 7, 2, 4], 10_741)
    assert steps["frame"]["program"]["state"]["stack"][-1]["label"] == "solve(8)"
    assert [597, "solution"] in tree["calls"][-1]["nodes"][3]["history"]


def test_with_no_kernel_every_strategy_is_sized_up_to_the_limit():
    n = LARGEST_N_WITHOUT_KERNEL
    algos = [name for name, strategy in STRATEGIES.items() if strategy.largest_n >= n]
    asked = [("overview", {"n": n, "algo": algo}) for algo in algos]
    for answer, (name, body) in zip(ask_bare_python(*asked), asked, strict=True):
        assert answer == json.loads(json.dumps(requests.answer(name, body)))
        assert answer["totals"]["solutions"] in (1, 14_200)


@pytest.mark.parametrize("algo", ["mark", "rows", "permutations"])
def test_past_that_limit_the_first_steps_play_and_the_rest_is_refused(algo):
    about = {"n": LARGEST_N_WITHOUT_KERNEL + 1, "algo": algo}
    opening, unsized, *refused = ask_bare_python(
        ("steps", about | {"after": 1900, "count": 100, "program": True}),
        ("overview", {"n": 32, "algo": "forward"}),
        ("overview", about),
        ("measure", about),
        ("seek", about | {"by": "steps", "number": 10**6}),
    )
    assert (opening["events"][-1]["step"], opening["total"]) == (2000, None)
    assert unsized["totals"]["solutions"] == 1
    for answer in refused:
        assert answer["error"]["code"] == "needs_kernel"
        assert f"N = {LARGEST_N_WITHOUT_KERNEL}" in answer["error"]["message"]


@pytest.mark.parametrize(
    "name", ["steps", "seek", "overview", "tree", "subtree", "listing", "lines"]
)
def test_a_request_that_names_a_recording_is_answered_by_it(name, monkeypatch):
    monkeypatch.setitem(recordings, "kept", ComputedRun(plan(5, "rows")))
    body = {"after": 9, "count": 2, "by": "moves", "number": 3, "step": 9, "n": 0, "algo": ""}
    expected = requests.answer(name, body | {"n": 5, "algo": "rows"})
    assert requests.answer(name, body | {"recording": "kept"}) == expected
    assert requests.answer(name, body | {"recording": "gone"})["error"]["code"] == "no_recording"


def test_strategies_that_walk_one_tree_consider_the_same_squares():
    mark, recursive = (
        requests.answer("measure", {"n": 8, "algo": a}) for a in ("mark", "recursive")
    )
    assert (mark["first"]["work"], recursive["first"]["work"]) == (113, 876)
    for each in (mark, recursive):
        assert (each["first"]["placements"], each["first"]["squares"]) == (113, 876)
        assert (each["all"]["placements"], each["all"]["squares"]) == (2_056, 15_720)


@pytest.mark.parametrize("algo", ["recursive", "rows"])
@pytest.mark.parametrize("n", range(1, 8))
def test_the_squares_of_a_textbook_program_are_its_tries(algo, n):
    moments = list(walk(plan(n, algo)))
    first = next((each.counts.work for each in moments if isinstance(each.event, Solution)), None)
    found = measures.measure(plan(n, algo))
    assert (found["first"] and found["first"]["squares"]) == first
    assert found["all"]["squares"] == sum(each.event.type == "try" for each in moments)


def test_a_class_that_asks_for_one_measure_shares_the_answer():
    body = {"n": 11, "algo": "forward"}
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda _: requests.answer("measure", body), range(400)))
    assert answers[0]["all"]["solutions"] == 2_680
    assert all(answer is answers[0] for answer in answers)
