"""Why a student's move is not the one that the search makes, without giving that one away."""

from ..search.board import Search
from ..search.events import Place
from ..search.scene import Say, Scene, say, say_clash
from ..search.squares import Square, along, bit, squares_of
from ..timeline.frames import scene_of
from .questions import Question, deciding_moments


def explain(search: Search, question: Question, answer: tuple[Square, ...]) -> Say:
    now, deciding = deciding_moments(search, question)
    scene = scene_of(now)
    if question.kind == "cross":
        return _wrong_crosses(search.n, scene, scene_of(deciding), answer)
    event = deciding.event
    due = event.col if isinstance(event, Place) else None
    if not answer:
        return say("wrong.not_stuck", col=due)
    col, row = square = answer[0]
    if square in scene.queens:
        return say("wrong.occupied")
    for queen in scene.queens:
        if line := along(queen, square):
            return say_clash("wrong.attacked", square, queen, line)
    if scene.tried & bit(search.n, col, row):
        return say("wrong.tried", col=col, row=row)
    if due is None:
        return say("wrong.stuck")
    return say("wrong.order" if col == due else "wrong.column", col=due)


def _wrong_crosses(n: int, before: Scene, after: Scene, answer: tuple[Square, ...]) -> Say:
    rule = after.say.keys[1]
    for col, row in answer:
        if not bit(n, col, row) & (before.marks | after.fresh):
            return Say(["wrong.off_line", rule], after.say.values | {"c": col, "r": row})
    missing = set(squares_of(n, after.fresh)) - set(answer)
    return Say(["wrong.missing", rule], after.say.values | {"count": len(missing)})
