"""Requests from the Try it view, and questions asked without a class."""

from typing import Annotated, TypedDict

from msgspec import Meta

from ..practice import free_play, questions
from ..practice.mistakes import explain
from ..practice.questions import Question, QuestionKind, Truth
from ..practice.typed_boards import read_board
from ..refusal import Refusal
from ..search.events import Done, Solution
from ..search.scene import Say
from ..search.squares import Square
from ..search.strategies import DEFAULT_ALGO, LARGEST_SEED, STRATEGIES, algo_named, on_board, plan
from ..search.strategy import LARGEST_N
from ..timeline.frames import Frame, PackedScene, frame, packed
from ..timeline.seek import seek
from .requests import Body, Requests
from .searches import At, Number

requests = Requests()

Squares = Annotated[list[Square], Meta(max_length=LARGEST_N**2)]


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


@requests.on("question")
def question(body: Asking) -> Posed:
    asked = questions.ask(body.search, body.step, body.kind)
    return {"question": asked, "frame": frame(seek(body.search, body.step))}


class Reveal(Asking, kw_only=True):
    squares: Squares = []


class Marked(TypedDict):
    truth: Truth
    right: bool


@requests.on("reveal")
def reveal(body: Reveal) -> Marked:
    asked = questions.ask(body.search, body.step, body.kind)
    truth = questions.truth(body.search, asked)
    answer = questions.read_answer(body.search.n, asked, body.squares, truth)
    return {"truth": truth, "right": questions.is_right(truth, answer)}


class Attempt(Body, kw_only=True):
    n: int
    step: Number
    squares: Squares


class MarkedAttempt(Marked):
    ending: Frame | None  # the solution or the search's end, if one of them comes next
    why: Say | None


@requests.on("check")
def check(body: Attempt) -> MarkedAttempt:
    search = plan(body.n)
    asked = questions.ask(search, body.step)
    truth = questions.truth(search, asked)
    answer = questions.read_answer(body.n, asked, body.squares, truth)
    right = questions.is_right(truth, answer)
    following = seek(search, truth.step + 1)
    return {
        "right": right,
        "truth": truth,
        "ending": frame(following) if isinstance(following.event, Solution | Done) else None,
        "why": None if right else explain(search, asked, answer),
    }


class Quiz(Body, kw_only=True):
    n: int
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]


class QuizSteps(TypedDict):
    steps: list[int]


@requests.on("quiz")
def quiz(body: Quiz) -> QuizSteps:
    return {"steps": questions.quiz(plan(body.n), body.seed)}
