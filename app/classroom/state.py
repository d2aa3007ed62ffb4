"""A room as everyone in it may see it. Fields are named one by one, so no secret slips out."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from msgspec import Struct, structs

from ..practice.questions import Question, Truth, is_right
from ..search.board import Search
from ..timeline.frames import Frame, frame
from ..timeline.seek import seek, totals_if_quick
from .records import Answer, Asked, Room, Screen
from .store import Store
from .stored_questions import reworded


class Reveal(Struct, frozen=True):
    truth: Truth
    heat: list[tuple[int, int, int]]  # column, row, and how many chose that square
    none: int  # how many answered that there is no such square
    answered: int
    right: int


class ClassQuestion(Question, frozen=True):
    id: int
    reveal: Reveal | None


class ClassState(Screen, frozen=True, kw_only=True):
    seq: int
    ended: bool
    names: bool  # whether students are asked for one
    frame: Frame
    total: int | None
    question: ClassQuestion | None


@lru_cache(64)
def frame_at(search: Search, step: int) -> Frame:
    return frame(seek(search, step))


def state_of(room: Room, store: Store) -> ClassState:
    search = room.screen.search
    totals = totals_if_quick(search)
    return ClassState(
        **structs.asdict(room.screen),
        seq=room.seq,
        ended=room.ended,
        names=store.setup(room.code).names,
        frame=frame_at(search, room.screen.step),
        total=totals.steps if totals else None,
        question=_question(room.code, reworded(room.asked, search), store) if room.asked else None,
    )


def _question(code: str, asked: Asked, store: Store) -> ClassQuestion:
    # The write that reveals also stops the answers, so those read afterwards are all there are.
    reveal = None
    if asked.revealed:
        reveal = figures(asked.truth, store.answers(code, asked.id).values())
    return ClassQuestion(**structs.asdict(asked.question), id=asked.id, reveal=reveal)


def figures(truth: Truth, answers: Collection[Answer]) -> Reveal:
    ignored = set(truth.ignored)
    heat = Counter(square for answer in answers for square in set(answer.squares) - ignored)
    return Reveal(
        truth,
        heat=sorted((*square, count) for square, count in heat.items()),
        none=sum(not answer.squares for answer in answers),
        answered=len(answers),
        right=sum(is_right(truth, answer.squares) for answer in answers),
    )
