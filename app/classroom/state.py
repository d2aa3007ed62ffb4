"""A room as everyone in it may see it. Fields are named one by one, so no secret slips out."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from msgspec import structs, to_builtins

from ..practice.questions import Truth, is_right
from ..search.board import Search
from ..timeline.frames import Frame, frame
from ..timeline.seek import seek, totals_if_quick
from .records import Answer, Asked, Room
from .store import Store

State = dict[str, Any]


@lru_cache(64)
def frame_at(search: Search, step: int) -> Frame:
    return frame(seek(search, step))


def state_of(room: Room, store: Store) -> State:
    search = room.screen.search
    totals = totals_if_quick(search)
    state: State = to_builtins(
        structs.asdict(room.screen)
        | {
            "seq": room.seq,
            "ended": room.ended,
            "frame": frame_at(search, room.screen.step),
            "total": totals and totals.steps,
            "question": room.asked and _question(room.code, room.asked, store),
        }
    )
    return state


def _question(code: str, asked: Asked, store: Store) -> dict[str, object]:
    # The write that reveals also stops the answers, so those read afterwards are all there are.
    reveal = None
    if asked.revealed:
        reveal = _figures(asked.truth, store.answers(code, asked.id).values())
    return {"id": asked.id, **structs.asdict(asked.question), "reveal": reveal}


def _figures(truth: Truth, answers: Collection[Answer]) -> dict[str, object]:
    ignored = set(truth.ignored)
    counted = [set(answer.squares) - ignored for answer in answers]
    heat = Counter(square for squares in counted for square in squares)
    return {
        "truth": truth,
        "heat": sorted((*square, count) for square, count in heat.items()),
        "none": sum(not squares for squares in counted),
        "answered": len(answers),
        "right": sum(is_right(truth, squares) for squares in counted),
    }
