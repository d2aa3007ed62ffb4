"""Hands the output and the trace to the host in pieces, as the program may never come back."""

import json
import sys
from binascii import b2a_base64
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .codes import packed

if TYPE_CHECKING:
    from .tracer import Tracer

PIECE_BYTES = 500_000


class Halt(BaseException):
    """Ends a program that has reached a limit."""


class Sender:
    def __init__(self, job: dict[str, Any], emit: Callable[[str], None]) -> None:
        self.job, self.emit = job, emit
        self.tracer: Tracer | None = None
        self.output = bytearray()
        self.printed, self.next_piece = 0, 0
        self.prints: list[int] = []  # pairs of a step and how much had been printed by then
        self.asides: list[int] = []  # pairs that bound prompts and warnings, which are no answer
        self.muted = self.ended = self.starved = False

    def write(self, data: bytes, aside: bool = False) -> None:
        if self.ended:
            raise Halt
        if self.muted:
            return
        data = data[: self.job["output"] + 1 - self.printed]
        if aside:
            self.asides += self.printed, self.printed + len(data)
        self.output += data
        self.printed += len(data)
        if self.tracer and not self.tracer.cut:
            self.prints += self.tracer.step, self.printed
        if self.printed > self.job["output"]:
            self.halt("output")
        ends_early_line = self.printed < 2000 and data.endswith(b"\n")
        if ends_early_line or self.printed >= self.next_piece:
            self.next_piece = self.printed + min(self.printed // 8 + 80, PIECE_BYTES // 8)
            self.send()

    def send(self, **fields: object) -> None:
        if self.ended:
            return
        while len(self.output) > PIECE_BYTES:
            self.emit(json.dumps({"output": self.take_output()}))
        fields |= self.tracer.take() if self.tracer else {}
        fields |= {"prints": packed(self.prints), "asides": packed(self.asides)}
        self.emit(json.dumps(fields | {"output": self.take_output()}))

    def take_output(self) -> str:
        text = b2a_base64(self.output[:PIECE_BYTES], newline=False).decode()
        del self.output[:PIECE_BYTES]
        return text

    def end(self, **how: object) -> None:
        sys.settrace(None)
        self.send(end=how | {"starved": self.starved})
        self.ended = True

    def halt(self, limit: str, line: int | None = None) -> None:
        """The end is sent first, as a bare `except` in the program can swallow the exception."""
        self.end(limit=limit, line=line)
        raise Halt
