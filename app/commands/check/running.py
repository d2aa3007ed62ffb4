"""Runs a student's program for a bounded time and with bounded output."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Literal, NamedTuple

from .processes import Command, started

_GLANCE = 0.01  # seconds between looks at the output
_LAST_WORDS = 2_000  # bytes

Ending = Literal["finished", "timed_out", "overflowed"]


class Limits(NamedTuple):
    seconds: float
    megabytes: int


COMMAND_LIMITS = Limits(seconds=10, megabytes=16)  # of --run, for each N


class Ran(NamedTuple):
    ending: Ending
    status: int
    complaint: str  # the last line of standard error


def run(command: Command, given: str, limits: Limits, take: Callable[[bytes], object]) -> Ran:
    """Run a command with this standard input, and hand its output to `take` as it comes."""
    most = limits.megabytes * 10**6
    # Files never fill up as pipes do, nor stay open because a grandchild holds their other end.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in ("in", "out", "errors"))
        stdin.write_bytes(given.encode())
        ending: Ending = "finished"
        with (
            stdin.open("rb") as source,
            stdout.open("ab") as sink,
            stderr.open("ab") as error_sink,
            stdout.open("rb", buffering=0) as output,
            started(command, (source, sink, error_sink)) as process,
        ):
            deadline = monotonic() + limits.seconds
            while process.returncode is None and ending == "finished":
                with suppress(TimeoutExpired):
                    process.wait(_GLANCE)
                is_late = process.returncode is None and monotonic() > deadline
                size = stdout.stat().st_size
                take(output.read(max(0, min(size, most) - output.tell())))
                if max(size, stderr.stat().st_size) > most:
                    ending = "overflowed"
                elif is_late:
                    ending = "timed_out"
        return Ran(ending, process.returncode, _last_line(stderr))


def _last_line(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _LAST_WORDS))
        return file.read(_LAST_WORDS).decode(errors="replace").strip().rpartition("\n")[2]
