"""What a teacher can do. Each action makes a new room from the last, and stores nothing."""

from collections.abc import Mapping
from time import time
from typing import Any

from msgspec.structs import replace

from ..practice import questions
from ..refusal import Refusal
from ..search.strategies import algo_named
from ..timeline.seek import LARGEST_STEP
from .records import Asked, Room, Screen, Setup
from .state import frame_at
from .tasks import tasks_named

MOST_QUESTIONS = 500


def steered(before: Screen, changes: Mapping[str, Any]) -> Screen:
    """The screen with some fields changed, and with the others made to fit them."""
    fields: dict[str, Any] = {**changes, "recall": before.recall + bool(changes.get("recall"))}
    for name in ("algo", "rival"):
        if fields.get(name) is not None:
            fields[name] = algo_named(fields[name])
    screen = replace(before, **fields)
    if (screen.n, screen.algo) != (before.n, before.algo):
        screen = replace(screen, given=fields.get("given", ()), seed=fields.get("seed"))
    search = screen.search
    step = fields.get("step", before.step if search == before.search else 0)
    reached = frame_at(search, min(step, LARGEST_STEP))["step"]
    return replace(screen, given=search.given, step=reached)


def steer(room: Room, changes: Mapping[str, Any]) -> Room:
    old, new = _running(room).screen, steered(room.screen, changes)
    stays = (old.search, old.step, old.view) == (new.search, new.step, new.view)
    return replace(room, screen=new, asked=room.asked if stays else None)


def ask(room: Room, kind: questions.QuestionKind | None) -> Room:
    if _running(room).open_question:
        raise Refusal("question_open")
    if room.questions >= MOST_QUESTIONS:
        raise Refusal("too_many_questions", most=MOST_QUESTIONS)
    screen = replace(room.screen, view="watch", playing=False)
    question = questions.ask(screen.search, screen.step, kind)
    truth = questions.truth(screen.search, question)
    asked = Asked(
        room.questions + 1, int(time()), screen.n, screen.algo, question, truth, given=screen.given
    )
    return replace(room, screen=screen, questions=asked.id, asked=asked)


def reveal(room: Room) -> Room:
    if not (asked := _running(room).asked):
        raise Refusal("no_question")
    return replace(room, asked=replace(asked, revealed=True))


def close(room: Room) -> Room:
    return replace(_running(room), asked=None)


def end(room: Room) -> Room:
    return replace(room, screen=replace(room.screen, playing=False), asked=None, ended=True)


def set_up(setup: Setup, names: bool | None, homework: list[str], collecting: bool | None) -> Setup:
    """What is None stays as it is, except that setting homework starts its collection."""
    return Setup(
        names=setup.names if names is None else names,
        homework=tuple(task.name for task in tasks_named([*setup.homework, *homework])),
        collecting=setup.collecting or bool(homework) if collecting is None else collecting,
    )


def _running(room: Room) -> Room:
    if room.ended:
        raise Refusal("class_ended")
    return room
