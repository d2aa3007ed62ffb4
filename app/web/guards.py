"""Limits on every socket, at the level of its transport. docs/classes.md states them."""

import io
from collections import Counter
from collections.abc import Iterable
from http import HTTPStatus
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio
import gevent
from engineio import packet
from engineio.payload import Payload

from .peer import FLOOD_BURST, LARGEST_MESSAGE, Outbox, Peer, network_of
from .websocket import WebSocket

MOST_SOCKETS, MOST_SOCKETS_BY_NETWORK = 5_000, 4_000
_FROM_CLIENTS = (packet.MESSAGE, packet.PONG, packet.CLOSE)


class Guards:
    """Stands between an Engine.IO server and both its requests and its handlers."""

    def __init__(self, engine: engineio.Server) -> None:
        self._engine = engine
        self._handlers, self._handle_request = dict(engine.handlers), engine.handle_request
        self._peers: dict[str, Peer] = {}
        self._by_network: Counter[str] = Counter()

    def install(self) -> None:
        engine = self._engine
        engine.max_http_buffer_size = LARGEST_MESSAGE
        # A browser that polls puts all that is waiting in one POST, and past 16 they were lost.
        Payload.max_decode_packets = FLOOD_BURST
        # Engine.IO has no setting for these two, only its table of what gevent supplies.
        engine._async = engine._async | {"queue": Outbox, "websocket": WebSocket}
        engine.handle_request = self._request
        engine.on("connect", self._connect)
        engine.on("message", self._message)
        engine.on("disconnect", self._disconnect)

    def _connect(self, sid: str, environ: WSGIEnvironment) -> object:
        network = network_of(environ)
        if len(self._peers) >= MOST_SOCKETS or self._by_network[network] >= MOST_SOCKETS_BY_NETWORK:
            return False
        self._peers[sid] = environ["queenstep.peer"] = Peer(self._engine.sockets[sid], network)
        self._by_network[network] += 1
        return self._handlers["connect"](sid, environ)

    def _message(self, sid: str, data: object) -> None:
        try:
            self._handlers["message"](sid, data)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            # Socket.IO's decoder checks little. Requests run elsewhere, so this hides none of ours.
            if peer := self._peers.get(sid):
                peer.drop()
        # One read or POST can hold thousands of packets, and other sockets get a turn after each.
        gevent.sleep(1e-6)

    def _disconnect(self, sid: str, reason: str) -> None:
        if peer := self._peers.pop(sid, None):
            self._by_network -= Counter([peer.network])
            peer.hang_up()
        self._handlers["disconnect"](sid, reason)

    def _request(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "POST":
            sid = parse_qs(environ.get("QUERY_STRING", "")).get("sid", [""])[0]
            if (peer := self._peers.get(sid)) and (fault := _fault_in_post(environ, peer)):
                peer.drop()
                start_response(f"{fault.value} {fault.phrase}", [("Content-Type", "text/plain")])
                return [fault.phrase.encode()]
        response: Iterable[bytes] = self._handle_request(environ, start_response)
        return response


def _fault_in_post(environ: WSGIEnvironment, peer: Peer) -> HTTPStatus | None:
    """Engine.IO would log a traceback for these and answer 200, or else wait for ever."""
    try:
        size = int(environ.get("CONTENT_LENGTH", ""))
        if not 0 <= size <= LARGEST_MESSAGE:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        body = environ["wsgi.input"].read(size)
        packets = Payload(encoded_payload=body.decode()).packets
    except (ValueError, LookupError, OSError):
        return HTTPStatus.BAD_REQUEST
    if any(each.packet_type not in _FROM_CLIENTS for each in packets):
        return HTTPStatus.BAD_REQUEST
    if not peer.may_send(max(len(packets), 1), size):
        return HTTPStatus.TOO_MANY_REQUESTS
    environ["wsgi.input"] = io.BytesIO(body)
    return None
