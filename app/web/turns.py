"""How one process shares its time, so that no crowd can hold up a class or a ping.

Work waits in one of three queues. However many are waiting there, a queue gets one slice of time
in each round of the event loop. A class's own requests start without queueing at all.
"""

from collections import deque
from time import monotonic

import gevent
from gevent.event import Event

from ..timeline.waiting import SLICE

_INSTANT = 1e-6  # seconds; gevent's sleep(0) need not poll the sockets, but any longer sleep does


def rest(seconds: float = 0) -> None:
    """Wait at least until the next round of the event loop, in which every socket is polled."""
    gevent.sleep(max(seconds, _INSTANT))


class Turns:
    """A queue, served in order of arrival."""

    def __init__(self) -> None:
        self._waiting: deque[Event] = deque()
        self._is_dealing = False

    def wait(self) -> None:
        """Return when it is the caller's turn, which lasts until it next waits for anything."""
        turn = Event()
        self._waiting.append(turn)
        if not self._is_dealing:
            self._is_dealing = True
            gevent.spawn(self._deal)
        turn.wait()

    def _deal(self) -> None:
        while self._waiting:
            slice_ends = monotonic() + SLICE
            while self._waiting and monotonic() < slice_ends:
                self._waiting.popleft().set()
                gevent.sleep(0)  # the one that was just woken runs now
            rest()
        self._is_dealing = False


class_work = Turns()  # whatever a teacher asks, and a class's request that outlasts a slice
new_work = Turns()  # any other request's first slice, so that a short one never waits for long ones
long_work = Turns()  # all their later slices
