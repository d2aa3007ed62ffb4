"""Sends a long answer in parts, so that a slow link is not taken for a dead one.

A ping waits behind whatever was sent before it, and a late one ends the connection. So a socket
has one part on its way at a time, of a size that its link carries in about a second.
"""

from collections.abc import Callable
from time import monotonic

from gevent.event import Event

from .lanes import Job
from .order import Order

_SMALLEST, _FIRST, _LARGEST = 2_000, 8_000, 256_000  # characters in a part
_SECONDS_EACH = 1


class Parts:
    def __init__(self, emit: Callable[..., None], is_open: Callable[[], bool]) -> None:
        self.answers_under_way = 0
        self._emit, self._is_open = emit, is_open
        self._link = Order()

    def send(self, ticket: int, text: str, job: Job) -> None:
        """Return when the page has confirmed all of the text."""
        self.answers_under_way += 1
        try:
            sent, size = 0, _FIRST
            while sent < len(text):
                seconds = self._send_part(ticket, text[sent : sent + size], job)
                sent += size
                # One quick part may only have filled a buffer, so the size at most doubles.
                growth = _SECONDS_EACH / max(seconds, _SECONDS_EACH / 2)
                size = min(max(int(size * growth), _SMALLEST), _LARGEST)
        finally:
            self.answers_under_way -= 1

    def _send_part(self, ticket: int, part: str, job: Job) -> float:
        with self._link.after_earlier_ones():
            job.stop_if_cancelled()
            confirmed, started = Event(), monotonic()
            self._emit("part", (ticket, part), callback=lambda *_: confirmed.set())
            # A cancelled job waits too, as its part fills the link until it has arrived.
            while not confirmed.wait(0.25) and self._is_open():
                pass
            return monotonic() - started
