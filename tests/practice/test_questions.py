import pytest

from app.api import requests
from app.practice import questions
from app.practice.mistakes import explain
from app.refusal import Refusal
from app.search.strategies import plan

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
