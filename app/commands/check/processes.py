"""Starts a process in such a way that all that it starts in turn can be ended with it."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

Command = str | Sequence[str]  # a string is for the shell
Process = subprocess.Popen[bytes]
Streams = tuple[IO[bytes], IO[bytes], IO[bytes]]  # input, output and errors

if sys.platform == "win32":
    from ctypes.wintypes import HANDLE

    _CREATE_SUSPENDED = 4

    @contextmanager
    def started(command: Command, streams: Streams) -> Iterator[Process]:
        """A job holds a process and its descendants. This one joins it before it can have any."""
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        stdin, stdout, stderr = streams
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            creationflags=_CREATE_SUSPENDED,
        )
        try:
            handle = HANDLE(process._handle)  # type: ignore[attr-defined]
            if not kernel.AssignProcessToJobObject(job, handle):
                raise ctypes.WinError(ctypes.get_last_error())
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)
            yield process
        finally:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

else:
    _PR_SET_CHILD_SUBREAPER = 36

    @contextmanager
    def started(command: Command, streams: Streams) -> Iterator[Process]:
        """Descendants share the process's group. Linux also hands us those that have left it."""
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0)
        earlier = _children()
        stdin, stdout, stderr = streams
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
        try:
            yield process
        finally:
            # macOS answers with a PermissionError if the group has only ended processes.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            while orphans := _children() - earlier:
                for orphan in orphans:
                    os.kill(orphan, signal.SIGKILL)
                    os.waitpid(orphan, 0)

    def _children() -> set[int]:
        lists = Path("/proc/self/task").glob("*/children")
        return {int(child) for each in lists for child in each.read_text().split()}
