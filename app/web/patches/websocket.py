"""A WebSocket adapter in place of Engine.IO's, safe against large, endless and malformed input.

Engine.IO's own passes no size limit to simple-websocket, so a message of any length is held in
memory before it is measured. It also logs a traceback for a bad handshake or an empty packet.
"""

import socket
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio
import simple_websocket
from wsproto.utilities import ProtocolError

from ..limits import LARGEST_MESSAGE
from ..turns import rest
from .peer import Peer

# A socket rests this many times as long as its last read took, so a flood gets a fifth of the time.
_REST = 4
_PACKET_TYPES = tuple("0123456")


class _Paced(simple_websocket.Server):
    """simple-websocket reads for as long as there is data, and has no hook between two reads."""

    def _handle_events(self) -> bool:
        if not self.connected:
            return super()._handle_events()  # the handshake
        started = perf_counter()
        if not super()._handle_events():
            self.cut()
        rest(min(_REST * (perf_counter() - started), 0.1))
        return self.connected

    def cut(self) -> None:
        """Unlike `close`, this waits for no one, and it wakes a write that is stuck."""
        self.connected = False
        self.event.set()
        with suppress(OSError):
            self.sock.shutdown(socket.SHUT_RDWR)


class WebSocket:
    def __init__(self, handler: Any, server: engineio.Server) -> None:
        self._handler: Callable[[WebSocket], list[bytes]] = handler
        self._peer = Peer.of(handler.__self__)  # the handler is a method of the session's socket

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> object:
        try:
            self._ws = _Paced(environ, max_message_size=LARGEST_MESSAGE)
        except (ProtocolError, simple_websocket.ConnectionError, OSError, ValueError):
            self._peer.drop()
            # The form in which Engine.IO passes its own responses around.
            return {"status": "400 Bad Request", "headers": [], "response": b"Bad handshake"}
        self._peer.hang_up = self._ws.cut
        with suppress(OSError):
            self._handler(self)
        self._ws.cut()
        if self._ws.mode == "gunicorn":
            raise StopIteration  # tells gunicorn to write no response
        return []

    def wait(self) -> str | bytes | None:
        """The next packet, or None to end the session."""
        with suppress(simple_websocket.ConnectionClosed):
            data = self._ws.receive() or ""
            is_packet = isinstance(data, bytes) or data.startswith(_PACKET_TYPES)
            if is_packet and self._peer.may_send(1, len(data)):
                return data
        self._ws.cut()
        return None

    def send(self, message: str | bytes) -> None:
        try:
            self._ws.send(message)
        except (simple_websocket.ConnectionClosed, ProtocolError) as error:
            raise OSError from error

    def close(self) -> None:
        self._ws.cut()
