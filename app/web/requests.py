"""Socket requests: a typed body in, an acknowledgement out, and every failure as `{error}`."""

import logging
from collections.abc import Callable
from functools import partial

import flask
import msgspec
from flask_socketio import SocketIO

from ..api.requests import Requests, describe
from ..refusal import Refusal
from .connection import Connection


def connection() -> Connection:
    """The socket whose request is being answered."""
    found: Connection = flask.request.environ["queenstep.connection"]
    return found


def attach(socketio: SocketIO, at_once: Requests, in_order: Requests) -> None:
    def connect(_auth: object = None) -> None:
        sid = flask.request.sid  # type: ignore[attr-defined]
        emit = partial(socketio.emit, to=sid, ignore_queue=True)
        environ = flask.request.environ
        environ["queenstep.connection"] = Connection(sid, environ["queenstep.peer"], emit)

    def disconnect(_reason: object = None) -> None:
        connection().close()

    def unknown(name: object, *_: object) -> object:
        return {"error": describe(Refusal("unknown_request", value=ascii(name)[:40]))}

    socketio.on_event("connect", connect)
    socketio.on_event("disconnect", disconnect)
    socketio.server.on("*", unknown)
    for group in (at_once, in_order):
        for name in group:
            socketio.on_event(name, _answering(group, name, group is in_order))


def _answering(group: Requests, name: str, in_order: bool) -> Callable[..., object]:
    def answer(*args: object) -> object:
        try:
            connection().admit()
            body = group.read(name, args[0] if len(args) == 1 else args)
            with connection().working(body.lane, in_order):
                # Encoded here, so that Socket.IO does not search every field for binary data.
                return msgspec.Raw(msgspec.json.encode(group[name](body)))
        except Refusal as refusal:
            return {"error": describe(refusal)}
        except Exception:
            logging.getLogger(__name__).exception("A request failed")
            return {"error": describe(Refusal("internal"))}

    return answer
