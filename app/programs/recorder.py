"""Runs a student's program and reports what it does, as data.

This file alone shares an interpreter with the program, so it needs only the standard library,
decides nothing, and is not trusted: `recording.py` checks all that it sends. It reports in pieces,
because the program may never come back. `jobs.py` describes what it is asked to do.

A step is one line that has run. Entering a call and coming back from one are steps too, and
their line numbers are negative. A track holds the changes of one variable at one depth of the
stack, as pairs of a step and a code. An even code is twice a whole number, and an odd code
points into the table of other values.
"""

import __future__

import builtins
import io
import json
import marshal
import os
import sys
import time
from array import array
from binascii import b2a_base64
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from opcode import opname
from types import CodeType, FrameType, ModuleType
from typing import Any

FILE = "<program>"
CALLS, RESULT = "(calls)", "(result)"  # tracks whose names no variable can have
RETURNED, ENTERED, YIELDED, RESUMED = range(4)  # a code of CALLS is one of these + 4 × function

_SMALL = 1 << 29  # whole numbers below this fit in a code
_LONGEST = 200  # the most items of one container that are followed
_HEAVY, _HEAVY_IF_GROWING = 4000, 700  # marshalled bytes, past which only a length is followed
_PIECE_STEPS, _PIECE_BYTES = 30_000, 500_000
_CONTAINERS = (list, dict, set, deque, bytearray)
_PLAIN = {bool, type(None), int}
_HIDDEN = {"function", "module", "method", "builtin_function_or_method", "type", "property"}
_FUNCTION, _GENERATOR = 0x1, 0x20  # flags of a code object
_COMPREHENSIONS = {"<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>"}
_LEETCODE = ("typing", "collections", "itertools", "functools", "math", "copy", "heapq")
_UNSET = object()

Effect = tuple[list[str], bool] | None  # the names that a line binds, and if it may mutate


class Halt(BaseException):
    """Ends a program that has reached a limit."""


def is_students(value: object) -> bool:
    """Whether this is a class that the program defines, or an instance of one."""
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ in ("__main__", "program") and hasattr(value, "__dict__")


def described(value: Any, room: list[int], depth: int = 0) -> object:
    """A value as JSON. `room` holds how many more items may be written."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value) if value.bit_length() < 63 else {"kind": "huge"}
    if isinstance(value, str):
        return value[:_LONGEST].encode(errors="replace").decode()
    if isinstance(value, float | range):
        return {"kind": "text", "items": [repr(value)]}
    if depth > 3:
        return {"kind": "deep"}
    items: Any
    if isinstance(value, dict):
        kind, items = "dict", value.items()
    elif isinstance(value, (*_CONTAINERS, tuple, frozenset)):
        kind = "tuple" if isinstance(value, tuple) else "list"
        kind, items = "set" if isinstance(value, set | frozenset) else kind, value
    elif is_students(value):
        kind, items = type(value).__name__ + "()", vars(value).items()
    else:
        return {"kind": type(value).__name__}
    shown = list(islice(items, max(0, min(room[0], _LONGEST))))
    room[0] -= len(shown)
    if kind == "dict" or kind.endswith("()"):
        shown = [[described(part, room, depth + 1) for part in pair] for pair in shown]
    elif not all(type(item) in _PLAIN and -_SMALL < (item or 0) < _SMALL for item in shown):
        shown = [described(item, room, depth + 1) for item in shown]
    more = len(items) - len(shown)
    return shown if kind == "list" and not more else {"kind": kind, "items": shown, "more": more}


class Call:
    """An open call, or the module beneath all calls."""

    __slots__ = ("depth", "effect", "frame", "function", "held", "own", "tracks", "watches")

    def __init__(
        self, frame: Any, depth: int, function: int, own: set[str], tracks: dict[str, list[int]]
    ) -> None:
        self.frame, self.depth, self.function = frame, depth, function
        self.own, self.tracks = own, tracks
        self.held: dict[str, object] = {}
        self.watches: dict[str, Watch] = {}
        self.effect: Effect = None  # of the line that waits for a deeper call


class Watch:
    """A container or an object that variables hold, and that may change under them."""

    __slots__ = ("code", "copy", "holders", "length", "value")

    def __init__(self, value: Any) -> None:
        self.value = value
        self.holders: list[tuple[Call, str]] = []
        self.copy: object = _UNSET  # equal to the value until that changes; None if too heavy
        self.length = -1
        self.code = 0


class Tracer:
    """Follows the lines, calls and variables of the program."""

    def __init__(self, job: dict[str, Any], names: dict[str, Any], sender: "Sender") -> None:
        self.job, self.names, self.sender = job, names, sender
        self.effects: dict[int, Effect] = {int(at): it for at, it in job["effects"].items()}
        self.effect: Effect = None
        self.step, self.next_piece, self.weight = 0, 1, 0
        self.stop_at = time.monotonic() + job["trace_seconds"]
        self.cut = False
        self.raised: tuple[object, int] = (None, 0)
        self.stack = [Call(None, 0, 0, set(), {})]
        self.levels: dict[tuple[int, int], dict[str, list[int]]] = {}
        self.known: dict[CodeType, tuple[int, set[str]] | None] = {}
        self.call_tracks: dict[int, list[int]] = {}
        self.watches: dict[int, Watch] = {}
        self.codes: dict[object, int] = {}
        self.function_count, self.value_count = 1, 0
        self.tracks: list[list[int]] = []
        # What the next piece will carry, besides the changes in the tracks.
        self.lines: list[int] = []
        self.new_functions: list[object] = [["<module>", 0, []]]
        self.new_tracks: list[object] = []
        self.new_values: list[str] = []
        self.on_line = self._on_line  # bound once, as it is returned at every line

    def start(self) -> None:
        for name, value in list(self.names.items()):
            self.assign(self.stack[0], name, value)
        sys.settrace(self.on_call)

    def take(self) -> dict[str, object]:
        """All that is new since the last piece."""
        changes = [(at, _packed(track)) for at, track in enumerate(self.tracks) if track]
        self.weight += sum(len(text) for _, text in changes)
        piece = {
            "lines": _packed(self.lines),
            "functions": self.new_functions,
            "tracks": self.new_tracks,
            "values": self.new_values,
            "changes": changes,
            "cut": self.cut,
        }
        self.new_functions, self.new_tracks, self.new_values = [], [], []
        return piece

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
                    self.assign(call, name, values.get(name, _UNSET))
                elif name not in frame.f_code.co_freevars:
                    self.assign(self.stack[0], name, self.names.get(name, _UNSET))
                elif owners := [outer for outer in self.stack if name in outer.own]:
                    self.assign(owners[-1], name, values.get(name, _UNSET))
        if mutates:
            for watch in list(self.watches.values()):
                self.refresh(watch)

    def assign(self, call: Call, name: str, value: Any) -> None:
        if call.watches and name in call.watches:
            if call.watches[name].value is value:
                self.refresh(call.watches[name])
                return
            self.release(call, name)
        elif call.held.get(name, _UNSET) is value:
            return
        call.held[name] = value
        if type(value) is int and -_SMALL < value < _SMALL:
            self.write(call, name, value * 2)
        elif name.startswith("__") or value is _UNSET:
            return
        elif isinstance(value, _CONTAINERS) or (name.count(".") < 2 and is_students(value)):
            self.hold(call, name, value)
        elif type(value).__name__ not in _HIDDEN and not callable(value):
            self.write(call, name, self.code_of(value))

    def hold(self, call: Call, name: str, value: object) -> None:
        watch = self.watches.get(id(value))
        if not watch:
            watch = self.watches[id(value)] = Watch(value)
        call.watches[name] = watch
        watch.holders.append((call, name))
        if len(watch.holders) == 1:
            self.refresh(watch)
        elif watch.code:
            self.write(call, name, watch.code)

    def release(self, call: Call, name: str) -> None:
        watch = call.watches.pop(name)
        if watch.holders[-1] == (call, name):
            watch.holders.pop()
        else:
            watch.holders.remove((call, name))
        if not watch.holders:
            del self.watches[id(watch.value)]

    def refresh(self, watch: Watch) -> None:
        value = watch.value
        if not isinstance(value, _CONTAINERS):
            # An object's fields are variables of the outermost call that holds it.
            for call, name in watch.holders[:1]:
                for field, part in list(vars(value).items()):
                    if not field.startswith("__") and not callable(part):
                        self.assign(call, f"{name}.{field}", part)
            return
        length = len(value)
        try:
            if length == watch.length and (watch.copy is None or value == watch.copy):
                return
        except Exception:  # the program's own __eq__, or a list that holds itself
            return
        limit = _HEAVY if watch.length in (-1, length) else _HEAVY_IF_GROWING
        key = _key(value) if length <= _LONGEST else None
        watch.length = length
        if length > _LONGEST or (key and len(key) > limit):
            watch.copy, code = None, self.code_of_text(json.dumps(described(value, [100])))
        else:
            watch.copy, code = marshal.loads(key) if key else _UNSET, self.code_of(value, key)
        if code != watch.code:
            watch.code = code
            for call, name in watch.holders:
                self.write(call, name, code)

    def code_of(self, value: Any, key: object = None) -> int:
        kind = type(value)
        if kind is int and -_SMALL < value < _SMALL:
            return int(value * 2)
        if key is None and (kind in _PLAIN or (kind is tuple and len(value) <= _LONGEST)):
            key = _key(value)
        if key in self.codes:
            return self.codes[key]
        code = self.code_of_text(json.dumps(described(value, [800])))
        if isinstance(key, bytes) and len(key) <= _HEAVY:
            self.codes[key] = code
            self.weight += len(key)
        return code

    def code_of_text(self, text: str) -> int:
        if text not in self.codes:
            self.codes[text] = self.value_count * 2 + 1
            self.value_count += 1
            self.new_values.append(text)
            self.weight += len(text) + 100
            self.next_piece -= len(text) // 20  # large values fill a piece sooner
        return self.codes[text]

    def write(self, call: Call, name: str, code: int) -> None:
        if name not in call.tracks:
            call.tracks[name] = self.new_track(call.depth, call.function, name)
        call.tracks[name] += self.step, code

    def new_track(self, depth: int, function: int, name: str) -> list[int]:
        self.new_tracks.append([depth, function, name])
        self.tracks.append([])
        return self.tracks[-1]


def _key(value: Any) -> bytes | None:
    """Bytes that are equal for equal values of the built-in types, made at the speed of C."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return None


def _packed(numbers: list[int]) -> str:
    """Empties the list into base 64."""
    text = b2a_base64(array("i", numbers), newline=False).decode()
    numbers.clear()
    return text


class Sender:
    """Gathers the output, and hands it over with the trace."""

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
        if self.printed >= self.next_piece or b"\n" in data[-1:] * (self.printed < 2000):
            self.next_piece = self.printed + min(self.printed // 8 + 80, _PIECE_BYTES // 8)
            self.send()

    def send(self, **fields: object) -> None:
        if self.ended:
            return
        while len(self.output) > _PIECE_BYTES:
            self.emit(json.dumps({"output": self.take_output()}))
        fields |= self.tracer.take() if self.tracer else {}
        fields |= {"prints": _packed(self.prints), "asides": _packed(self.asides)}
        self.emit(json.dumps(fields | {"output": self.take_output()}))

    def take_output(self) -> str:
        text = b2a_base64(self.output[:_PIECE_BYTES], newline=False).decode()
        del self.output[:_PIECE_BYTES]
        return text

    def end(self, **how: object) -> None:
        sys.settrace(None)
        self.send(end=how | {"starved": self.starved})
        self.ended = True

    def halt(self, limit: str, line: int | None = None) -> None:
        """The end is sent first, as a bare `except` in the program can swallow the exception."""
        self.end(limit=limit, line=line)
        raise Halt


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


def _surroundings(job: dict[str, Any], sender: Sender) -> list[tuple[object, str, object]]:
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
        if file not in (0, 1):
            return real_open(file, mode, *rest, **named)
        stream = sys.stdout if file else sys.stdin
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


def _builtins(job: dict[str, Any]) -> dict[str, object]:
    """LeetCode imports these modules for its users, so their programs do not."""
    names: dict[str, object] = {}
    for module in map(__import__, _LEETCODE if job["leetcode"] else ()):
        names |= {name: it for name, it in vars(module).items() if not name.startswith("_")}
        names[module.__name__] = module
    return names | vars(builtins)


def _perform(job: dict[str, Any], names: dict[str, Any], sender: Sender) -> str | None:
    """Runs the program. If the job calls one of its functions, gives the result as text."""
    flags = __future__.annotations.compiler_flag  # so `List[int]` needs no import, as in 3.14
    code = compile(job["source"], FILE, "exec", flags, dont_inherit=True)
    if job["call"]:
        sender.muted = True
        exec(code, names)
        sender.muted = False
    if job["steps"]:
        sender.tracer = Tracer(job, names, sender)
        sender.tracer.start()
    if not job["call"]:
        exec(code, names)
        return None
    result = _listed(eval(job["call"], names))
    sys.settrace(None)
    return None if result is None else repr(result)


def _listed(value: object, depth: int = 0) -> object:
    """With lists in place of generators, which have no text of their own."""
    if isinstance(value, Iterator) or (type(value) is list and depth < 2):
        return [_listed(item, depth + 1) for item in value]
    return value


def _failure(error: BaseException, tracer: Tracer | None) -> dict[str, object]:
    line, trace, inside = None, error.__traceback__, False
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file == FILE:
            line = trace.tb_lineno
        inside, trace = file == FILE, trace.tb_next
    if isinstance(error, RecursionError):
        return {"limit": "depth", "line": line}
    fault = {
        "kinds": [kind.__name__ for kind in type(error).__mro__],
        "message": str(error)[:300].encode(errors="replace").decode(),
        "inside": inside,
        "step": tracer.raised[1] if tracer and tracer.raised[0] is error else None,
    }
    return {"error": fault, "line": line}


def run(job_text: str, emit: Callable[[str], None]) -> None:
    job = json.loads(job_text)
    sender = Sender(job, emit)
    sender.send()  # tells the judge that the program's time has begun
    module = ModuleType("program" if job["call"] else "__main__")
    changes = _surroundings(job, sender)
    before = [(owner, name, getattr(owner, name, None)) for owner, name, _ in changes]
    modules, depth = {"__main__": sys.modules["__main__"]}, sys.getrecursionlimit()
    sys.setrecursionlimit(job["depth"] + 100)  # the tracer's own calls need room too
    for owner, name, value in changes:
        setattr(owner, name, value)
    sys.modules[module.__name__] = module
    vars(module).update(__builtins__=_builtins(job), __file__="program.py")
    try:
        try:
            result = _perform(job, vars(module), sender)
        except SystemExit as leaving:
            result = None
            if isinstance(leaving.code, str):
                sender.write(leaving.code.encode(errors="replace") + b"\n", aside=True)
        sys.settrace(None)
        sys.stdout.flush()
        if result and len(result) > job["output"]:
            sender.halt("output")
        for at in range(0, len(result or ""), _PIECE_BYTES // 4):
            sender.send(result=(result or "")[at : at + _PIECE_BYTES // 4])
        sender.end()
    except BaseException as error:
        sys.settrace(None)
        sender.end(**_failure(error, sender.tracer))
    finally:
        for owner, name, value in before:
            setattr(owner, name, value)
        sys.modules.update(modules)
        sys.setrecursionlimit(depth)


if __name__ == "__main__":
    # The pieces get a descriptor of their own, so that a command which the program starts, such
    # as `clear`, cannot write among them.
    pieces = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    run(sys.stdin.buffer.read().decode(), lambda piece: print(piece, file=pieces, flush=True))
