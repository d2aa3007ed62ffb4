"""Socket requests: a typed body in, an acknowledgement out, and every failure as `{error}`."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar, get_type_hints

import flask
import msgspec
from flask_socketio import SocketIO

from ..refusal import Refusal
from ..translations import DEFAULT, sentence
from .connection import Connection


class Body(msgspec.Struct, kw_only=True):
    # A later request in the same lane cancels this one.
    lane: Annotated[str, msgspec.Meta(max_length=40)] | None = None


Handler = Callable[[Any], object]
_H = TypeVar("_H", bound=Handler)


class Requests(dict[str, Handler]):
    """A module's handlers by name. Each takes one argument, `body`, whose type is its schema."""

    def __init__(self, in_order: bool = False) -> None:
        super().__init__()
        self.in_order = in_order  # whether each of a socket's requests waits for the one before

    def on(self, name: str) -> Callable[[_H], _H]:
        def register(handler: _H) -> _H:
            self[name] = handler
            return handler

        return register


def connection() -> Connection:
    """The socket whose request is being answered."""
    found: Connection = flask.request.environ["queenstep.connection"]
    return found


def describe(refusal: Refusal) -> dict[str, object]:
    """In English for scripts, and with its values so that a page can say it in any language."""
    message = sentence(DEFAULT, f"error.{refusal.code}", **refusal.values)
    return {"code": refusal.code, "message": message, "values": refusal.values}


def attach(socketio: SocketIO, *groups: Requests) -> None:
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
    for group in groups:
        for name, handler in group.items():
            schema = get_type_hints(handler)["body"]
            socketio.on_event(name, _answering(handler, schema, group.in_order))


def _answering(handler: Handler, schema: type[Body], in_order: bool) -> Callable[..., object]:
    decoder = msgspec.json.Decoder(schema)

    def answer(*args: object) -> object:
        try:
            connection().admit()
            body = _read(decoder, args)
            with connection().working(body.lane, in_order):
                # Encoded here, so that Socket.IO does not search every field for binary data.
                return msgspec.Raw(msgspec.json.encode(handler(body)))
        except Refusal as refusal:
            return {"error": describe(refusal)}
        except Exception:
            logging.getLogger(__name__).exception("A request failed")
            return {"error": describe(Refusal("internal"))}

    return answer


def _read(decoder: "msgspec.json.Decoder[Body]", args: tuple[object, ...]) -> Body:
    try:
        # The round trip also refuses broken Unicode, which could be neither stored nor echoed.
        return decoder.decode(msgspec.json.encode(args[0] if len(args) == 1 else args))
    except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal("bad_request", reason=str(error)[:200]) from None
