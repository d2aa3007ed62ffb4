"""What the program finds in place of a terminal, and of the imports that LeetCode makes."""

import builtins
import io
import sys
import time
from typing import Any

from .sender import Sender

_LEETCODE = ("typing", "collections", "itertools", "functools", "math", "copy", "heapq")


class Stream(io.RawIOBase):
    """The bytes under the program's standard input, output or error."""

    def __init__(self, sender: Sender, typed: str = "", aside: bool = False) -> None:
        self.sender, self.typed, self.aside = sender, io.BytesIO(typed.encode()), aside

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self.typed.readinto(buffer)
        self.sender.starved |= not count
        return count

    def write(self, data: Any) -> int:
        self.sender.write(bytes(data), self.aside)
        return len(data)

    def close(self) -> None:
        """Stays open, for a program that wraps `sys.stdout.buffer` anew and drops the old one."""


def stand_ins(job: dict[str, Any], sender: Sender) -> list[tuple[object, str, object]]:
    """What the program finds in place of the real thing: an owner, an attribute and a value."""

    def text(stream: Any) -> io.TextIOWrapper:
        return io.TextIOWrapper(stream, "utf-8", "replace", "\n", write_through=True)

    def ignore(*_: object) -> None:
        pass

    def typed(prompt: object = "") -> str:
        line = sys.stdin.readline()
        if prompt:
            sender.write(f"{prompt}{line.strip()}\n".encode(errors="replace"), aside=True)
        if not line:
            raise EOFError("EOF when reading a line")
        return str(line).removesuffix("\n")

    def opened(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        # For a contest, `sys.stdin = open("input.txt")` only stands in for typing.
        if file not in (0, 1) and not job["redirects"]:
            return real_open(file, mode, *rest, **named)
        stream = sys.stdin if "r" in mode else sys.stdout
        return stream.buffer if "b" in mode else stream

    real_open = open
    changes: list[tuple[object, str, object]] = [
        (sys, "stdin", text(io.BufferedReader(Stream(sender, job["stdin"])))),
        (sys, "stdout", text(Stream(sender))),
        (sys, "stderr", text(Stream(sender, aside=True))),
        (sys, "argv", ["program.py", *job["argv"]]),
        (sys, "setrecursionlimit", ignore),
        (time, "sleep", ignore),
        (builtins, "input", typed),
        (builtins, "open", opened),
        (builtins, "exit", sys.exit),
        (builtins, "quit", sys.exit),
    ]
    if "threading" in job["source"]:
        # Contest programs start a thread for its deeper stack, and a browser has none to give.
        threading = __import__("threading")
        changes += [
            (threading.Thread, "start", lambda thread: thread.run()),
            (threading.Thread, "join", ignore),
            (threading, "stack_size", ignore),
        ]
    if "random" in job["source"]:
        __import__("random").seed(0)  # so that the run that is watched is the run that was judged
    return changes


def built_in_names(job: dict[str, Any]) -> dict[str, object]:
    """LeetCode imports these modules for its users, so their programs do not."""
    names: dict[str, object] = {}
    for module in map(__import__, _LEETCODE if job["leetcode"] else ()):
        names |= {name: it for name, it in vars(module).items() if not name.startswith("_")}
        names[module.__name__] = module
    return names | vars(builtins)
