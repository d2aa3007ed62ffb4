from random import Random

import pytest
from msgspec import json

from app.api import requests
from app.practice import work
from app.practice.quiz import quiz
from app.practice.work import ExerciseWork, QuizWork, Standing, review, standing
from app.search.strategies import plan
from app.search.walk import walk
from app.timeline.frames import scene_of


def right_answers(n, most=10_000):
    """Be the algorithm up to its first solution, read off the search's own steps."""
    answers = []
    for moment in walk(plan(n)):
        event = moment.event
        if event.type in ("solution", "done") or len(answers) == most:
            break
        if event.type.startswith("mark"):
            fresh = scene_of(moment).fresh
            answers.append([(c, r) for c, r in event.cells if fresh >> (c - 1) * n + r - 1 & 1])
        elif event.type != "dead_end":
            answers.append([(event.col, event.row)] if event.type == "place" else [])
    return answers


@pytest.mark.parametrize("n", [1, 2, 3, 4, 6, 8])
def test_a_faultless_exercise_is_finished_by_its_last_answer(n):
    answers = right_answers(n)
    count = len(answers)
    assert standing(ExerciseWork(n=n, answers=answers)) == Standing(
        count, count, None, True, False, {}
    )
    assert not standing(ExerciseWork(n=n, answers=answers[:-1])).finished
    assert review(ExerciseWork(n=n, answers=answers)).frame["type"] in ("solution", "done")
    assert len(json.encode(answers)) < 6_000


def test_three_wrong_tries_are_one_move_lost_and_a_student_who_is_stuck():
    answers = [*right_answers(4, 4), [(2, 4)], [(2, 2)], [(2, 1)]]
    assert not standing(ExerciseWork(n=4, answers=answers[:-1])).stuck
    mistakes = {"mistake_kind.order": 1, "mistake_kind.attacked": 2}
    assert standing(ExerciseWork(n=4, answers=answers)) == Standing(
        4, 5, None, False, True, mistakes
    )
    seen = review(ExerciseWork(n=4, answers=answers))
    assert (seen.question.step, seen.frame["step"]) == (4, 4)
    assert [(each.number, each.picks) for each in seen.mistakes] == [(5, at) for at in answers[4:]]
    assert standing(ExerciseWork(n=4, answers=[*answers, [(2, 3)]])) == Standing(
        4, 5, None, False, False, mistakes
    )


def test_skipping_to_the_last_move_does_not_finish_the_exercise():
    skipped = standing(ExerciseWork(n=4, start=34, answers=[[(4, 3)]]))
    assert (skipped.right, skipped.answered, skipped.finished) == (1, 1, False)


def test_a_quiz_is_graded_from_its_answers():
    answers = [each.truth.squares for each in quiz(6, 7)]
    assert standing(QuizWork(n=6, seed=7, answers=[])) == Standing(0, 0, 8, False, False, {})
    assert standing(QuizWork(n=6, seed=7, answers=answers)) == Standing(8, 8, 8, True, False, {})
    wrong = [[] if squares else [(1, 1)] for squares in answers]
    assert standing(QuizWork(n=6, seed=7, answers=wrong[:3])).stuck
    mixed = QuizWork(n=6, seed=7, answers=answers[:5] + wrong[5:])
    ended = standing(mixed)
    assert (ended.right, ended.finished, ended.stuck) == (5, True, False)
    assert [each.number for each in review(mixed).mistakes] == [6, 7, 8]
    assert review(mixed).question is None


@pytest.mark.parametrize(
    ("record", "code"),
    [
        ({"task": "quiz", "n": 6, "seed": 1, "answers": [[]] * 9}, "bad_work"),
        ({"task": "quiz", "n": 6, "seed": -1, "answers": []}, "bad_request"),
        ({"task": "quiz", "n": 6, "seed": 1, "answers": [True]}, "bad_request"),
        ({"task": "be", "n": 4, "answers": [*right_answers(4), []]}, "bad_work"),
        ({"task": "be", "n": 4, "answers": [[[1, 1]] * 1000] * 6}, "bad_work"),
        ({"task": "be", "n": 4, "answers": [[]] * (work.MOST_ANSWERS + 1)}, "bad_request"),
        ({"task": "be", "n": 4, "answers": [[[0, 10**15]]]}, "off_board"),
        ({"task": "be", "n": 4, "answers": [[[1, 1], [1, 2]]]}, "one_square"),
        ({"task": "be", "n": 4, "start": 81, "answers": []}, "search_over"),
        ({"task": "be", "n": 32, "start": 10**12, "answers": []}, "bad_request"),
        ({"task": "be", "n": 33, "answers": []}, "bad_n"),
    ],
)
def test_an_impossible_record_is_refused(record, code):
    assert requests.answer("review", {"work": record})["error"]["code"] == code


def test_mistakes_anywhere_cost_exactly_their_moves():
    chance = Random(1)
    for n in [4, 5, 6, 12, 32] * 4:
        answers, slips = [], []
        moves = right_answers(n, chance.randint(1, 120))
        for squares in moves:
            slips.append(chance.choice([0, 0, 0, 1, 4]))
            answers += [[] if squares else [(1, 1)]] * slips[-1]
            answers.append(chance.sample(squares, len(squares)))
        found = standing(ExerciseWork(n=n, answers=answers))
        assert (found.right, found.answered) == (slips.count(0), len(moves))
        assert sum(found.mistakes.values()) == sum(slips)
