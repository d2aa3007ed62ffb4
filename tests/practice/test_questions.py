from itertools import product

import pytest

from app.api import requests
from app.practice import questions
from app.practice.mistakes import explain, mistake_kind
from app.refusal import Refusal
from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline.frames import event_fields, scene_of
from app.translations import LANGUAGES, catalog, sentence

FOUR = plan(4)


@pytest.mark.parametrize(
    ("step", "kind", "squares"),
    [
        (0, "move", [(1, 1)]),
        (1, "cross", [(2, 2), (3, 3), (4, 4)]),
        (2, "cross", []),
        (4, "move", [(2, 3)]),
        (6, "cross", [(3, 2)]),
        (8, "move", []),
        (10, "move", [(2, 4)]),
        (21, "move", []),
    ],
)
def test_the_right_answers_of_four_queens(step, kind, squares):
    question = questions.ask(FOUR, step)
    assert (question.kind, questions.truth(FOUR, question).squares) == (kind, squares)


def test_earlier_crosses_count_neither_way():
    truth = questions.truth(FOUR, questions.ask(FOUR, 6))
    assert questions.is_right(truth, [(3, 2)])
    assert questions.is_right(truth, [(3, 2), (4, 1)])
    assert not questions.is_right(truth, [(4, 1)])
    assert not questions.is_right(truth, [(3, 2), (4, 2)])


@pytest.mark.parametrize("name", ["check", "reveal"])
def test_an_earlier_cross_alone_is_refused_and_does_not_pass_for_none(name):
    body = {"n": 4, "algo": "mark", "step": 2}
    error = requests.answer(name, body | {"squares": [[2, 2]]})["error"]
    assert (error["code"], error["values"]) == ("already_crossed", {"col": 2, "row": 2})
    assert requests.answer(name, body | {"squares": []})["right"]


@pytest.mark.parametrize(
    ("step", "answer", "key"),
    [
        (4, (), "not_stuck"),
        (4, ((1, 1),), "occupied"),
        (4, ((2, 2),), "attacked"),
        (4, ((2, 4),), "order"),
        (4, ((3, 2),), "column"),
        (10, ((2, 3),), "tried"),
        (8, ((4, 2),), "stuck"),
        (1, ((2, 3),), "off_line"),
        (1, ((2, 2),), "missing"),
    ],
)
def test_each_mistake_has_its_own_explanation(step, answer, key):
    assert explain(FOUR, questions.ask(FOUR, step), answer).keys[0] == f"wrong.{key}"


def test_nothing_is_asked_after_the_end():
    with pytest.raises(Refusal, match="search_over"):
        questions.ask(FOUR, 81)


@pytest.mark.parametrize(
    ("algo", "step", "squares", "said"),
    [
        ("mark", 0, [(1, 1)], "solve(1) starts on column 1, and the first row that it tries is 1."),
        ("mark", 4, [(2, 3)], "solve(2) starts on column 2, and the first row that it tries is 3."),
        (
            "mark",
            9,
            [(2, 4)],
            "solve(2) goes on with its loop over column 2, and tries row 4 next.",
        ),
        (
            "mark",
            20,
            [(1, 2)],
            "solve(1) goes on with its loop over column 1, and tries row 2 next.",
        ),
        ("recursive", 2, [(2, 1)], "solve(2) starts on column 2"),
        (
            "recursive",
            31,
            [(3, 3)],
            "solve(3) goes on with its loop over column 3, and tries row 3 next.",
        ),
        ("rows", 31, [(3, 3)], "dfs(3) goes on with its loop over row 3, and tries column 3 next."),
        ("rows", 16, [(4, 2)], "dfs(2) goes on with its loop over row 2, and tries column 4 next."),
        ("mark", 79, [], "2 solutions"),
    ],
)
def test_which_call_runs_next(algo, step, squares, said):
    truth = questions.case(plan(4, algo), step, "call").truth
    assert truth.squares == squares
    assert said in in_words(truth.say)


@pytest.mark.parametrize(
    ("algo", "step", "kind", "answer", "key"),
    [
        ("mark", 9, "call", (), "call_not_over"),
        ("mark", 9, "call", ((2, 1),), "call_restarts"),
        ("mark", 9, "call", ((2, 3),), "call_restarts"),
        ("mark", 9, "call", ((1, 2),), "call_waits"),
        ("mark", 9, "call", ((3, 1),), "call_returns"),
        ("mark", 9, "call", ((4, 1),), "call_not_made"),
        ("mark", 20, "call", ((2, 1),), "call_returns"),
        ("mark", 4, "call", ((2, 1),), "call_crossed"),
        ("mark", 4, "call", ((2, 4),), "call_skips"),
        ("mark", 79, "call", ((1, 1),), "call_after_end"),
        ("recursive", 2, "call", ((2, 3),), "call_skips"),
        ("rows", 16, "call", ((1, 3),), "call_returns_rows"),
        ("rows", 16, "call", ((2, 1),), "call_waits_rows"),
        ("recursive", 9, "attacker", (), "not_safe"),
        ("recursive", 9, "attacker", ((4, 4),), "no_queen"),
        ("recursive", 9, "attacker", ((2, 3),), "no_attack"),
        ("recursive", 13, "attacker", ((2, 3),), "not_first"),
        ("rows", 2, "move", ((4, 2),), "order_rows"),
        ("rows", 2, "move", ((2, 3),), "column_rows"),
    ],
)
def test_each_mistake_about_the_recursion_has_its_own_explanation(algo, step, kind, answer, key):
    search = plan(4, algo)
    assert explain(search, questions.ask(search, step, kind), answer).keys[0] == f"wrong.{key}"


def in_words(say, lang="en"):
    return " ".join(sentence(lang, key, **say.values) for key in say.keys)


def attacks(queen, square):
    across, down = abs(queen[0] - square[0]), abs(queen[1] - square[1])
    return 0 in (across, down) or across == down


SEARCHES = [plan(4, algo) for algo, each in STRATEGIES.items() if each.backtracks]
SEARCHES += [plan(5, "mark", [(3, 2)]), plan(5, "forward", [(3, 2)])]


@pytest.mark.parametrize("search", SEARCHES, ids=lambda search: f"{search.algo}-{search.n}")
def test_every_answer_to_every_question_is_right_or_explained(search):
    squares = list(product(range(1, search.n + 1), repeat=2))
    for step in range(len(list(walk(search)))):
        for kind in questions.kinds(search, step):
            question, truth, _ = questions.case(search, step, kind)
            said = [question.say, truth.say]
            for answer in [(), *((square,) for square in squares if square not in truth.ignored)]:
                why = explain(search, question, answer)
                assert (why is None) == (list(answer) == truth.squares)
                if why:
                    assert "{" not in catalog("en")[mistake_kind(search, question, answer)]
                    said.append(why)
            assert not any("{" in in_words(say, lang) for say in said for lang in LANGUAGES)


@pytest.mark.parametrize("algo", ["mark", "forward", "recursive", "rows"])
def test_the_answers_about_the_recursion_agree_with_the_trace(algo):
    search = plan(5, algo)
    run = list(walk(search, number=0))
    trace = [event_fields(moment) for moment in run]
    tries = "try" if algo in ("recursive", "rows") else "place"
    about_queens = 0
    for step, event in enumerate(trace[:-1]):
        coming = [(each["col"], each["row"]) for each in trace[step + 1 :] if each["type"] == tries]
        assert questions.case(search, step, "call").truth.squares == coming[:1]
        if "attacker" not in questions.kinds(search, step):
            continue
        about_queens += 1
        question, truth, _ = questions.case(search, step, "attacker")
        square = question.say.values["col"], question.say.values["row"]
        queens = [queen for queen in scene_of(run[step]).queens if attacks(queen, square)]
        assert truth.squares == queens[:1]
        if event["type"] == "try":
            by = trace[step + 1].get("by")
            assert truth.squares == ([(by["col"], by["row"])] if by else [])
        else:
            assert len(queens) == 1
            assert square != (event.get("col"), event.get("row"))  # which the frame would explain
    assert about_queens > 50


def test_only_the_kinds_that_fit_a_step_are_offered():
    assert questions.kinds(FOUR, 0) == ["move", "call"]
    assert questions.kinds(FOUR, 6) == ["move", "cross", "call", "attacker"]
    assert questions.kinds(plan(4, "iterative"), 9) == ["move", "attacker"]
    assert questions.kinds(FOUR, 81) == questions.kinds(plan(4, "permutations"), 3) == []
