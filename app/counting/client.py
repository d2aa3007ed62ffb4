"""Asks service.py, which runs the kernel in a process of its own so that no server stalls."""

import itertools
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from .messages import Request, decode_reply, encode
from .plain import Columns, Tally

# A process group of its own keeps the terminal's Ctrl-C away from the service.
_APART: dict[str, Any]
if sys.platform == "win32":
    _APART = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _APART = {"process_group": 0}


class ServiceDied(RuntimeError):
    """The service ended before it answered. The next call starts another."""


class KernelClient:
    """Safe to share between threads or greenlets. The first call starts the service."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: _Process | None = None

    def tally(self, jobs: Sequence[Columns], budget: int) -> list[Tally | None]:
        """Each job's tally, or None for a job of more than `budget` placements."""
        if not jobs:
            return []
        with self._lock:
            if self._process is None or not self._process.is_alive():
                self._process = _Process()
            process = self._process
        return process.ask(jobs, budget).result()

    def close(self) -> None:
        """End the service. Calls in flight raise ServiceDied."""
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.stop()


class _Process:
    """One run of `service`, and the calls that wait for it."""

    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.service"],
            cwd=Path(__file__).parents[2],  # Where `-m` finds this package, installed or not.
            # NumPy would start a thread a core, which nothing here uses and which spin at first.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **_APART,
        )
        self._requests = cast(IO[bytes], self._child.stdin)
        self._replies = cast(IO[bytes], self._child.stdout)
        self._sending = threading.Lock()
        self._tickets = itertools.count()
        self._waiting: dict[int, Future[list[Tally | None]]] = {}
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def is_alive(self) -> bool:
        return not self._requests.closed and self._child.poll() is None

    def ask(self, jobs: Sequence[Columns], budget: int) -> Future[list[Tally | None]]:
        answer: Future[list[Tally | None]] = Future()
        with self._sending:
            if self._requests.closed:
                raise ServiceDied("the counting service has ended")
            ticket = next(self._tickets)
            self._waiting[ticket] = answer
            with suppress(OSError):  # If the pipe is broken, the listener fails this call.
                self._requests.write(encode(Request(ticket, list(jobs), budget)))
                self._requests.flush()
        return answer

    def stop(self) -> None:
        self._child.kill()
        self._listener.join()

    def _listen(self) -> None:
        try:
            with self._replies:
                for line in self._replies:
                    if line.endswith(b"\n"):  # A killed process may leave half a line.
                        ticket, tallies = decode_reply(line)
                        self._waiting.pop(ticket).set_result(tallies)
        finally:
            self._child.kill()
            self._child.wait()
            with self._sending, suppress(OSError):
                self._requests.close()
            for answer in self._waiting.values():
                answer.set_exception(ServiceDied("the counting service ended before it answered"))
