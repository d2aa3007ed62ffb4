from collections import Counter
from queue import SimpleQueue

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import api
from tests.harness import connected, eventually


def steps(client, n, after, count, algo="mark"):
    return client.call("steps", {"n": n, "algo": algo, "after": after, "count": count})


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_steps_gives_a_board_and_what_follows(server, transport):
    with connected(server.url, transport) as client:
        answer = steps(client, 4, 2, 3)
    assert answer["board"] == {"queens": [[1, 1]], "marks": [[2, 2], [3, 3], [4, 4]]}
    assert [(event["step"], event["type"]) for event in answer["events"]] == [
        (3, "mark_anti_diagonal"),
        (4, "mark_row"),
        (5, "place"),
    ]
    assert answer["total"] == 81


def test_steps_stops_at_the_end(client):
    assert [event["type"] for event in steps(client, 4, 79, 1000)["events"]] == [
        "backtrack",
        "done",
    ]
    past = steps(client, 20, 10**18, 5)
    assert (len(past["board"]["queens"]), past["events"], past["total"]) == (20, [], 1_070_233)


def test_asking_for_steps_starts_the_total(client):
    assert steps(client, 24, 0, 0)["total"] is None
    assert eventually(lambda: steps(client, 24, 0, 0)["total"]) > 2_000_000


@pytest.mark.parametrize(
    "body",
    [
        None,
        "steps",
        [4],
        {"n": 4, "algo": "mark", "after": 0},
        {"n": 4, "algo": "mark", "after": -1, "count": 1},
        {"n": 4, "algo": "mark", "after": 0, "count": 1001},
        {"n": True, "algo": "mark", "after": 0, "count": 1},
        {"n": 4.5, "algo": "mark", "after": 0, "count": 1},
        {"n": 33, "algo": "mark", "after": 0, "count": 1},
        {"n": 4, "algo": "quick", "after": 0, "count": 1},
    ],
)
def test_a_bad_request_gets_an_error_and_the_socket_lives_on(client, body):
    error = client.call("steps", body)["error"]
    assert error["code"].startswith("bad_")
    assert error["message"]
    assert steps(client, 4, 0, 0)["total"] == 81


SMALL = st.integers(-1, 8)
JUNK = st.recursive(st.none() | st.booleans() | st.text(max_size=9) | SMALL, st.lists, max_leaves=5)
SQUARES = st.lists(st.lists(SMALL, min_size=2, max_size=2), max_size=3)
NUMBER = st.integers(0, 100) | st.integers(0, 2**70)
FIELDS = {
    "n": SMALL,
    "algo": st.sampled_from(["mark", "rows", "forward", "permutations", "min-conflicts"]),
    **dict.fromkeys(["after", "number", "step", "first", "seed"], NUMBER),
    **dict.fromkeys(["queens", "squares"], SQUARES),
    "count": SMALL,
    "by": st.sampled_from(["steps", "solutions", "work"]),
    "want": st.sampled_from(["possible", "count", "hint"]),
    "rows": st.lists(st.integers(1, 8), max_size=6),
    "text": st.text(max_size=9),
}
OPTIONAL = {"given": SQUARES, "program": st.just(True), "kind": st.sampled_from(["move", "cross"])}


# Every request has an answer to this, and takes no notice of the fields that are not its own.
SOUND = {"n": 4, "algo": "mark", "by": "steps", "want": "count", "rows": [2, 4, 1, 3]}
SOUND |= dict.fromkeys(["after", "number", "step", "first", "seed", "count"], 4)
SOUND |= {"queens": [[1, 2]], "squares": [[2, 3]], "text": "2413"}
SOUND["work"] = {"task": "quiz", "n": 4, "seed": 1, "answers": [[]]}


@pytest.mark.parametrize("name", api.requests)
def test_a_sound_request_is_answered(client, name):
    assert "error" not in client.call(name, SOUND)


@pytest.mark.parametrize("name", api.requests)
def test_any_request_is_answered_or_refused_with_a_reason(client, name):
    outcomes = Counter()

    @settings(max_examples=40)
    @given(
        changed=st.fixed_dictionaries({}, optional=FIELDS | OPTIONAL),
        spoiled=st.dictionaries(st.sampled_from(list(FIELDS)), JUNK, max_size=1),
    )
    def ask(changed, spoiled):
        error = client.call(name, SOUND | changed | spoiled, timeout=30).get("error")
        outcomes[error["code"] if error else "answered"] += 1
        assert "internal" not in outcomes

    ask()
    assert outcomes["answered"] >= 3, outcomes


def test_long_work_reports_progress_lets_others_by_and_can_be_cancelled(server, client):
    heard = SimpleQueue()
    client.on("progress", heard.put)
    endless = {"n": 28, "queens": [[1, 1]], "want": "count", "lane": "mine"}
    client.emit("complete", endless, callback=heard.put)
    assert heard.get(timeout=60)["lane"] == "mine"
    with connected(server.url) as other:
        assert steps(other, 8, 597, 0)["frame"]["type"] == "solution"
    client.call("cancel", {"lane": "mine"})
    while "error" not in (message := heard.get(timeout=60)):
        pass
    assert message["error"]["code"] == "cancelled"
