"""Requests from the Try it view, and questions asked without a class."""

from typing import Annotated, Literal

from msgspec import Meta

from ..practice import free_play, questions
from ..practice.mistakes import explain
from ..practice.questions import QuestionKind
from ..practice.typed_boards import read_board
from ..refusal import Refusal
from ..search.events import Done, Solution
from ..search.scene import say
from ..search.squares import Square
from ..search.strategies import LARGEST_SEED, on_board, plan
from ..search.strategy import LARGEST_N
from ..timeline.frames import frame, packed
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


@requests.on("inspect")
def inspect(body: Position) -> object:
    return {"scene": packed(free_play.inspect(body.n, body.checked))}


class Complete(Position, kw_only=True):
    want: Literal["possible", "count", "hint"]


@requests.on("complete")
def complete(body: Complete) -> object:
    n, queens = body.n, body.checked
    further = free_play.completion(n, queens)
    if further is None:
        return {"possible": False, "count": 0, "say": free_play.why_impossible(queens)}
    if body.want == "count":
        count = free_play.count_completions(n, queens)
        return {"possible": True, "count": count, "say": say("free.ways", count=count)}
    if body.want == "hint" and further:
        col, row = further[0]
        return {"possible": True, "hint": further[0], "say": say("free.hint", col=col, row=row)}
    return {"possible": True, "say": say("free.possible")}


class TypedBoard(Body, kw_only=True):
    n: int
    text: str


@requests.on("read")
def read(body: TypedBoard) -> object:
    queens, how = read_board(plan(body.n).n, body.text)
    return {"queens": queens, "say": how}


class Asking(At, kw_only=True):
    kind: QuestionKind | None = None


@requests.on("question")
def question(body: Asking) -> object:
    asked = questions.ask(body.search, body.step, body.kind)
    return {"question": asked, "frame": frame(seek(body.search, body.step))}


class Reveal(Asking, kw_only=True):
    squares: Squares = []


@requests.on("reveal")
def reveal(body: Reveal) -> object:
    truth = questions.truth(body.search, questions.ask(body.search, body.step, body.kind))
    return {"truth": truth, "right": questions.is_right(truth, body.squares)}


class Attempt(Body, kw_only=True):
    n: int
    step: Number
    squares: Squares


@requests.on("check")
def check(body: Attempt) -> object:
    search = plan(body.n)
    asked = questions.ask(search, body.step)
    answer, truth = (
        questions.read_answer(body.n, asked, body.squares),
        questions.truth(search, asked),
    )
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


@requests.on("quiz")
def quiz(body: Quiz) -> object:
    return {"steps": questions.quiz(plan(body.n), body.seed)}
