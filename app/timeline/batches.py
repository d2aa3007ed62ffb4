"""A run of consecutive frames: the answer to `steps`."""

from typing import Any

from ..search.board import Search
from ..search.squares import squares_of
from .frames import frame, scene_of
from .seek import moments, totals_if_quick


def batch(search: Search, after: int, count: int, with_program: bool = False) -> dict[str, Any]:
    run = moments(search, "steps", after, count)
    here = next(run)
    scene = scene_of(here)
    events = [frame(moment, with_program) for moment in run]
    total = totals_if_quick(search)
    return {
        "board": {"queens": scene.queens, "marks": squares_of(search.n, scene.marks)},
        "frame": frame(here, with_program),
        "events": events,
        "total": total.steps if total else None,
    }
