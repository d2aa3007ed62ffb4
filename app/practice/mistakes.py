"""Why a student's answer is not what the search does, without giving the right one away."""

from functools import lru_cache

from ..search.board import Search
from ..search.events import Backtrack, DeadEnd, Reject
from ..search.scene import Say, say
from ..search.squares import Square, along, bit, bits, flipped, squares_of
from ..search.strategies import STRATEGIES
from ..timeline.frames import scene_of
from .questions import (
    Case,
    Question,
    QuestionKind,
    attackers,
    case,
    in_own_words,
    is_right,
    ruled_out,
    say_attacked,
    square_of,
    tried_before,
)

Answer = tuple[Square, ...]


def explain(search: Search, question: Question, answer: Answer) -> Say | None:
    """None if the answer is right."""
    why = _diagnose(search, question.step, question.kind, bits(search.n, answer))
    return why and in_own_words(search, why)


def mistake_kind(search: Search, question: Question, answer: Answer) -> str | None:
    """The key of a short label that all mistakes of this kind share. None if it is right."""
    why = _diagnose(search, question.step, question.kind, bits(search.n, answer))
    return why.keys[0].replace("wrong.", "mistake_kind.") if why else None


@lru_cache(10_000)
def _diagnose(search: Search, step: int, kind: QuestionKind, chosen: int) -> Say | None:
    """The squares come as bits, so that a long answer takes little room in the cache."""
    asked, answer = case(search, step, kind), tuple(squares_of(search.n, chosen))
    if is_right(asked.truth, answer):
        return None
    diagnose = {"move": _move, "cross": _cross, "call": _call, "attacker": _attacker}[kind]
    return diagnose(search, asked, answer)


def _line_of(search: Search, square: Square) -> int:
    """The column whose call tries this square, or the row in a search by rows."""
    return flipped(square, STRATEGIES[search.algo].by_rows)[0]


def _move(search: Search, asked: Case, answer: Answer) -> Say:
    scene = scene_of(asked.way[0])
    due = next((_line_of(search, square) for square in asked.truth.squares), None)
    if not answer:
        return say("wrong.not_stuck", line=due)
    col, row = square = answer[0]
    if square in scene.queens:
        return say("wrong.occupied")
    if queens := attackers(scene, square):
        return say_attacked("wrong.attacked", square, queens[0])
    if scene.tried & bit(search.n, col, row):
        return say("wrong.tried", col=col, row=row)
    if due is None:
        return say("wrong.stuck")
    return say("wrong.order" if _line_of(search, square) == due else "wrong.column", line=due)


def _cross(search: Search, asked: Case, answer: Answer) -> Say:
    known = asked.truth
    rule = known.say.keys[1]
    for col, row in answer:
        if (col, row) not in known.squares + known.ignored:
            return Say(["wrong.off_line", rule], known.say.values | {"c": col, "r": row})
    missing = set(known.squares) - set(answer)
    return Say(["wrong.missing", rule], known.say.values | {"missing": len(missing)})


def _call(search: Search, asked: Case, answer: Answer) -> Say:
    if not asked.truth.squares:
        return say("wrong.call_after_end")
    if not answer:
        return say("wrong.call_not_over")
    *before, trying = asked.way
    strategy = STRATEGIES[search.algo]
    line, position = flipped(answer[0], strategy.by_rows)
    due_line, due_position = flipped(square_of(trying), strategy.by_rows)
    if line == due_line:
        if position > due_position:
            return say("wrong.call_skips", line=line)
        if position <= tried_before(search, trying):
            return say("wrong.call_restarts", line=line)
        return say("wrong.call_crossed", col=answer[0][0], row=answer[0][1])
    if line in (col for col, _ in search.given):
        return say("wrong.call_given", line=line)
    if line not in trying.board.empty_columns:
        return say("wrong.call_waits", line=line)
    returning = {event.col for _, event, _ in before if isinstance(event, DeadEnd)} | {
        _line_of(search, square_of(moment))
        for moment in before
        if isinstance(moment.event, Backtrack | Reject)
    }
    return say("wrong.call_returns" if line in returning else "wrong.call_not_made", line=line)


def _attacker(search: Search, asked: Case, answer: Answer) -> Say:
    now = asked.way[0]
    col, row = square = ruled_out(search, now)
    if not answer:
        return say("wrong.not_safe", col=col, row=row)
    c, r = queen = answer[0]
    if queen not in scene_of(now).queens:
        return say("wrong.no_queen", c=c, r=r)
    if along(queen, square):
        return say("wrong.not_first", c=c, r=r)
    return say("wrong.no_attack", c=c, r=r, rows=abs(row - r), cols=abs(col - c))
