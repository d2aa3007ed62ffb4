"""Consecutive frames of a run: the answer to `steps`."""

from typing import TypedDict

from ..search.board import Search
from ..search.squares import Square, squares_of
from .computed import ComputedRun
from .frames import Frame
from .run import Run


class Position(TypedDict):
    queens: list[Square]
    marks: list[Square]  # the squares that are crossed out


class Batch(TypedDict):
    board: Position
    frame: Frame
    events: list[Frame]
    total: int | None


def batch_of(run: Run, after: int, count: int, with_program: bool = False) -> Batch:
    here, *events = run.frames("steps", after, count, with_program)
    scene, total = here["scene"], run.totals_if_quick()
    marks = squares_of(run.n, int(scene.get("marks", "0"), 16))
    return {
        "board": {"queens": list(scene.get("queens", [])), "marks": marks},
        "frame": here,
        "events": events,
        "total": total.steps if total else None,
    }


def batch(search: Search, after: int, count: int, with_program: bool = False) -> Batch:
    return batch_of(ComputedRun(search), after, count, with_program)
