"""The class's messages, on a real server with each store."""

import csv
import io
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.classroom.class_people import assert_clean, hang_up
from tests.harness import eventually

TEACHERS_REQUESTS = ("set", "ask", "reveal", "close", "end", "results", "summary", "delete")


@pytest.fixture
def arrive(person, either_server):
    return partial(person, either_server)


@pytest.fixture
def teacher(arrive):
    teacher = arrive()
    teacher.create()
    return teacher


@pytest.fixture
def student(arrive, teacher):
    def joined(member, transport="websocket"):
        student = arrive(transport)
        student.join(teacher, member)
        return student

    return joined


def pick(state, *names):
    return tuple(state[name] for name in names)


def test_a_class_starts_paused_on_the_empty_board(arrive):
    created = arrive().create(n=8)
    assert pick(created["state"], "view", "step", "playing", "total") == ("watch", 0, False, 10_741)
    assert created["retention_days"] == 30


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_followers_and_latecomers_get_the_teachers_step(arrive, teacher, student, transport):
    early = student("early", transport)
    state = teacher.set(step=36, speed=0.5)
    assert pick(state["frame"], "type", "queens") == ("solution", [2, 4, 1, 3])
    assert early.sees(state)
    code = teacher.always["code"]
    late = arrive().do("join", code=f" {code[:3].lower()} - {code[3:]} ")
    assert pick(late, "state", "code", "answer") == (state, code, None)


def test_steering_keeps_the_fields_consistent(teacher):
    assert teacher.set(step=10**30)["step"] == 81
    assert teacher.set(n=4, algo="Mark", speed=6e9)["step"] == 81
    assert pick(teacher.set(given=[[1, 2]]), "step", "given") == (0, [[1, 2]])
    assert pick(teacher.set(n=6, step=3), "step", "given") == (3, [])
    assert pick(teacher.set(algo="min-conflicts", seed=7), "step", "seed") == (0, 7)
    assert teacher.set(algo="rows")["seed"] is None
    assert [teacher.set(recall=each)["recall"] for each in (True, False, True)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"n": 33}, "bad_n"),
        ({"algo": "bogo"}, "bad_algo"),
        ({"rival": "bogo"}, "bad_algo"),
        ({"seed": -1}, "bad_seed"),
        ({"given": [[1, 1], [2, 2]]}, "bad_given"),
        ({"given": [[9, 1]]}, "off_board"),
        ({"step": -1}, "bad_request"),
        ({"step": True}, "bad_request"),
        ({"speed": 0}, "bad_request"),
        ({"speed": float("inf")}, "bad_request"),
        ({"view": "elsewhere"}, "bad_request"),
        ({"algo": "\ud800"}, "bad_request"),
    ],
)
def test_a_bad_change_changes_nothing(teacher, fields, code):
    before = teacher.do("join")["state"]
    assert teacher.refused("set", playing=True, **fields) == code
    assert teacher.do("join")["state"] == before


def test_one_connections_writes_apply_in_the_order_sent(teacher, student):
    follower, answers = student("a"), []
    steps = [step for early in range(1, 41) for step in (180_000 - 997 * early, early)]
    for step in steps:
        teacher.client.emit(
            "class:set", teacher.always | {"n": 10, "step": step}, callback=answers.append
        )
    eventually(lambda: len(answers) == len(follower.states) == len(steps))
    assert [each["step"] for each in sorted(follower.states, key=lambda s: s["seq"])] == steps


def test_only_the_key_teaches_and_students_never_see_it(either_server, teacher, student):
    follower, key = student("a"), teacher.always["key"]
    for request in TEACHERS_REQUESTS:
        assert follower.refused(request) == follower.refused(request, key="é") == "not_teacher"
    assert follower.refused("join", key=key[:-1]) == "not_teacher"
    assert follower.sees(teacher.do("ask")["state"])
    assert key not in json.dumps([follower.states, follower.do("join")])
    assert not follower.rolls
    assert_clean(either_server.log, key)


def test_the_roll_counts_browsers_that_are_connected(arrive, teacher, student):
    first, second_tab, other = student("a"), student("a"), student("b")
    first.do("join")
    assert arrive().take_over(teacher)["roll"] == {"present": 2, "answered": 0}
    hang_up(second_tab.client)
    other.do("leave")
    assert teacher.counts(1, 0)
    elsewhere = arrive()
    elsewhere.create()
    first.join(elsewhere, "a")
    assert teacher.counts(0, 0)
    teacher.set(step=1)
    assert first.sees(elsewhere.set(step=2))
    assert [state["step"] for state in first.states + other.states] == [2]


def test_a_question_is_answered_changed_and_revealed(teacher, student):
    teacher.set(step=7, view="try", playing=True)
    state = teacher.do("ask")["state"]
    assert pick(state, "view", "playing") == ("watch", False)
    assert state["question"].keys() == {"id", "step", "kind", "say", "reveal"}
    assert pick(state["question"], "id", "kind", "reveal") == (1, "cross", None)
    assert teacher.refused("ask") == "question_open"
    # The queen of column 2 is in row 3, and the first queen has crossed out (3, 3) and (4, 1).
    student("a").do("answer", question=1, squares=[])
    student("a").do("answer", question=1, squares=[[4, 3], [3, 3], [4, 3]])
    student("b").do("answer", question=1, squares=[[4, 3], [4, 2]])
    assert student("c").refused("answer", question=1, squares=[[4, 1]]) == "already_crossed"
    student("c").do("answer", question=1, squares=[])
    late = student("a")
    assert late.do("join")["answer"] == [[3, 3], [4, 3]]
    assert teacher.counts(3, 3)
    state = teacher.do("reveal")["state"]
    reveal = state["question"]["reveal"]
    assert reveal["heat"] == [[4, 2, 1], [4, 3, 2]]
    assert pick(reveal, "none", "answered", "right") == (1, 3, 1)
    assert late.sees(state)
    assert late.refused("answer", question=1, squares=[]) == "no_question"


def test_a_withdrawn_answer_is_no_answer(teacher, student):
    teacher.do("ask")
    follower = student("a")
    student("b").do("answer", question=1, squares=[[1, 2]])
    follower.do("answer", question=1, squares=[[1, 1]], name="Undecided")
    assert teacher.counts(2, 2)
    for _ in range(2):
        assert follower.do("answer", question=1, squares=None) == {"squares": None}
    assert teacher.counts(2, 1)
    assert follower.do("join")["answer"] is None
    reveal = teacher.do("reveal")["state"]["question"]["reveal"]
    assert pick(reveal, "heat", "none", "answered") == ([[1, 2, 1]], 0, 1)
    assert "Undecided" not in teacher.do("results")["csv"]
    assert student("b").refused("answer", question=1, squares=None) == "no_question"


def test_bad_answers_are_refused(teacher, student):
    follower = student("a")
    assert follower.refused("answer", question=1, squares=[]) == "no_question"
    assert teacher.refused("reveal") == "no_question"
    teacher.do("ask")
    assert follower.refused("answer", question=2, squares=[]) == "no_question"
    assert follower.refused("answer", question=1, squares=[[5, 1]]) == "off_board"
    assert follower.refused("answer", question=1, squares=[[1, 1], [1, 2]]) == "one_square"
    assert follower.refused("answer", question=1, squares=[], name="x" * 41) == "name_too_long"
    assert teacher.do("summary")["answers"] == 0


def test_a_socket_answers_for_one_browser_only(teacher, student):
    teacher.do("ask")
    follower = student("a")
    follower.do("answer", question=1, squares=[])
    assert follower.refused("answer", question=1, squares=[], member="b") == "bad_request"
    follower.do("leave")
    assert follower.refused("join", member="b") == "bad_request"
    assert teacher.do("summary")["answers"] == 1


def test_an_answer_that_overtakes_the_rejoin_is_stored(arrive, teacher):
    teacher.do("ask")
    woken = arrive()
    woken.do("answer", code=teacher.always["code"], member="a", question=1, squares=[[1, 1]])
    state = teacher.do("reveal")["state"]
    assert state["question"]["reveal"]["heat"] == [[1, 1, 1]]
    assert woken.sees(state)


@pytest.mark.parametrize(
    ("fields", "stays"),
    [
        ({"speed": 5, "step": 0}, True),
        ({"step": 1}, False),
        ({"n": 5}, False),
        ({"view": "try"}, False),
    ],
)
def test_moving_on_dismisses_the_question(teacher, fields, stays):
    teacher.do("ask")
    assert bool(teacher.set(**fields)["question"]) == stays


def test_answers_racing_the_reveal_count_exactly_if_acknowledged(teacher, student):
    followers = [student(str(number)) for number in range(8)]
    teacher.do("ask")

    def change_until_refused(follower):
        acknowledged = None
        for square in list(product(range(1, 5), repeat=2)) * 50:
            if "error" in follower.send("answer", question=1, squares=[square]):
                break
            acknowledged = square
        return acknowledged

    with ThreadPoolExecutor(8) as pool:
        last = pool.map(change_until_refused, followers)
        eventually(lambda: teacher.do("summary")["answers"] == len(followers))
        heat = teacher.do("reveal")["state"]["question"]["reveal"]["heat"]
        assert {(col, row): count for col, row, count in heat} == Counter(last)


def test_results_outlast_the_class_until_it_is_deleted(arrive, teacher, student):
    teacher.do("ask")
    follower = student("secret-id")
    follower.do("answer", question=1, squares=[[1, 1]], name="=1+1")
    student("b").do("answer", question=1, squares=[], name='王,\n"小明"')
    teacher.do("close")
    teacher.do("ask")
    assert follower.sees(teacher.do("end")["state"])
    assert arrive().join(teacher, "c")["state"]["ended"]
    assert teacher.refused("set", step=1) == "class_ended"
    assert follower.refused("answer", question=2, squares=[]) == "class_ended"

    text = teacher.do("results", lang="en")["csv"]
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert {pick(row, "Question", "Name", "Answer", "Right") for row in rows} == {
        ("1", "'=1+1", "r1c1", "Yes"),
        ("1", '王, "小明"', "None", "No"),
        ("2", "", "", ""),
    }
    assert "secret-id" not in text
    chinese = teacher.do("results", lang="zh")["csv"]
    assert chinese[0] == "\ufeff" and not chinese[1].isascii()
    assert teacher.refused("results", lang="../en") == "bad_choice"
    assert pick(teacher.do("summary"), "ended", "questions", "answers") == (True, 2, 2)
    assert teacher.do("delete") == {}
    assert teacher.refused("results") == "no_class"


def test_a_name_with_a_semicolon_keeps_to_one_cell(teacher, student):
    teacher.do("ask")
    student("a").do("answer", question=1, squares=[], name="Li; group 2")
    assert ',"Li; group 2",' in teacher.do("results")["csv"]


def test_deleting_a_running_class_ends_it_for_its_followers(teacher, student):
    follower = student("a")
    teacher.do("delete")
    assert eventually(lambda: follower.states)[-1]["ended"]


_REQUESTS = "set set set ask answer answer reveal close join leave create results summary"
_NAMES = "view n algo step playing speed seed given mode quiz rival work solution grouped recall"
_NAMES += " kind lang member question squares name code key lane"
_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 7)
    | st.sampled_from([2**63, -(10**40), "try", "rows", "forward", "move", "zh", "\0", "\udc00"])
    | st.floats()
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    name=st.sampled_from(_REQUESTS.split()),
    fields=st.dictionaries(st.sampled_from(_NAMES.split()), _VALUES, max_size=3),
)
def test_any_message_is_answered_and_leaves_the_class_readable(teacher, name, fields):
    usual = {"member": "m", "question": teacher.do("summary")["questions"], "squares": []}
    if name == "create":
        usual = {"n": 4, "algo": "mark"}
    answer = teacher.send(name, **usual | fields)
    assert answer.get("error", {}).get("code") != "internal"
    state = teacher.do("join")["state"]
    assert state["frame"]["step"] == state["step"]
