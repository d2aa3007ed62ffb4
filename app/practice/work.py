"""A student's answers in the quiz or in Be the algorithm, and what follows from them.

A record holds nothing but the answers. They are graded here, so no browser's score is believed.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ..refusal import Refusal
from ..search.board import Search
from ..search.scene import Say
from ..search.squares import Square
from ..search.strategies import LARGEST_SEED, plan
from ..search.strategy import LARGEST_N, Moment
from ..timeline.frames import Frame, frame
from ..timeline.waiting import pause
from .mistakes import Answer, explain, mistake_kind
from .questions import Case, Question, Truth, case, ending_after, read_answer
from .quiz import quiz

# The page stops recording at either limit. N = 8 takes about 550 answers with 600 squares.
MOST_ANSWERS = 1_500
MOST_SQUARES = 5_000
LATEST_START = 100_000
STUCK_AFTER = 3  # wrong answers in a row
MOST_REVIEWED = 20

Squares = Annotated[list[Square], Meta(max_length=LARGEST_N**2)]
Seed = Annotated[int, Meta(ge=0, le=LARGEST_SEED)]


class _Answers(Struct, frozen=True, kw_only=True, tag_field="task"):
    n: int
    answers: Annotated[list[Squares], Meta(max_length=MOST_ANSWERS)]


class QuizWork(_Answers, frozen=True, kw_only=True, tag="quiz"):
    """One answer for each question so far."""

    seed: Seed


class ExerciseWork(_Answers, frozen=True, kw_only=True, tag="be"):
    """Every try from one step on. A wrong one is followed by another at the same move."""

    start: Annotated[int, Meta(ge=0, le=LATEST_START)] = 0


Work = QuizWork | ExerciseWork


class Standing(Struct, frozen=True):
    right: int  # at the first try
    answered: int  # questions or moves, however many tries each took
    total: int | None  # None in the exercise, whose end is too far to look for on a large board
    finished: bool  # an exercise that left out its first steps never is
    stuck: bool
    mistakes: dict[str, int]  # by `mistake_kind`


class Mistake(Struct, frozen=True):
    number: int  # of the question or the move
    question: Question
    frame: Frame
    picks: list[Square]
    truth: Truth
    why: Say


class Review(Struct, frozen=True):
    n: int
    question: Question | None  # the one to answer next
    frame: Frame
    mistakes: list[Mistake]  # the latest, in order


def standing(work: Work) -> Standing:
    tries, coming, _ = _replay(work)
    answered = tries[-1].number if tries else 0
    wrong = [each for each in tries if each.mistake]
    is_whole = isinstance(work, QuizWork) or work.start == 0
    latest = [each.mistake for each in tries[-STUCK_AFTER:]]
    return Standing(
        right=answered - len({each.number for each in wrong}),
        answered=answered,
        total=len(quiz(work.n, work.seed)) if isinstance(work, QuizWork) else None,
        finished=not coming and is_whole,
        stuck=bool(coming) and len(latest) == STUCK_AFTER and all(latest),
        mistakes=dict(Counter(each.mistake for each in wrong if each.mistake)),
    )


def review(work: Work) -> Review:
    tries, coming, shown = _replay(work)
    search, wrong = plan(work.n), [each for each in tries if each.mistake]
    mistakes = [
        Mistake(number, asked.question, frame(asked.way[0]), list(answer), asked.truth, why)
        for number, asked, answer, _ in wrong[-MOST_REVIEWED:]
        if (why := explain(search, asked.question, answer))
    ]
    return Review(work.n, coming.question if coming else None, frame(shown), mistakes)


class _Try(NamedTuple):
    number: int
    asked: Case
    answer: Answer
    mistake: str | None


def _replay(work: Work) -> tuple[list[_Try], Case | None, Moment]:
    """The graded answers, the question that comes next, and the moment on the student's screen."""
    search = plan(work.n)
    if sum(map(len, work.answers[:-1])) >= MOST_SQUARES:
        raise Refusal("bad_work")
    is_quiz = isinstance(work, QuizWork)
    cases = (
        iter(quiz(work.n, work.seed)) if isinstance(work, QuizWork) else _moves(search, work.start)
    )
    tries: list[_Try] = []
    number, coming = 1, next(cases, None)
    for squares in work.answers:
        if not coming:
            raise Refusal("bad_work")
        pause()
        tries.append(_graded(search, number, coming, squares))
        if is_quiz or not tries[-1].mistake:
            number, coming = number + 1, next(cases, None)
    if coming:
        return tries, coming, coming.way[0]
    last = tries[-1].asked
    ending = None if is_quiz else ending_after(search, last.truth.step)
    return tries, None, ending or last.way[0]


def _graded(search: Search, number: int, asked: Case, squares: list[Square]) -> _Try:
    if sorted(squares) == asked.truth.squares:  # most are, and a class sends them again and again
        return _Try(number, asked, tuple(squares), None)
    answer = read_answer(search.n, asked.question, squares, asked.truth)
    return _Try(number, asked, answer, mistake_kind(search, asked.question, answer))


def _moves(search: Search, start: int) -> Iterator[Case]:
    """The questions of the exercise, up to the next solution or the search's end."""
    known, step = _moves_so_far(search, start), start
    for number in count():
        if number not in known:
            asked = case(search, step, None)
            known[number] = asked, bool(ending_after(search, asked.truth.step))
        asked, is_last = known[number]
        yield asked
        if is_last:
            return
        step = asked.truth.step


@lru_cache(4)
def _moves_so_far(search: Search, start: int) -> dict[int, tuple[Case, bool]]:
    """A class replays one exercise all lesson, and a look-up here is the cheapest way to a move."""
    return {}
