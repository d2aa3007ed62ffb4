"""Requests of a live class. Each socket's are carried out in the order sent."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, TypeVar

import flask
from msgspec import UNSET, Meta, Struct, UnsetType

from ...api.requests import Body, Requests
from ...classroom import actions, results
from ...classroom.classes import ClassSummary
from ...classroom.codes import digest
from ...classroom.records import Mode, Room, Screen, View
from ...classroom.state import ClassState
from ...classroom.store import DamagedStore
from ...practice.questions import QuestionKind
from ...refusal import Refusal
from ...search.squares import Square
from ...search.strategies import LARGEST_SEED
from ...search.strategy import LARGEST_N
from ...timeline.seek import LARGEST_STEP
from ...translations import DEFAULT, LANGUAGES
from ..laptop.sharing import is_owner
from ..limits import network_of
from ..sockets.requests import connection
from .audience import Roll
from .service import ClassService

_B = TypeVar("_B", bound=Body)
_A = TypeVar("_A")

requests = Requests()


def _on(name: str) -> Callable[[Callable[[_B], _A]], Callable[[_B], _A]]:
    """Like `requests.on`, but a fault of the store is also told to whoever can mend it."""

    def register(handler: Callable[[_B], _A]) -> Callable[[_B], _A]:
        @wraps(handler)
        def handle(body: _B) -> _A:
            try:
                return handler(body)
            except Refusal as refusal:
                if refusal.code.startswith("storage_"):
                    _service().log_fault(refusal)
                # A damaged store cannot check a key, so the laptop's own browser is trusted.
                as_teacher = isinstance(body, Create) or getattr(body, "key", None)
                if isinstance(refusal, DamagedStore) and as_teacher and is_owner():
                    raise refusal.for_owner() from None
                raise

        return requests.on(name)(handle)

    return register


Text = Annotated[str, Meta(max_length=200)]
Member = Annotated[str, Meta(min_length=1, max_length=64)]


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


@_on("class:create")
def create(body: Create) -> Created:
    service = _service()
    service.door.allow_new_class(_network())
    room, key = service.classes.create(body.sent, body.attempt)
    service.door.note_teacher(room.code, _network())
    _enter(room, None)
    return Created(*_entered(room), key)


class Join(Body, kw_only=True):
    code: Text
    member: Member | None = None
    key: Text | None = None


class Welcome(Entered):
    answer: tuple[Square, ...] | None  # this member's, to the question shown
    roll: Roll | UnsetType = UNSET  # for the teacher


@_on("class:join")
def join(body: Join) -> Welcome:
    service = _service()
    if body.key is None:
        room, member = _room(body.code), _member(body.member)
    else:
        room, member = _own_room(body.code, body.key), None
    _enter(room, member)
    # Read again, since a change just before this socket entered was not announced to it.
    room = service.classes.reload(room.code)
    if not member:
        return Welcome(*_entered(room), None, service.audience.roll(room))
    answer = service.classes.answer_of(room, member)
    return Welcome(*_entered(room), answer.squares if answer else None)


class Acknowledged(Struct):
    """The answer to a request that has nothing to report."""


@_on("class:leave")
def leave(body: Body) -> Acknowledged:
    _service().audience.leave(connection().sid)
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


@_on("class:answer")
def answer(body: Answering) -> StoredAnswer:
    room, member = _room(body.code), _member(body.member)
    _enter(room, member)  # an answer given offline arrives before its page has rejoined
    stored = _service().classes.answer(room, body.question, member, body.squares, body.name or "")
    return StoredAnswer(stored.squares if stored else None)


class Steer(ScreenFields, kw_only=True):
    code: Text
    key: Text = ""


class Teaching(Body, kw_only=True):
    code: Text
    key: Text = ""


class Asking(Teaching, kw_only=True):
    kind: QuestionKind | None = None


class Changed(Struct):
    state: ClassState


@_on("class:set")
def steer(body: Steer) -> Changed:
    return _act(body, lambda room: actions.steer(room, body.sent))


@_on("class:ask")
def ask(body: Asking) -> Changed:
    return _act(body, lambda room: actions.ask(room, body.kind))


@_on("class:reveal")
def reveal(body: Teaching) -> Changed:
    return _act(body, actions.reveal)


@_on("class:close")
def close(body: Teaching) -> Changed:
    return _act(body, actions.close)


@_on("class:end")
def end(body: Teaching) -> Changed:
    return _act(body, actions.end)


class Results(Teaching, kw_only=True):
    lang: str = DEFAULT


class ResultsFile(Struct):
    csv: str
    filename: str


@_on("class:results")
def download(body: Results) -> ResultsFile:
    room = _own_room(body.code, body.key)
    if body.lang not in LANGUAGES:
        raise Refusal("bad_choice", name="lang", value=body.lang[:40], allowed=", ".join(LANGUAGES))
    csv = results.as_csv(room, _service().classes.store, body.lang)
    return ResultsFile(csv, results.filename(room))


@_on("class:summary")
def summary(body: Teaching) -> ClassSummary:
    return _service().classes.summary(_own_room(body.code, body.key))


@_on("class:delete")
def delete(body: Teaching) -> Acknowledged:
    _service().classes.store.delete(_own_room(body.code, body.key).code)
    return Acknowledged()


def _service() -> ClassService:
    service: ClassService = flask.current_app.extensions["classes"]
    return service


def _network() -> str:
    return network_of(flask.request.environ)


def _room(code: str, key: str = "") -> Room:
    """Every code is looked up here, so that no request is a way round the limit on guesses."""
    service, sid = _service(), connection().sid
    room = service.classes.find(code)
    if room and (service.audience.is_in(sid, room.code) or room.has_key(key)):
        return room
    if key and not room and service.classes.has_expired_with(code, key):
        raise Refusal("no_class", expired=True)  # the date may be wrong, so the page keeps its key
    return service.door.admit(room, sid, _network())


def _own_room(code: str, key: str) -> Room:
    if not (room := _room(code, key)).has_key(key):
        raise Refusal("not_teacher")
    _service().door.note_teacher(room.code, _network())
    return room


def _member(named: str | None) -> str:
    """A socket keeps to one member, or else it could fill a class with made-up students."""
    socket = connection()
    socket.member = socket.member or named
    if named and named != socket.member:
        raise Refusal("bad_request", reason="a connection keeps the `member` that it first gave")
    return digest(socket.member or socket.sid)


def _enter(room: Room, member: str | None) -> None:
    audience = _service().audience
    connection().on_close = audience.leave
    audience.enter(connection().sid, room, member)
    connection().is_teaching = member is None


def _entered(room: Room) -> tuple[str, ClassState, int]:
    classes = _service().classes
    return room.code, classes.state(room), classes.retention_days


def _act(body: Steer | Teaching, action: Callable[[Room], Room]) -> Changed:
    service = _service()
    room = service.classes.change(_own_room(body.code, body.key), action)
    return Changed(service.audience.announce(room))
