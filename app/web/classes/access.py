"""What every request of a class begins with: finding the class, and knowing who is asking."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, TypeVar

import flask
from msgspec import Meta, Struct

from ...api.requests import Body, Requests
from ...classroom.codes import digest
from ...classroom.records import Room
from ...classroom.store import DamagedStore
from ...refusal import Refusal
from ..laptop.sharing import is_owner
from ..limits import network_of
from ..sockets.requests import connection
from .service import ClassService

_B = TypeVar("_B", bound=Body)
_A = TypeVar("_A")

requests = Requests()


def on(name: str) -> Callable[[Callable[[_B], _A]], Callable[[_B], _A]]:
    """Like `requests.on`, but a fault of the store is also told to whoever can mend it."""

    def register(handler: Callable[[_B], _A]) -> Callable[[_B], _A]:
        @wraps(handler)
        def handle(body: _B) -> _A:
            try:
                return handler(body)
            except Refusal as refusal:
                if refusal.code.startswith("storage_"):
                    class_service().log_fault(refusal)
                # A damaged store cannot check a key, so the laptop's own browser is trusted.
                as_teacher = name == "class:create" or getattr(body, "key", None)
                if isinstance(refusal, DamagedStore) and as_teacher and is_owner():
                    raise refusal.for_owner() from None
                raise

        return requests.on(name)(handle)

    return register


Text = Annotated[str, Meta(max_length=200)]
Member = Annotated[str, Meta(min_length=1, max_length=64)]


class Teaching(Body, kw_only=True):
    code: Text
    key: Text = ""


class Acknowledged(Struct):
    """The answer to a request that has nothing to report."""


def class_service() -> ClassService:
    service: ClassService = flask.current_app.extensions["classes"]
    return service


def network() -> str:
    return network_of(flask.request.environ)


def found_room(code: str, key: str = "") -> Room:
    """Every code is looked up here, so that no request is a way round the limit on guesses."""
    service, sid = class_service(), connection().sid
    room = service.classes.find(code)
    if room and (service.audience.is_in(sid, room.code) or room.has_key(key)):
        return room
    if key and not room and service.classes.has_expired_with(code, key):
        raise Refusal("no_class", expired=True)  # the date may be wrong, so the page keeps its key
    return service.door.admit(room, sid, network())


def own_room(code: str, key: str) -> Room:
    if not (room := found_room(code, key)).has_key(key):
        raise Refusal("not_teacher")
    class_service().door.note_teacher(room.code, network())
    return room


def member_of(named: str | None) -> str:
    """A socket keeps to one member, or else it could fill a class with made-up students."""
    socket = connection()
    socket.member = socket.member or named
    if named and named != socket.member:
        raise Refusal("bad_request", reason="a connection keeps the `member` that it first gave")
    return digest(socket.member or socket.sid)
