"""The other end of an Engine.IO session: how much it sends, and how much it has yet to read."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Any

import gevent
from engineio import packet
from engineio.socket import Socket
from gevent.queue import Queue

from .allowance import Allowance

LARGEST_MESSAGE = 100_000  # bytes; an answer with every square of N = 32 takes 8,000
# Requests are refused long before this. A peer that carries on regardless is dropped.
FLOOD_RATE, FLOOD_BURST = 1_000, 5_000  # packets, of which a long one counts once per kilobyte
MOST_UNREAD_PACKETS, MOST_UNREAD_BYTES = 5_000, 16_000_000
_BEHIND = 500_000  # unread bytes at which a peer's requests start to wait


class Outbox(Queue):  # type: ignore[misc]
    """Engine.IO's send queue, with a bound."""

    on_overflow: Callable[[], None]
    _bytes = 0

    @property
    def unread_bytes(self) -> int:
        # Engine.IO takes all that is waiting at once, so counting what goes in is enough.
        return self._bytes if self.qsize() else 0

    def put(self, item: packet.Packet | None, block: bool = True, timeout: None = None) -> None:
        unread = self.unread_bytes
        if item and (unread > MOST_UNREAD_BYTES or self.qsize() > MOST_UNREAD_PACKETS):
            self.on_overflow()
            return
        self._bytes = unread + (len(item.data) if item and item.data else 0)
        super().put(item, block, timeout)


class Peer:
    def __init__(self, socket: Socket, network: str) -> None:
        self.network = network
        self.hang_up: Callable[[], None] = lambda: None  # a WebSocket puts its own here
        self._socket = socket
        self._allowance = Allowance(FLOOD_RATE, FLOOD_BURST)
        socket.queue.on_overflow = self.drop
        socket.session[Peer] = self

    @staticmethod
    def of(socket: Socket) -> "Peer":
        peer: Peer = socket.session[Peer]
        return peer

    @property
    def is_behind(self) -> bool:
        return bool(self._socket.queue.unread_bytes > _BEHIND)

    def may_send(self, packets: int, size: int) -> bool:
        return self._allowance.take(packets + size // 1000)

    def drop(self) -> None:
        # Later, as this may be the middle of a broadcast. Waiting would be for a read, for ever.
        gevent.spawn(self._socket.close, wait=False, abort=True)


def network_of(environ: Mapping[str, Any]) -> str:
    """The address that limits go by. One IPv6 subscriber has a whole /64 to choose from."""
    address = str(environ.get("REMOTE_ADDR", ""))
    with suppress(ValueError):
        six = IPv6Address(address)
        return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return address
