"""Requests from the Try it view, and questions asked without a class."""

from typing import TypedDict

from ..practice import free_play, questions, work
from ..practice.mistakes import explain
from ..practice.questions import Question, QuestionKind, Truth
from ..practice.quiz import quiz
from ..practice.typed_boards import read_board
from ..practice.work import Seed, Squares, Work
from ..refusal import Refusal
from ..search.board import Search
from ..search.scene import Say
from ..search.squares import Square
from ..search.strategies import DEFAULT_ALGO, STRATEGIES, algo_named, on_board, plan
from ..timeline.frames import Frame, PackedScene, frame, packed
from .requests import Body, Requests
from .searches import At, Number

requests = Requests()


class Position(Body, kw_only=True):
    n: int
    queens: Squares

    @property
    def checked(self) -> list[Square]:
        if len(on_board(plan(self.n).n, self.queens)) > free_play.MOST_QUEENS:
            raise Refusal("too_many_queens", most=free_play.MOST_QUEENS)
        return list(dict.fromkeys(self.queens))


class Inspected(TypedDict):
    scene: PackedScene


@requests.on("inspect")
def inspect(body: Position) -> Inspected:
    return {"scene": packed(free_play.inspect(body.n, body.checked))}


class Complete(Position, kw_only=True):
    want: free_play.Want


@requests.on("complete")
def complete(body: Complete) -> free_play.Advice:
    return free_play.advise(body.n, body.checked, body.want)


class TypedBoard(Body, kw_only=True):
    n: int
    text: str
    algo: str = DEFAULT_ALGO  # which says whether a list goes by columns or by rows


class TypedQueens(TypedDict):
    queens: list[Square]
    say: Say


@requests.on("read")
def read(body: TypedBoard) -> TypedQueens:
    by_rows = STRATEGIES[algo_named(body.algo)].by_rows
    queens, how = read_board(plan(body.n).n, body.text, by_rows)
    return {"queens": queens, "say": how}


class Asking(At, kw_only=True):
    kind: QuestionKind | None = None


class Posed(TypedDict):
    question: Question
    frame: Frame


def _posed(asked: questions.Case) -> Posed:
    return {"question": asked.question, "frame": frame(asked.way[0])}


@requests.on("question")
def question(body: Asking) -> Posed:
    return _posed(questions.case(body.search, body.step, body.kind))


class Kinds(TypedDict):
    kinds: list[QuestionKind]


@requests.on("kinds")
def kinds(body: At) -> Kinds:
    return {"kinds": questions.kinds(body.search, body.step)}


class Reveal(Asking, kw_only=True):
    squares: Squares = []


class Graded(TypedDict):
    truth: Truth
    right: bool
    why: Say | None


def _graded(search: Search, step: int, kind: QuestionKind | None, squares: Squares) -> Graded:
    asked, truth, _ = questions.case(search, step, kind)
    why = explain(search, asked, questions.read_answer(search.n, asked, squares, truth))
    return {"truth": truth, "right": not why, "why": why}


@requests.on("reveal")
def reveal(body: Reveal) -> Graded:
    return _graded(body.search, body.step, body.kind, body.squares)


class Attempt(Body, kw_only=True):
    n: int
    step: Number
    squares: Squares


class GradedAttempt(Graded):
    ending: Frame | None  # the solution or the search's end, if one of them comes next


@requests.on("check")
def check(body: Attempt) -> GradedAttempt:
    search = plan(body.n)
    graded = _graded(search, body.step, None, body.squares)
    ending = questions.ending_after(search, graded["truth"].step)
    return {**graded, "ending": ending and frame(ending)}


class Quiz(Body, kw_only=True):
    n: int
    seed: Seed


class QuizQuestions(TypedDict):
    questions: list[Posed]


@requests.on("quiz")
def quiz_questions(body: Quiz) -> QuizQuestions:
    return {"questions": [_posed(each) for each in quiz(body.n, body.seed)]}


class Worked(Body, kw_only=True):
    work: Work


@requests.on("review")
def review(body: Worked) -> work.Review:
    return work.review(body.work)
