"""Moments as they are sent: an event's own fields, and all that the browser needs to draw it."""

from functools import cache
from typing import Any, NotRequired, TypedDict, cast

from msgspec import structs, to_builtins

from ..search.events import Counts, Kind
from ..search.scene import Say, Scene, Stage, Tone
from ..search.squares import Square
from ..search.strategies import STRATEGIES
from ..search.strategy import Moment
from .program import Program

_SETS = ("marks", "tried", "fresh", "cleared", "dimmed", "lit")


class PackedCounts(TypedDict):
    steps: int
    moves: int
    placements: int
    backtracks: int
    dead_ends: int
    solutions: int
    work: int


class PackedScene(TypedDict):
    """A `Scene` whose sets of squares are in hexadecimal, as JSON's numbers are too short."""

    say: Say
    queens: NotRequired[list[Square]]
    marks: NotRequired[str]
    tried: NotRequired[str]
    fresh: NotRequired[str]
    cleared: NotRequired[str]
    dimmed: NotRequired[str]
    lit: NotRequired[str]
    tone: NotRequired[Tone]
    ghost: NotRequired[Square]
    lines: NotRequired[list[tuple[Square, Square]]]
    labels: NotRequired[list[tuple[int, int, int]]]
    stage: NotRequired[Stage]


class Frame(TypedDict):
    """One step. It also has its event's own fields, which are for scripts and not for the page."""

    step: int
    type: str
    counts: PackedCounts
    raises: list[Kind]  # the counts that this step adds to
    scene: PackedScene
    program: NotRequired[Program]


def event_fields(moment: Moment) -> dict[str, Any]:
    return {"step": moment.counts.steps, "type": moment.event.type, **structs.asdict(moment.event)}


def scene_of(moment: Moment) -> Scene:
    return STRATEGIES[moment.board.search.algo].draw(moment)


def packed(scene: Scene) -> PackedScene:
    fields = to_builtins(scene)
    return cast(
        PackedScene, fields | {name: f"{fields[name]:x}" for name in _SETS if name in fields}
    )


def packed_counts(counts: Counts) -> PackedCounts:
    return cast(PackedCounts, counts._asdict())


@cache
def _raised(adds: Counts) -> list[str]:
    return [kind for kind, by in zip(adds._fields, adds, strict=True) if by]


def frame(moment: Moment, program: Program | None = None) -> Frame:
    strategy = STRATEGIES[moment.board.search.algo]
    fields = event_fields(moment) | {
        "counts": packed_counts(moment.counts),
        "raises": _raised(strategy.weigh(moment.event)),
        "scene": packed(scene_of(moment)),
    }
    if program:
        fields["program"] = program
    return cast(Frame, fields)
