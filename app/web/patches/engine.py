"""Installs the patches in an Engine.IO server, and keeps a `Peer` for each of its sessions."""

from collections import Counter
from wsgiref.types import WSGIEnvironment

import engineio
from engineio.payload import Payload

from .. import limits
from ..turns import rest
from .peer import Outbox, Peer
from .websocket import WebSocket


class PatchedEngine:
    def __init__(self, engine: engineio.Server) -> None:
        self.peers: dict[str, Peer] = {}  # by session id
        self._engine = engine
        self._by_network: Counter[str] = Counter()
        # A browser that polls puts all that is waiting in one POST. Engine.IO discards a POST of
        # more than 16 packets, and has no setting for that number.
        Payload.max_decode_packets = limits.FLOOD_BURST
        # Nor has it one for its queue or its WebSocket, only this table of what gevent supplies.
        engine._async = engine._async | {"queue": Outbox, "websocket": WebSocket}
        # Socket.IO's hooks never see a session that skips its handshake, or a packet that cannot
        # be decoded. So these stand before the three handlers that it gave to Engine.IO.
        self._handlers = dict(engine.handlers)
        engine.on("connect", self._connect)
        engine.on("message", self._message)
        engine.on("disconnect", self._disconnect)

    def _connect(self, sid: str, environ: WSGIEnvironment) -> object:
        network = limits.network_of(environ)
        if (
            len(self.peers) >= limits.MOST_SOCKETS
            or self._by_network[network] >= limits.MOST_SOCKETS_BY_NETWORK
        ):
            return False
        self.peers[sid] = environ["queenstep.peer"] = Peer(self._engine.sockets[sid], network)
        self._by_network[network] += 1
        return self._handlers["connect"](sid, environ)

    def _message(self, sid: str, data: object) -> None:
        try:
            self._handlers["message"](sid, data)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            # Socket.IO's decoder checks little, and fails in all these ways. Requests run in
            # greenlets of their own, so no error of theirs is hidden here.
            if peer := self.peers.get(sid):
                peer.drop()
        # One read or POST can hold thousands of packets, and other sockets get a turn after each.
        rest()

    def _disconnect(self, sid: str, reason: str) -> None:
        if peer := self.peers.pop(sid, None):
            self._by_network -= Counter([peer.network])
            peer.hang_up()
        self._handlers["disconnect"](sid, reason)
