"""The limits on sockets, which docs/classes.md states, and the means of counting against them."""

from collections.abc import Mapping
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from time import monotonic
from typing import Any

MOST_SOCKETS, MOST_SOCKETS_BY_NETWORK = 5_000, 4_000
LARGEST_MESSAGE = 100_000  # bytes; an answer with every square of N = 32 takes 8,000
# Seconds. Wi-Fi can drop without closing a socket, and a page finds out after their sum.
PING_EVERY, PING_PATIENCE = 4, 10

# One socket's requests. Past these they are refused, or wait until fewer are at work.
RATE, BURST = 200, 500
MOST_UNANSWERED, MOST_AT_WORK = 1_000, 12
# One socket's packets, of which a long one counts once for each kilobyte. Requests are refused
# long before this, so a peer that gets here is ignoring the refusals, and is dropped.
FLOOD_RATE, FLOOD_BURST = 1_000, 5_000
# What one socket has yet to read. At the first its requests wait, and at the others it is dropped.
BEHIND_BYTES, MOST_UNREAD_BYTES, MOST_UNREAD_PACKETS = 500_000, 16_000_000, 5_000


class Allowance:
    """A token bucket, which holds `burst` tokens and gains `rate` of them a second."""

    def __init__(self, rate: int, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._checked = float(burst), monotonic()

    @property
    def is_ample(self) -> bool:
        """Whether the bucket was nearly full when it was last drawn on."""
        return self._left > 0.98 * self._burst

    def take(self, amount: int = 1) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


def network_of(environ: Mapping[str, Any]) -> str:
    """The address that limits go by. One IPv6 subscriber has a whole /64 to choose from."""
    address = str(environ.get("REMOTE_ADDR", ""))
    with suppress(ValueError):
        six = IPv6Address(address)
        return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return address
