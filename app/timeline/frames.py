"""Moments as they are sent: an event's own fields, and all that the browser needs to draw it."""

from typing import Any

from msgspec import structs, to_builtins

from ..search.scene import Scene
from ..search.strategies import STRATEGIES
from ..search.strategy import Moment

Frame = dict[str, Any]
_SETS = ("marks", "tried", "fresh", "cleared", "dimmed", "lit")


def event_fields(moment: Moment) -> Frame:
    return {"step": moment.counts.steps, "type": moment.event.type, **structs.asdict(moment.event)}


def scene_of(moment: Moment) -> Scene:
    return STRATEGIES[moment.board.search.algo].draw(moment)


def packed(scene: Scene) -> dict[str, Any]:
    """Sets of squares travel in hexadecimal, as JSON's numbers are too short for them."""
    fields: dict[str, Any] = to_builtins(scene)
    return fields | {name: f"{fields[name]:x}" for name in _SETS if name in fields}


def frame(moment: Moment, with_program: bool = False) -> Frame:
    strategy = STRATEGIES[moment.board.search.algo]
    adds = strategy.weigh(moment.event)
    fields = event_fields(moment) | {
        "counts": moment.counts._asdict(),
        "raises": [kind for kind, by in zip(adds._fields, adds, strict=True) if by],
        "scene": packed(scene_of(moment)),
    }
    if with_program and strategy.program:
        fields["program"] = strategy.program(moment)
    return fields
