"""Requests that start, join, steer and answer a live class."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from ...api.requests import Body
from ...classroom import actions
from ...classroom.classes import ClassSummary
from ...classroom.records import Mode, Room, Screen, Setup, View
from ...classroom.state import ClassState
from ...practice.questions import QuestionKind
from ...search.squares import Square
from ...search.strategies import LARGEST_SEED
from ...search.strategy import LARGEST_N
from ...timeline.seek import LARGEST_STEP
from ..sockets.requests import connection
from .access import (
    Acknowledged,
    Member,
    Teaching,
    Text,
    class_service,
    found_room,
    member_of,
    network,
    on,
    own_room,
)
from .audience import Roll


class ScreenFields(Body, kw_only=True):
    view: View | UnsetType = UNSET
    n: int | UnsetType = UNSET
    algo: Text | UnsetType = UNSET
    step: Annotated[int, Meta(ge=0)] | UnsetType = UNSET
    playing: bool | UnsetType = UNSET
    speed: Annotated[float, Meta(gt=0, le=LARGEST_STEP)] | UnsetType = UNSET
    seed: int | UnsetType | None = UNSET
    given: Annotated[tuple[Square, ...], Meta(max_length=LARGEST_N)] | UnsetType = UNSET
    mode: Mode | UnsetType = UNSET
    quiz: Annotated[int, Meta(ge=0, le=LARGEST_SEED)] | UnsetType = UNSET
    rival: Text | UnsetType | None = UNSET
    work: Annotated[int, Meta(ge=0, le=LARGEST_STEP)] | UnsetType = UNSET
    solution: Annotated[int, Meta(ge=1, le=LARGEST_STEP)] | UnsetType = UNSET
    grouped: bool | UnsetType = UNSET
    recall: bool | UnsetType = UNSET

    @property
    def sent(self) -> dict[str, Any]:
        fields = ((name, getattr(self, name)) for name in Screen.__struct_fields__)
        return {name: value for name, value in fields if value is not UNSET}


class Create(ScreenFields, kw_only=True):
    n: int
    algo: Text
    # A secret that the sender makes up, so that sending this again does not start a second class.
    attempt: Annotated[str, Meta(min_length=24, max_length=200)] | None = None


class Entered(Struct):
    code: str
    state: ClassState
    retention_days: int


class Created(Entered):
    key: str


@on("class:create")
def create(body: Create) -> Created:
    service = class_service()
    service.door.allow_new_class(network())
    room, key = service.classes.create(body.sent, body.attempt)
    service.door.note_teacher(room.code, network())
    _enter(room, None)
    return Created(*_entered(room), key)


class Join(Body, kw_only=True):
    code: Text
    member: Member | None = None
    key: Text | None = None


class Welcome(Entered):
    answer: tuple[Square, ...] | None  # this member's, to the question shown
    roll: Roll | UnsetType = UNSET  # for the teacher


@on("class:join")
def join(body: Join) -> Welcome:
    service = class_service()
    if body.key is None:
        room, member = found_room(body.code), member_of(body.member)
    else:
        room, member = own_room(body.code, body.key), None
    _enter(room, member)
    # Read again, since a change just before this socket entered was not announced to it.
    room = service.classes.reload(room.code)
    if not member:
        return Welcome(*_entered(room), None, service.audience.roll(room))
    answer = service.classes.answer_of(room, member)
    return Welcome(*_entered(room), answer.squares if answer else None)


@on("class:leave")
def leave(body: Body) -> Acknowledged:
    class_service().audience.leave(connection().sid)
    connection().is_teaching = False
    return Acknowledged()


class Answering(Body, kw_only=True):
    code: Text
    member: Member
    question: int
    # An empty list answers that there is no such square, and None withdraws the answer.
    squares: Annotated[list[Square], Meta(max_length=LARGEST_N**2)] | None
    name: str | None = None


class StoredAnswer(Struct):
    squares: tuple[Square, ...] | None


@on("class:answer")
def answer(body: Answering) -> StoredAnswer:
    room, member = found_room(body.code), member_of(body.member)
    _enter(room, member)  # an answer given offline arrives before its page has rejoined
    stored = class_service().classes.answer(
        room, body.question, member, body.squares, body.name or ""
    )
    return StoredAnswer(stored.squares if stored else None)


class Steer(ScreenFields, kw_only=True):
    code: Text
    key: Text = ""


class Asking(Teaching, kw_only=True):
    kind: QuestionKind | None = None


class Changed(Struct):
    state: ClassState


@on("class:set")
def steer(body: Steer) -> Changed:
    return _act(body, lambda room: actions.steer(room, body.sent))


@on("class:ask")
def ask(body: Asking) -> Changed:
    return _act(body, lambda room: actions.ask(room, body.kind))


@on("class:reveal")
def reveal(body: Teaching) -> Changed:
    return _act(body, actions.reveal)


@on("class:close")
def close(body: Teaching) -> Changed:
    return _act(body, actions.close)


@on("class:end")
def end(body: Teaching) -> Changed:
    return _act(body, actions.end)


class SettingUp(Teaching, kw_only=True):
    names: bool | None = None
    homework: list[Text] = []  # is added to what was set before, whose links go on working
    collecting: bool | None = None


class SetUp(Changed):
    setup: Setup


@on("class:setup")
def set_up(body: SettingUp) -> SetUp:
    service = class_service()
    room = service.classes.change(
        own_room(body.code, body.key),
        set_up=lambda setup: actions.set_up(setup, body.names, body.homework, body.collecting),
    )
    return SetUp(service.audience.announce(room), service.classes.store.setup(room.code))


@on("class:summary")
def summary(body: Teaching) -> ClassSummary:
    return class_service().classes.summary(own_room(body.code, body.key))


@on("class:delete")
def delete(body: Teaching) -> Acknowledged:
    class_service().classes.store.delete(own_room(body.code, body.key).code)
    return Acknowledged()


def _enter(room: Room, member: str | None) -> None:
    audience = class_service().audience
    connection().on_close = audience.leave
    audience.enter(connection().sid, room, member)
    connection().is_teaching = member is None


def _entered(room: Room) -> tuple[str, ClassState, int]:
    classes = class_service().classes
    return room.code, classes.state(room), classes.retention_days


def _act(body: Steer | Teaching, action: Callable[[Room], Room]) -> Changed:
    service = class_service()
    room = service.classes.change(own_room(body.code, body.key), action)
    return Changed(service.audience.announce(room))
