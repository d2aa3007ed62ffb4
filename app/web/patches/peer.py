"""The other end of an Engine.IO session: how much it sends, and how much it has yet to read.

Engine.IO queues without bound for a peer that does not read, and its public `disconnect` waits
for that peer to read. So this goes to the session's own `Socket`, for its queue and its `close`.
"""

from collections.abc import Callable

import gevent
from engineio import packet
from engineio.socket import Socket
from gevent.queue import Queue

from .. import limits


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
        is_full = unread > limits.MOST_UNREAD_BYTES or self.qsize() > limits.MOST_UNREAD_PACKETS
        if item and is_full:
            self.on_overflow()
            return
        self._bytes = unread + (len(item.data) if item and item.data else 0)
        super().put(item, block, timeout)


class Peer:
    def __init__(self, socket: Socket, network: str) -> None:
        self.network = network
        self.hang_up: Callable[[], None] = lambda: None  # a WebSocket replaces this with its own
        self._socket = socket
        self._allowance = limits.Allowance(limits.FLOOD_RATE, limits.FLOOD_BURST)
        socket.queue.on_overflow = self.drop
        socket.session[Peer] = self

    @staticmethod
    def of(socket: Socket) -> "Peer":
        peer: Peer = socket.session[Peer]
        return peer

    @property
    def is_behind(self) -> bool:
        return bool(self._socket.queue.unread_bytes > limits.BEHIND_BYTES)

    def may_send(self, packets: int, size: int) -> bool:
        return self._allowance.take(packets + size // 1000)

    def drop(self) -> None:
        """End the session without waiting for the peer, which may never read again."""
        # In a greenlet of its own, as the caller may be in the middle of a broadcast to its room.
        gevent.spawn(self._socket.close, wait=False, abort=True)
