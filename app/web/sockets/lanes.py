"""A socket's lanes. A request in a lane reports its progress, and the next one there cancels it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from msgspec import Struct

from ...refusal import Refusal

_REPORT_EVERY = 0.25  # seconds


class Progress(Struct):
    lane: str
    steps: int


class Job:
    """One request, from its arrival until its answer has been sent."""

    def __init__(self, lane: str | None, report: Callable[[Progress], None]) -> None:
        self.lane = lane
        self.is_cancelled = False
        self._report = report
        self._report_due = monotonic() + _REPORT_EVERY

    def stop_if_cancelled(self) -> None:
        if self.is_cancelled:
            raise Refusal("cancelled")

    def has_reached(self, steps: int) -> None:
        if self.lane and monotonic() > self._report_due:
            self._report_due = monotonic() + _REPORT_EVERY
            self._report(Progress(self.lane, steps))


class Lanes:
    def __init__(self, report: Callable[[Progress], None]) -> None:
        self.jobs: set[Job] = set()
        self._report = report
        self.is_closed = False

    @contextmanager
    def job(self, lane: str | None) -> Iterator[Job]:
        job = Job(lane, self._report)
        job.is_cancelled = self.is_closed
        for other in self.jobs if lane else ():
            other.is_cancelled |= other.lane == lane
        self.jobs.add(job)
        try:
            yield job
        finally:
            self.jobs.remove(job)

    def close(self) -> None:
        """Cancel every job, and any that starts later."""
        self.is_closed = True
        for job in self.jobs:
            job.is_cancelled = True
