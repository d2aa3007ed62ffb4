"""Lets a worker share its time. It hears no message while it works, so it cannot be interrupted.

Instead a request is given a slice of time, and is dropped when that is up. What it has cached
stays, so the same request, asked again, soon gets back to where it was.
"""

from time import monotonic
from typing import NotRequired, TypedDict

from msgspec import Raw

from ..timeline.waiting import waiting
from .requests import Body, Requests


class Sliced(Body, kw_only=True):
    name: str
    body: Raw
    seconds: float


class Slice(TypedDict):
    answer: NotRequired[object]  # missing if the time ran out
    steps: int  # counted by then


class _TimeIsUp(Exception):
    pass


def with_slices(requests: Requests) -> Requests:
    """These requests, and `slice`, which works at one of them for a while."""

    def work(body: Sliced) -> Slice:
        deadline, counted = monotonic() + body.seconds, 0

        def check(steps: int) -> None:
            nonlocal counted
            counted = max(counted, steps)
            if monotonic() > deadline:
                raise _TimeIsUp

        try:
            with waiting(check):
                return {"answer": requests.answer(body.name, body.body), "steps": counted}
        except _TimeIsUp:
            return {"steps": counted}

    return Requests(requests | {"slice": work})
