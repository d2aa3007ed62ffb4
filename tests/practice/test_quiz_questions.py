from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest

from app.practice.questions import is_right
from app.practice.quiz import quiz
from app.search.strategies import LARGEST_SEED
from app.timeline.frames import scene_of


def quizzes(n):
    chance = Random(n)
    seeds = [1, *(chance.randint(0, LARGEST_SEED) for _ in range(400 if n < 7 else 15))]
    return [quiz(n, seed) for seed in seeds]


def habits(asked):
    """The answers of someone who looks at the board and does not follow the search."""
    queens = scene_of(asked.way[0]).queens
    col, row = queens[-1] if queens else (0, 0)
    return {
        "no square": [],
        "the last queen": [(col, row)],
        "the last queen but one": list(queens[-2:-1]) or None,
        "the first queen": list(queens[:1]) or None,
        "below the first queen": [(c, r + 1) for c, r in queens[:1]] or None,
        "a knight's move on": [(c + 1, r + 2) for c, r in queens[-1:]] or None,
        "below the last queen": [(col, row + 1)],
        "the top of the next column": [(col + 1, 1)],
    }


@pytest.mark.parametrize("n", range(4, 33))
def test_no_fixed_answer_scores_over_a_quarter(n):
    for cases in quizzes(n):
        kinds = Counter(each.question.kind for each in cases)
        assert kinds == {"move": 2, "cross": 2, "call": 2, "attacker": 2}
        # Any other answer of one square is right nowhere, and a longer one only for crosses.
        for answer in [[], *(each.truth.squares for each in cases)]:
            taken = (each for each in cases if not answer or set(answer) - set(each.truth.ignored))
            assert sum(is_right(each.truth, answer) for each in taken) <= 2


@pytest.mark.parametrize("n", [4, 5, 6, 8, 16, 32])
def test_no_habit_is_right_twice(n):
    for cases in quizzes(n):
        hits = Counter(
            name
            for each in cases
            for name, answer in habits(each).items()
            if answer == each.truth.squares
        )
        assert max(hits.values(), default=0) <= 1, hits


@pytest.mark.parametrize("n", [4, 5, 6])
def test_the_best_fixed_answer_for_each_kind_averages_under_a_third(n):
    asked = [each for cases in quizzes(n) for each in cases]
    answers = [[], *([square] for square in product(range(1, n + 1), repeat=2))]
    best = sum(
        max(
            sum(each.truth.squares == answer for each in asked if each.question.kind == kind)
            for answer in answers
        )
        for kind in ("move", "cross", "call", "attacker")
    )
    assert best < len(asked) / 3


@pytest.mark.parametrize("n", [4, 6, 32])
def test_no_answer_shows_the_next_question(n):
    for cases in quizzes(n):
        assert all(one.truth.step < other.question.step for one, other in pairwise(cases))


@pytest.mark.parametrize("n", [1, 2, 3])
def test_the_smallest_boards_have_a_shorter_quiz(n):
    assert 1 <= len(quiz(n, 1)) < 8


def test_a_quiz_link_keeps_its_questions():
    asked = [(each.question.step, each.question.kind) for each in quiz(6, 1)]
    assert asked == [
        (68, "move"),
        (86, "call"),
        (169, "cross"),
        (214, "cross"),
        (281, "move"),
        (457, "attacker"),
        (519, "attacker"),
        (524, "call"),
    ]
    assert quiz(6, 2) != quiz(6, 1)
