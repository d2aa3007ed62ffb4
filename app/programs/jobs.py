"""What the recorder is asked to do, and the budget within which it must."""

import re
from typing import Literal

import msgspec

from .entries import Entry
from .source import Source

# One budget covers all the runs of a program.
SECONDS = 10.0
DEPTH = 1000  # open calls
OUTPUT = 10_000_000  # bytes at each N
SOURCE = 100_000  # characters

# A first look is enough for most programs, and costs a longer one little of its time.
FIRST_LOOK = 400_000
MOST_STEPS = 4_000_000
TRACE_BYTES = 120_000_000

Ended = Literal["finished", "timeout", "crashed", "stopped"]


class Job(msgspec.Struct, frozen=True):
    text: str  # for `recorder.run`
    seconds: float  # after which the host must end it
    n: int | None


def job(
    source: Source,
    entry: Entry,
    n: int | None,
    seconds: float,
    steps: int = 0,
    ends_with_trace: bool = False,
) -> Job:
    """One run. After `steps` it goes on untraced, unless only the trace is wanted."""
    fields = {
        "source": source.text,
        "stdin": entry.stdin.format(n=n),
        "argv": [word.format(n=n) for word in entry.argv],
        "call": entry.call.format(n=n),
        "leetcode": "class Solution" in source.text,
        "redirects": bool(re.search(r"stdin *= *open\(", source.text)),
        "depth": DEPTH,
        "output": OUTPUT,
        "steps": steps,
        "trace_bytes": TRACE_BYTES,
        "trace_seconds": seconds * (0.9 if ends_with_trace else 0.3),
        "ends_with_trace": ends_with_trace,
        "effects": source.effects if steps else {},
        "followed": source.followed if steps else [],
    }
    return Job(msgspec.json.encode(fields).decode(), seconds, n)
