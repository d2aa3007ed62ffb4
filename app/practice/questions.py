"""Questions about a search, which are all answered with squares. The answers come from running it.

move      where the next queen goes, or no square if one is lifted first
cross     every square that the next step crosses out
call      the next square to be tried: its column names the call, and its row is where that goes on
attacker  the queen that rules out a square, which the question's sentence names
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from ..refusal import Refusal
from ..search.board import Board, Search
from ..search.events import Backtrack, Cross, Done, Place, Solution
from ..search.scene import Say, Scene, say, say_clash
from ..search.squares import Square, along, bit, flipped, squares_of
from ..search.strategies import STRATEGIES, on_board
from ..search.strategy import Moment
from ..timeline.frames import scene_of
from ..timeline.seek import OPENING, moments, seek
from ..timeline.waiting import shared
from ..translations import DEFAULT, catalog

QuestionKind = Literal["move", "cross", "call", "attacker"]
_STRAIGHT = ("row", "column")


class Question(Struct, frozen=True):
    """Gives nothing away. A `cross` is answered with any squares, the others with one or none."""

    step: int
    kind: QuestionKind
    say: Say


class Truth(Struct, frozen=True):
    step: int  # at which it happens
    squares: list[Square]
    ignored: list[Square]  # crossed out earlier, so they count neither way
    say: Say


class Case(NamedTuple):
    """A question, its answer, and the moments from the one to the other."""

    question: Question
    truth: Truth
    way: list[Moment]


def ask(search: Search, step: int, kind: QuestionKind | None = None) -> Question:
    return case(search, step, kind).question


def truth(search: Search, question: Question) -> Truth:
    return case(search, question.step, question.kind).truth


@shared(4_000)
def case(search: Search, step: int, kind: QuestionKind | None) -> Case:
    """With no kind, it is about crosses if they come next, and otherwise about the next move."""
    if not STRATEGIES[search.algo].backtracks:
        raise Refusal("nothing_to_predict")
    ahead = moments(search, "steps", step, OPENING)
    now = next(ahead)
    if isinstance(now.event, Done):
        raise Refusal("search_over")
    following = next(ahead)
    kind = kind or ("cross" if isinstance(following.event, Cross) else "move")
    way = [now, following]
    while not _decides(kind, way):
        way.append(next(ahead))
    words, known = _POSERS[kind](search, way)
    return Case(Question(step, kind, in_own_words(search, words)), known, way)


def kinds(search: Search, step: int) -> list[QuestionKind]:
    """The kinds of question that can be asked at a step."""
    possible = []
    for kind in get_args(QuestionKind):
        with suppress(Refusal):
            possible.append(ask(search, step, kind).kind)
    return possible


@shared(4_000)
def ending_after(search: Search, step: int) -> Moment | None:
    """The solution or the search's end, if one of them is the next step."""
    following = seek(search, step + 1)
    return following if isinstance(following.event, Solution | Done) else None


def read_answer(
    n: int, question: Question, squares: Iterable[Square], known: Truth
) -> tuple[Square, ...]:
    """The squares of an answer, or a refusal if they are no answer to this question.

    The page refuses each tap on an earlier cross. Beside a new square, one counts neither way.
    With nothing beside it, it would pass for the answer that nothing is crossed out.
    """
    answer = on_board(n, squares)
    if question.kind != "cross" and len(answer) > 1:
        raise Refusal("one_square")
    if answer and set(answer) <= set(known.ignored):
        col, row = answer[0]
        raise Refusal("already_crossed", col=col, row=row)
    return answer


def is_right(known: Truth, answer: Iterable[Square]) -> bool:
    return set(answer) - set(known.ignored) == set(known.squares)


def in_own_words(search: Search, words: Say) -> Say:
    """Where a sentence is untrue of a strategy, it has its own: `ask.call_rows` for `ask.call`."""
    own = {key: f"{key}_{search.algo}" for key in words.keys}
    return Say([own[key] if own[key] in catalog(DEFAULT) else key for key in own], words.values)


def square_of(moment: Moment) -> Square:
    """The square of an event that has one."""
    return moment.event.col, moment.event.row  # type: ignore[attr-defined]


def attackers(scene: Scene, square: Square) -> list[Square]:
    """In the order placed, which is the order in which every search meets them."""
    return [queen for queen in scene.queens if along(queen, square)]


def say_attacked(lead: str, square: Square, queen: Square) -> Say:
    line = along(queen, square)
    assert line
    return say_clash(lead, square, queen, line)


def ruled_out(search: Search, now: Moment) -> Square:
    """The square to ask about: the one on trial, or else one that a single queen attacks."""
    scene = scene_of(now)
    if scene.queens and _is_trial(search, now):
        return square_of(now)
    if len(scene.queens) > 1:
        for choices in _attacked_once(search, scene):
            # A queen in the same row is found at a glance, so diagonals are asked about first.
            slanted = [at for at in choices if along(attackers(scene, at)[0], at) not in _STRAIGHT]
            if choices := slanted or choices:
                return choices[now.counts.steps % len(choices)]
    raise Refusal("no_attacker")


def _attacked_once(search: Search, scene: Scene) -> Iterator[list[Square]]:
    """Such squares for each empty line in turn, but none that this very step is about."""
    strategy, span = STRATEGIES[search.algo], range(1, search.n + 1)
    filled = {flipped(queen, strategy.by_rows)[0] for queen in scene.queens}
    shown = ~0 if strategy.tests_squares else scene.marks & ~scene.fresh
    for line in (line for line in span if line not in filled):
        squares = (flipped((line, position), strategy.by_rows) for position in span)
        yield [
            square
            for square in squares
            if shown & bit(search.n, *square)
            and square != scene.ghost
            and len(attackers(scene, square)) == 1
        ]


def _is_trial(search: Search, moment: Moment) -> bool:
    tries = STRATEGIES[search.algo].weigh(moment.event).work
    return bool(tries) and not isinstance(moment.event, Place)


def _decides(kind: QuestionKind, way: list[Moment]) -> bool:
    now, last = way[0], way[-1]
    if kind == "move":
        return isinstance(last.event, Place | Backtrack | Done)
    return kind != "call" or last.counts.work > now.counts.work or isinstance(last.event, Done)


def _move(search: Search, way: list[Moment]) -> tuple[Say, Truth]:
    last = way[-1]
    squares = [square_of(last)] if isinstance(last.event, Place) else []
    words = say("ask.move", "ask.move_how")
    return words, Truth(last.counts.steps, squares, [], scene_of(last).say)


def _cross(search: Search, way: list[Moment]) -> tuple[Say, Truth]:
    now, last = way
    if not isinstance(event := last.event, Cross):
        raise Refusal("no_crosses_next")
    scene = scene_of(last)
    fresh, earlier = _listed(search.n, scene.fresh), _listed(search.n, scene_of(now).marks)
    words = say(f"ask.{event.type}", "ask.cross_how", col=event.col, row=event.row)
    return words, Truth(last.counts.steps, fresh, earlier, scene.say)


def _listed(n: int, mask: int) -> list[Square]:
    """Every cached answer points to the same squares, as a large board has hundreds crossed out."""
    return [square for at, square in enumerate(_all_squares(n)) if mask >> at & 1]


@cache
def _all_squares(n: int) -> list[Square]:
    return squares_of(n, (1 << n * n) - 1)


def _call(search: Search, way: list[Moment]) -> tuple[Say, Truth]:
    strategy, last = STRATEGIES[search.algo], way[-1]
    if not strategy.call_label(Board.start(search)):
        raise Refusal("no_calls")
    words = say("ask.call", "ask.call_how")
    if isinstance(last.event, Done):
        return words, Truth(last.counts.steps, [], [], scene_of(last).say)
    col, row = square_of(last)
    if not tried_before(search, last):
        keys = ["truth.call_starts"]
    elif any(isinstance(moment.event, Backtrack) for moment in way):
        keys = ["truth.call_returned", "truth.call_goes_on"]
    else:
        keys = ["truth.call_goes_on"]
    why = say(*keys, call=strategy.call_label(last.board), col=col, row=row)
    return words, Truth(last.counts.steps, [(col, row)], [], in_own_words(search, why))


def tried_before(search: Search, trying: Moment) -> int:
    """The position in its line that a call tried before this one, or 0 if this is its first."""
    strategy = STRATEGIES[search.algo]
    line, position = flipped(square_of(trying), strategy.by_rows)
    if strategy.tests_squares:
        return position - 1
    return max((row for row in trying.board.open_rows(line) if row < position), default=0)


def _attacker(search: Search, way: list[Moment]) -> tuple[Say, Truth]:
    now, following = way
    col, row = square = ruled_out(search, now)
    first = attackers(scene_of(now), square)[:1]
    why = (
        say_attacked("wrong.attacked", square, first[0])
        if first
        else say("truth.safe", col=col, row=row)
    )
    step = (following if _is_trial(search, now) else now).counts.steps
    return say("ask.attacker", "ask.attacker_how", col=col, row=row), Truth(step, first, [], why)


_POSERS: dict[QuestionKind, Callable[[Search, list[Moment]], tuple[Say, Truth]]] = {
    "move": _move,
    "cross": _cross,
    "call": _call,
    "attacker": _attacker,
}
