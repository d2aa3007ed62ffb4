"""Questions about what a search does next. The answers come from running it."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from msgspec import Struct

from ..refusal import Refusal
from ..search.board import Search
from ..search.events import Backtrack, Cross, Done, Place
from ..search.scene import Say, say
from ..search.squares import Square, squares_of
from ..search.strategies import STRATEGIES, on_board
from ..search.strategy import Moment
from ..timeline.frames import scene_of
from ..timeline.seek import OPENING, moments

QuestionKind = Literal["move", "cross"]
QUIZ_LENGTH = 8


class Question(Struct, frozen=True):
    """Gives nothing away. A `move` is answered with one square or none, a `cross` with any."""

    step: int
    kind: QuestionKind
    say: Say


class Truth(Struct, frozen=True):
    step: int  # at which it happens
    squares: list[Square]
    ignored: list[Square]  # crossed out earlier, so they count neither way
    say: Say


def ask(search: Search, step: int, kind: QuestionKind | None = None) -> Question:
    """The question at a step: about crosses if they come next, unless `move` is asked for."""
    if not STRATEGIES[search.algo].backtracks:
        raise Refusal("nothing_to_predict")
    _, *ahead = moments(search, "steps", step, 1)
    if not ahead:
        raise Refusal("search_over")
    event = ahead[0].event
    if isinstance(event, Cross) and kind != "move":
        return Question(
            step, "cross", say(f"ask.{event.type}", "ask.cross_how", col=event.col, row=event.row)
        )
    if kind == "cross":
        raise Refusal("no_crosses_next")
    return Question(step, "move", say("ask.move", "ask.move_how"))


def truth(search: Search, question: Question) -> Truth:
    now, deciding = deciding_moments(search, question)
    scene, event = scene_of(deciding), deciding.event
    if question.kind == "cross":
        earlier = squares_of(search.n, scene_of(now).marks)
        return Truth(deciding.counts.steps, squares_of(search.n, scene.fresh), earlier, scene.say)
    squares = [(event.col, event.row)] if isinstance(event, Place) else []
    return Truth(deciding.counts.steps, squares, [], scene.say)


def deciding_moments(search: Search, question: Question) -> tuple[Moment, Moment]:
    """The moment of the question, and the one that answers it."""
    ahead = moments(search, "steps", question.step, OPENING)
    deciders = (Cross,) if question.kind == "cross" else (Place, Backtrack, Done)
    return next(ahead), next(each for each in ahead if isinstance(each.event, deciders))


def read_answer(
    n: int, question: Question, squares: Iterable[Square], known: Truth
) -> tuple[Square, ...]:
    """The squares of an answer, or a refusal if they are no answer to this question.

    The page refuses each tap on an earlier cross. Beside a new square, one counts neither way.
    With nothing beside it, it would pass for the answer that nothing is crossed out.
    """
    answer = on_board(n, squares)
    if question.kind == "move" and len(answer) > 1:
        raise Refusal("one_square")
    if answer and set(answer) <= set(known.ignored):
        col, row = answer[0]
        raise Refusal("already_crossed", col=col, row=row)
    return answer


def is_right(known: Truth, answer: Iterable[Square]) -> bool:
    return set(answer) - set(known.ignored) == set(known.squares)


def quiz(search: Search, seed: int) -> list[int]:
    """Steps to ask at, the same for everyone with this seed: a few more moves than crosses."""
    chance = Random(seed)
    run = list(moments(search, "steps", 0, 600))
    about_crosses: dict[bool, list[int]] = {False: [], True: []}
    for step, following in enumerate(run[1:]):
        if isinstance(following.event, Cross | Place | Backtrack):
            about_crosses[isinstance(following.event, Cross)].append(step)
    # Only random() is promised to repeat in every Python release, and homework links depend on it.
    moves, crosses = (
        sorted(steps, key=lambda _: chance.random()) for steps in about_crosses.values()
    )
    chosen = crosses[: QUIZ_LENGTH // 2 - 1]
    return sorted(chosen + moves[: QUIZ_LENGTH - len(chosen)])
