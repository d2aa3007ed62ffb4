"""Lets greenlets through one at a time, in the order in which they came."""

from collections.abc import Iterator
from contextlib import contextmanager

from gevent.event import Event


class Order:
    """A lock that is granted in order of arrival, which gevent's own locks do not promise."""

    def __init__(self) -> None:
        self._last_done: Event | None = None

    @contextmanager
    def after_earlier_ones(self) -> Iterator[None]:
        ahead, done = self._last_done, Event()
        self._last_done = done
        try:
            if ahead:
                ahead.wait()
            yield
        finally:
            done.set()
