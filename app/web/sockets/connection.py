"""What the server keeps for one socket, and when each of its requests may run."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial

import gevent
from gevent.lock import Semaphore

from ...classroom.grid import GridReader
from ...refusal import Refusal
from ...timeline.waiting import pause, waiting
from .. import limits, turns
from ..patches.peer import Peer
from .lanes import Job, Lanes
from .order import Order
from .parts import Parts


class Connection:
    def __init__(self, sid: str, peer: Peer, emit: Callable[..., None]) -> None:
        self.sid = sid
        self.lanes = Lanes(partial(emit, "progress"))
        self.parts = Parts(emit, lambda: not self.lanes.is_closed)
        # The class requests set these.
        self.on_close: Callable[[str], None] | None = None  # called with the sid
        self.member: str | None = None  # the browser that this socket has said it is
        self.is_teaching = False
        self.grid_reader = GridReader()
        self._peer = peer
        self._allowance = limits.Allowance(limits.RATE, limits.BURST)
        self._at_work = Semaphore(limits.MOST_AT_WORK)
        self._class_order = Order()
        self._background_topic: Hashable = None

    def close(self) -> None:
        self.lanes.close()
        if self.on_close:
            self.on_close(self.sid)

    def admit(self) -> None:
        """Count a request against the allowance, or refuse it."""
        if len(self.lanes.jobs) >= limits.MOST_UNANSWERED or not self._allowance.take():
            raise Refusal("too_fast", rate=limits.RATE)

    @contextmanager
    def working(self, job: Job) -> Iterator[None]:
        """Run a request that is not a class's, in its turns."""
        with self._at_work:
            self._await_reader()
            (turns.class_work if self.is_teaching else turns.new_work).wait()
            with self._in_slices(job, turns.class_work if self.is_teaching else turns.long_work):
                yield
                # Hundreds may wake at once with a shared result, and they answer in turn too.
                pause()

    @contextmanager
    def working_for_class(self, job: Job) -> Iterator[None]:
        """Run a class's request as soon as this socket's earlier ones are done."""
        with self._class_order.after_earlier_ones():
            self._await_reader()
            if not self._allowance.is_ample:  # a burst from one socket gives way to the others
                turns.class_work.wait()
            with self._in_slices(job, turns.class_work):
                yield

    def _in_slices(self, job: Job, queue: turns.Turns) -> AbstractContextManager[None]:
        def between_slices(steps: int) -> None:
            queue.wait()
            job.stop_if_cancelled()
            job.has_reached(steps)

        return waiting(between_slices, self._start_in_background)

    def _await_reader(self) -> None:
        """Make no more answers for a peer that has yet to read the earlier ones."""
        while not self.lanes.is_closed:
            if not self._peer.is_behind and self.parts.answers_under_way < limits.MOST_AT_WORK:
                return
            gevent.sleep(0.02)
        raise Refusal("cancelled")

    def _start_in_background(self, topic: Hashable, work: Callable[[], object]) -> None:
        def run() -> None:
            try:
                with suppress(Refusal), self.lanes.job("total") as job, self.working(job):
                    work()
            finally:
                if self._background_topic == topic:
                    self._background_topic = None

        if self._background_topic != topic:
            self._background_topic = topic
            gevent.spawn(run)
