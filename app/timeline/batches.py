"""A run of consecutive frames: the answer to `steps`."""

from typing import TypedDict

from ..search.board import Search
from ..search.squares import Square, squares_of
from .frames import Frame, frame, scene_of
from .seek import moments, totals_if_quick


class Position(TypedDict):
    queens: list[Square]
    marks: list[Square]  # the squares that are crossed out


class Batch(TypedDict):
    board: Position
    frame: Frame
    events: list[Frame]
    total: int | None


def batch(search: Search, after: int, count: int, with_program: bool = False) -> Batch:
    run = moments(search, "steps", after, count)
    here = next(run)
    scene = scene_of(here)
    events = [frame(moment, with_program) for moment in run]
    total = totals_if_quick(search)
    return {
        "board": {"queens": list(scene.queens), "marks": squares_of(search.n, scene.marks)},
        "frame": frame(here, with_program),
        "events": events,
        "total": total.steps if total else None,
    }
