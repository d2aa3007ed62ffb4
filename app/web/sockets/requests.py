"""Socket requests: a typed body in, an acknowledgement out, and every failure as `{error}`."""

import logging
from functools import partial

import flask
import msgspec
from flask_socketio import SocketIO

from ...api.packing import deflated
from ...api.requests import Requests, describe
from ...refusal import Refusal
from .connection import Connection

# Bytes up to which an answer is sent whole. The limit for a class's requests is above the size of
# any state, so that a welcome is never overtaken by the states that follow it.
_WHOLE, _WHOLE_FOR_CLASS = 4_000, 32_000


def connection() -> Connection:
    """The socket whose request is being answered."""
    found: Connection = flask.request.environ["queenstep.connection"]
    return found


def attach(socketio: SocketIO, general: Requests, for_class: Requests) -> None:
    def connect(_auth: object = None) -> None:
        sid = flask.request.sid  # type: ignore[attr-defined]
        emit = partial(socketio.server.emit, to=sid, ignore_queue=True)
        environ = flask.request.environ
        environ["queenstep.connection"] = Connection(sid, environ["queenstep.peer"], emit)

    def disconnect(_reason: object = None) -> None:
        connection().close()

    def unknown(name: object, *_: object) -> object:
        return {"error": describe(Refusal("unknown_request", value=ascii(name)[:40]))}

    socketio.on_event("connect", connect)
    socketio.on_event("disconnect", disconnect)
    socketio.server.on("*", unknown)
    for group in (general, for_class):
        for name in group:
            socketio.on_event(name, partial(_acknowledge, group, name, group is for_class))


def _acknowledge(group: Requests, name: str, is_for_class: bool, *arguments: object) -> object:
    try:
        return _answer(group, name, is_for_class, *_body_and_ticket(arguments))
    except Refusal as refusal:
        return {"error": describe(refusal)}
    except Exception:
        logging.getLogger(__name__).exception("A request failed")
        return {"error": describe(Refusal("internal"))}


def _body_and_ticket(arguments: tuple[object, ...]) -> tuple[object, int | None]:
    """A client that can take a long answer in parts sends a number to label them with."""
    match arguments:
        case [body]:
            return body, None
        case [body, int(ticket)]:
            return body, ticket
    return arguments, None  # which is no object, and so is refused as a body


def _answer(
    group: Requests, name: str, is_for_class: bool, sent: object, ticket: int | None
) -> object:
    socket = connection()
    socket.admit()
    body = group.read(name, sent)
    with socket.lanes.job(body.lane) as job:
        with socket.working_for_class(job) if is_for_class else socket.working(job):
            # Encoded here, so that Socket.IO does not search every field for binary data.
            answer = msgspec.json.encode(group[name](body))
            if ticket is None or len(answer) <= (_WHOLE_FOR_CLASS if is_for_class else _WHOLE):
                return msgspec.Raw(answer)
            text = deflated(answer, level=4)  # a quick level, as someone is waiting
        socket.parts.send(ticket, text, job)
        return None
