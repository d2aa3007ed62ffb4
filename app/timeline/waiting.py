"""Long work is done by whoever waits for it, a slice at a time, and shared through the caches."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Condition
from time import monotonic
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

_P = ParamSpec("_P")
_T = TypeVar("_T")
SLICE = 0.003  # seconds of work before other pages get a turn

Background = Callable[[Hashable, Callable[[], object]], None]


class _Waiter:
    def __init__(self, on_pause: Callable[[int], None], background: Background | None) -> None:
        self.on_pause, self.background = on_pause, background
        self.next_pause = monotonic() + SLICE


_waiter: ContextVar[_Waiter | None] = ContextVar("waiter", default=None)


@contextmanager
def waiting(
    on_pause: Callable[[int], None], background: Background | None = None
) -> Iterator[None]:
    """Between slices of the work inside, call `on_pause` with the steps so far.

    All the waiting is up to `on_pause`: it may let other work run, or raise to stop this work.
    """
    token = _waiter.set(_Waiter(on_pause, background))
    try:
        yield
    finally:
        _waiter.reset(token)


def meanwhile(topic: Hashable, work: Callable[[], object]) -> None:
    """Start work whose result a later request will want, if the waiter can run it alongside."""
    if (waiter := _waiter.get()) and waiter.background:
        waiter.background(topic, work)


def shared(
    size: int, key: Callable[..., Hashable] = hashkey
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """Remember so many results. When a whole class asks at once, one works and the others wait."""
    return cached(LRUCache(size), key, condition=Condition())


def pause(steps: int = 0) -> None:
    """Call this often in a long loop. It is nearly free until a slice is used up."""
    if (waiter := _waiter.get()) and monotonic() > waiter.next_pause:
        waiter.on_pause(steps)
        waiter.next_pause = monotonic() + SLICE
