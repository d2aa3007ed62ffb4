"""What the server keeps for one socket: its allowance of requests, and which it still waits for."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from msgspec import Struct

from ..refusal import Refusal
from ..timeline.waiting import waiting
from .allowance import Allowance
from .peer import Peer

RATE, BURST = 200, 500
MOST_UNANSWERED = 1000
MOST_AT_WORK = 12
_REPORT_EVERY = 0.25  # seconds


class Progress(Struct):
    lane: str
    steps: int


class Connection:
    def __init__(self, sid: str, peer: Peer, emit: Callable[[str, object], None]) -> None:
        self.sid = sid
        self.is_open = True
        self.on_close: Callable[[str], None] | None = None  # called with the sid
        self.member: str | None = None  # the browser that it has said it is, in classes
        self._in_background: Hashable = None  # the topic of the work done on its behalf
        self._peer, self._emit = peer, emit
        self._allowance = Allowance(RATE, BURST)
        self._unanswered = 0
        self._lanes: dict[str, object] = {}
        self._places = Semaphore(MOST_AT_WORK)
        self._turn = Semaphore()
        self._last_in_line: Event | None = None

    def close(self) -> None:
        self.is_open = False
        if self.on_close:
            self.on_close(self.sid)

    def admit(self) -> None:
        """Count a request against the allowance, or refuse it."""
        if self._unanswered >= MOST_UNANSWERED or not self._allowance.take():
            raise Refusal("too_fast", rate=RATE)

    @contextmanager
    def working(self, lane: str | None, in_order: bool = False) -> Iterator[None]:
        """Work that reports progress, and stops when the socket closes or its lane is taken."""
        me, next_report = object(), monotonic() + _REPORT_EVERY

        def on_pause(steps: int) -> None:
            nonlocal next_report
            self._await_turn()
            if not self.is_open or (lane and self._lanes.get(lane) is not me):
                raise Refusal("cancelled")
            if lane and monotonic() > next_report:
                next_report = monotonic() + _REPORT_EVERY
                self._emit("progress", Progress(lane, steps))

        if lane:
            self._lanes[lane] = me
        self._unanswered += 1
        try:
            # Work in order is one at a time already, and must not wait behind long searches.
            with self._in_line() if in_order else self._places:
                self._give_way()
                with waiting(on_pause, self._start_in_background):
                    yield
        finally:
            self._unanswered -= 1
            if lane and self._lanes.get(lane) is me:
                del self._lanes[lane]

    def _start_in_background(self, topic: Hashable, work: Callable[[], object]) -> None:
        def run() -> None:
            try:
                with suppress(Refusal), self.working("total"):
                    work()
            finally:
                if self._in_background == topic:
                    self._in_background = None

        if self._in_background != topic:
            self._in_background = topic
            gevent.spawn(run)

    @contextmanager
    def _in_line(self) -> Iterator[None]:
        """Handlers start in the order sent, but gevent's locks promise no order of waking."""
        ahead, done = self._last_in_line, Event()
        self._last_in_line = done
        try:
            if ahead:
                ahead.wait()
            yield
        finally:
            done.set()

    def _await_turn(self) -> None:
        """However much a socket has at work, it gets one slice in each round of the event loop."""
        with self._turn:
            gevent.sleep(1e-6)

    def _give_way(self) -> None:
        """To other sockets during a burst, and to a peer that has yet to read earlier answers."""
        if not self._allowance.is_ample:
            self._await_turn()
        while self.is_open and self._peer.is_behind:
            gevent.sleep(0.02)
        if not self.is_open:
            raise Refusal("cancelled")
