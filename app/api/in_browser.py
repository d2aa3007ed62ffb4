"""Carries requests in the browser's trusted worker, as `app/web` does over a socket."""

import traceback
from collections.abc import Callable
from time import monotonic

import msgspec

from ..refusal import Refusal
from ..timeline.waiting import waiting
from . import programs, site, spreadsheet
from . import requests as served
from .requests import Requests, describe
from .slices import with_slices

_PROGRESS_EVERY = 0.25  # seconds

requests = with_slices(Requests(served | programs.requests | site.requests | spreadsheet.requests))


def answer(send: Callable[[str], None], name: str, body: str) -> None:
    """Send the steps counted so far while the work is slow, and last the answer, all as JSON."""
    due = monotonic() + _PROGRESS_EVERY

    def report(steps: int) -> None:
        nonlocal due
        if monotonic() > due:
            send(str(steps))
            due = monotonic() + _PROGRESS_EVERY

    try:
        with waiting(report):
            encoded = msgspec.json.encode(requests.answer(name, msgspec.Raw(body)))
    except Exception:
        failure = {"error": describe(Refusal("internal")), "traceback": traceback.format_exc()}
        encoded = msgspec.json.encode(failure)
    send(encoded.decode())
