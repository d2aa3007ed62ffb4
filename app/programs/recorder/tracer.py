"""Follows the lines and calls of the program."""

import sys
import time
from opcode import opname
from types import CodeType, FrameType
from typing import Any

from .codes import CALLS, ENTERED, FILE, RESULT, RESUMED, RETURNED, YIELDED, packed
from .sender import Sender
from .variables import UNSET, Call, Effect, Variables

_PIECE_STEPS = 30_000
_FUNCTION, _GENERATOR = 0x1, 0x20  # flags of a code object
_COMPREHENSIONS = {"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}


class Tracer(Variables):
    def __init__(self, job: dict[str, Any], names: dict[str, Any], sender: Sender) -> None:
        super().__init__()
        self.job, self.names, self.sender = job, names, sender
        self.effects: dict[int, Effect] = {int(at): it for at, it in job["effects"].items()}
        self.effect: Effect = None  # of the line that is running
        self.stop_at = time.monotonic() + job["trace_seconds"]
        self.cut = False
        self.raised: tuple[object, int] = (None, 0)  # the latest exception, and its step
        self.stack = [Call(None, 0, 0, set(), {})]
        self.levels: dict[tuple[int, int], dict[str, list[int]]] = {}
        self.known: dict[CodeType, tuple[int, set[str]] | None] = {}
        self.call_tracks: dict[int, list[int]] = {}
        self.function_count = 1
        self.lines: list[int] = []
        self.new_functions: list[object] = [["<module>", 0, []]]
        self.on_line = self._on_line  # bound once, as it is returned at every line

    def start(self) -> None:
        for name, value in list(self.names.items()):
            self.assign(self.stack[0], name, value)
        sys.settrace(self.on_call)

    def take(self) -> dict[str, object]:
        functions, self.new_functions = self.new_functions, []
        own = {"lines": packed(self.lines), "functions": functions, "cut": self.cut}
        return super().take() | own

    def on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE:
            return None
        if code.co_name == "<module>":
            return self.on_line
        known = self.known[code] if code in self.known else self.meet(code)
        if not known:
            return None
        (function, own), depth = known, len(self.stack)
        if depth > self.job["depth"]:
            self.sender.halt("depth", frame.f_back.f_lineno if frame.f_back else None)
        caller = self.stack[-1]
        caller.effect = self.effect
        if self.effect:
            self.settle(caller, self.effect)
        self.effect = None
        self.step += 1
        self.lines.append(-frame.f_lineno)
        call = Call(frame, depth, function, own, self.levels.setdefault((depth, function), {}))
        self.stack.append(call)
        if depth not in self.call_tracks:
            self.call_tracks[depth] = self.new_track(depth, 0, CALLS)
        how = RESUMED if frame.f_trace else ENTERED
        self.call_tracks[depth] += self.step, function * 4 + how
        for name, value in frame.f_locals.items():
            if name in own:
                self.assign(call, name, value)
        return self.on_line

    def meet(self, code: CodeType) -> tuple[int, set[str]] | None:
        """Numbers a function. A class's body and a mere comprehension are not followed."""
        self.known[code] = None
        minor = code.co_name in _COMPREHENSIONS and code.co_firstlineno not in self.job["followed"]
        if code.co_flags & _FUNCTION and not minor:
            own = {name for name in code.co_varnames + code.co_cellvars if name.isidentifier()}
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            self.new_functions.append(
                [code.co_name, code.co_firstlineno, [name for name in parameters if name in own]]
            )
            self.known[code] = self.function_count, own
            self.function_count += 1
        return self.known[code]

    def _on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        if self.effect:
            self.settle(self.stack[-1], self.effect, frame)
        if event == "line":
            line = frame.f_lineno
            self.step += 1
            self.lines.append(line)
            self.effect = self.effects.get(line)
            if self.step >= self.next_piece:
                self.send()
        elif event == "return":
            self.leave(frame, arg)
        elif arg[1] is not self.raised[0]:
            self.raised = arg[1], self.step
        return self.on_line

    def send(self) -> None:
        """Pieces start small and grow, so a program that hangs loses only its last few lines."""
        self.next_piece = self.step + min(self.step // 8 + 1, _PIECE_STEPS)
        full = self.step >= self.job["steps"] or self.weight > self.job["trace_bytes"]
        self.cut = full or time.monotonic() > self.stop_at
        self.sender.send()
        if self.cut:
            sys.settrace(None)
            if self.job["ends_with_trace"]:
                self.sender.halt("trace")

    def leave(self, frame: FrameType, result: object) -> None:
        self.effect = None
        if frame is not self.stack[-1].frame:
            return
        call, code = self.stack.pop(), frame.f_code
        if result is not None:
            self.write(call, RESULT, self.code_of(result))
        for name in list(call.watches):
            self.release(call, name)
        yields = code.co_flags & _GENERATOR and (
            opname[code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")
        )
        caller, back = self.stack[-1], frame.f_back
        while back and back.f_code.co_filename != FILE:
            back = back.f_back
        self.step += 1
        self.lines.append(-(back or frame).f_lineno)
        how = YIELDED if yields else RETURNED
        self.call_tracks[call.depth] += self.step, call.function * 4 + how
        self.effect = caller.effect

    def settle(self, call: Call, effect: tuple[list[str], bool], frame: Any = None) -> None:
        """Records what a line has changed. Looking only where it can have is what makes it fast."""
        bound, mutates = effect
        if bound:
            frame = frame or call.frame
            values = frame.f_locals if frame else self.names
            for name in bound:
                if name in call.own or not call.depth:
                    self.assign(call, name, values.get(name, UNSET))
                elif name not in frame.f_code.co_freevars:
                    self.assign(self.stack[0], name, self.names.get(name, UNSET))
                elif owners := [outer for outer in self.stack if name in outer.own]:
                    self.assign(owners[-1], name, values.get(name, UNSET))
        if mutates:
            for watch in list(self.watches.values()):
                self.refresh(watch)
