"""One run of a program, put together from the recorder's pieces.

The program could have written those pieces itself, so they are checked for shape and size, and
nothing that reads them may rely on their making sense.
"""

import codecs
import heapq
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import repeat
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from . import jobs
from .recorder.codes import CALLS, ENTERED, RESULT, RESUMED, RETURNED
from .values import decoded

_LONGEST_PIECE = 4_000_000
_MOST_BYTES = jobs.TRACE_BYTES + 80_000_000
_MOST_TRACKS, _MOST_FUNCTIONS = 50_000, 5_000

_Name = Annotated[str, Meta(max_length=300)]
_Index = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Function(NamedTuple):
    name: _Name
    line: _Index
    parameters: list[_Name]


class Raised(Struct):
    kinds: Annotated[list[_Name], Meta(min_length=1)]  # the exception's class, then its bases
    message: _Name
    inside: bool  # raised by the program's own line, and not within a library
    step: _Index | None


class End(Struct):
    starved: bool = False  # it read to the end of its input
    limit: Literal["depth", "output", "trace"] | None = None
    error: Raised | None = None
    line: _Index | None = None


class _Piece(Struct):
    lines: bytes = b""
    functions: list[Function] = []
    tracks: list[tuple[Annotated[int, Meta(ge=0, le=jobs.DEPTH)], _Index, _Name]] = []
    values: list[str] = []
    changes: list[tuple[_Index, bytes]] = []
    cut: bool = False
    output: bytes = b""
    prints: bytes = b""
    asides: bytes = b""
    result: str = ""
    end: End | None = None


class Track:
    """The changes of one variable of one function at one depth of the stack."""

    def __init__(self, depth: int, function: int, name: str) -> None:
        self.depth, self.function, self.name = depth, function, name
        self.steps, self.codes = array("i"), array("i")

    def at(self, step: int, since: int = 0) -> int | None:
        """The code at a step, unless it dates from before the call that was entered at `since`."""
        index = bisect_right(self.steps, step) - 1
        return self.codes[index] if index >= 0 and self.steps[index] >= since else None

    def between(self, first: int, last: int) -> Iterator[tuple[int, int]]:
        indices = range(bisect_left(self.steps, first), bisect_right(self.steps, last))
        return ((self.steps[index], self.codes[index]) for index in indices)


class Call(NamedTuple):
    depth: int
    function: int
    entered: int


MODULE = Call(0, 0, 0)


class Recording:
    def __init__(self, n: int | None) -> None:
        self.n = n  # as it was given to the program
        self.lines = array("i", [0])  # by step
        self.functions: list[Function] = []
        self.tracks: list[Track] = []
        self.scopes: dict[tuple[int, int], dict[str, Track]] = {}  # by depth and function
        self.call_tracks: dict[int, Track] = {}  # by depth
        self.output = bytearray()
        self.result = ""
        self.cut = False  # the program went on after the last step
        self.end: End | None = None
        self.ended: jobs.Ended = "crashed"
        self._values: list[str] = []
        self._decoded: dict[int, object] = {}
        self._prints, self._asides = array("i"), array("i")
        self._bytes = 0
        self._garbled = False
        self._text = codecs.getincrementaldecoder("utf-8")("replace")

    def take(self, text: str) -> str:
        """Adds a piece, and gives what it says was printed."""
        if self.end or self._garbled:
            return ""
        self._bytes += len(text)
        try:
            if len(text) > _LONGEST_PIECE or self._bytes > _MOST_BYTES:
                raise ValueError
            piece = msgspec.json.decode(text, type=_Piece)
            self._add(piece)
        except (ValueError, LookupError, RecursionError, msgspec.DecodeError):
            self._garbled = True
            return ""
        return self._text.decode(piece.output)

    def _add(self, piece: _Piece) -> None:
        if (
            len(self.output) + len(piece.output) + len(self.result) > 2 * jobs.OUTPUT
            or len(self.tracks) + len(piece.tracks) > _MOST_TRACKS
            or len(self.functions) + len(piece.functions) > _MOST_FUNCTIONS
            or self.steps + len(piece.lines) // 4 > 2 * jobs.MOST_STEPS
        ):
            raise ValueError
        self.functions += piece.functions
        self._values += piece.values
        self.lines.frombytes(piece.lines)
        for depth, function, name in piece.tracks:
            if function >= len(self.functions):
                raise ValueError
            track = Track(depth, function, name)
            self.tracks.append(track)
            if name == CALLS:
                self.call_tracks[depth] = track
            else:
                self.scopes.setdefault((depth, function), {})[name] = track
        for index, packed in piece.changes:
            track, pairs = self.tracks[index], _pairs(packed)
            steps, codes = pairs[::2], pairs[1::2]
            order = [*(track.steps[-1:] or [0]), *steps, self.steps]
            if order != sorted(order):
                raise ValueError
            if track.name == CALLS and not 4 <= min(codes) <= max(codes) < 4 * len(self.functions):
                raise ValueError
            track.steps += steps
            track.codes += codes
        self._prints += _pairs(piece.prints)
        self._asides += _pairs(piece.asides)
        self.output += piece.output
        self.result += piece.result
        self.cut |= piece.cut
        self.end = piece.end

    def close(self, ended: jobs.Ended) -> None:
        """The host's word counts only if the recorder did not report the end itself."""
        self.ended = "finished" if self.end else "crashed" if ended == "finished" else ended
        if self.error and self.error.step:
            del self.lines[self.error.step + 1 :]  # the calls that the exception merely unwound

    @property
    def steps(self) -> int:
        return len(self.lines) - 1

    @property
    def error(self) -> Raised | None:
        return self.end.error if self.end else None

    @property
    def finished(self) -> bool:
        """Whether the program came to its own end, with no exception."""
        return bool(self.end and not self.end.limit and not self.end.error)

    @property
    def whole(self) -> bool:
        """Whether every line up to the program's end or its exception was recorded."""
        return bool(self.end and not self.end.limit and not self.cut)

    def line(self, step: int) -> int:
        return abs(self.lines[max(0, min(step, self.steps))])

    def value(self, code: int | None) -> object:
        if code is None or not code & 1:
            return code and code >> 1
        if code not in self._decoded:
            if len(self._decoded) > 5000:
                self._decoded.clear()
            known = 0 <= code >> 1 < len(self._values)
            self._decoded[code] = decoded(self._values[code >> 1]) if known else None
        return self._decoded[code]

    @cached_property
    def answer(self) -> str:
        """What it printed, without prompts and warnings."""
        bounds = [0, *self._asides, len(self.output)]
        if bounds != sorted(bounds):
            return ""
        parts = (self.output[a:b] for a, b in zip(bounds[::2], bounds[1::2], strict=True))
        return b"".join(parts).decode(errors="replace")

    def printed(self, step: int, most: int) -> str:
        """The last `most` bytes that had been printed by a step. The last step has all of it."""
        count = len(self._prints) // 2
        index = bisect_right(range(count), step, key=lambda at: self._prints[2 * at])
        end = self._prints[2 * index - 1] if index else 0
        end = len(self.output) if step > self.steps else max(0, end)
        return self.output[max(0, end - most) : end].decode(errors="ignore")

    def print_from(self, step: int) -> int | None:
        """The first step from this one on at which something is printed."""
        return next((at for at in self._prints[::2] if at >= step), None)

    @property
    def last_print(self) -> int | None:
        return self._prints[-2] if self._prints else None

    def stack(self, step: int) -> list[Call]:
        """The module, and then each call that is open at a step."""
        calls = [MODULE]
        while track := self.call_tracks.get(len(calls)):
            index = bisect_right(track.steps, step) - 1
            if index < 0 or track.codes[index] % 4 not in (ENTERED, RESUMED):
                break
            calls.append(Call(len(calls), track.codes[index] // 4, track.steps[index]))
        return calls

    def left(self, call: Call) -> int | None:
        """The step at which the caller has control again. A generator that yields is still open."""
        track = self.call_tracks.get(call.depth)
        for step, code in track.between(call.entered + 1, self.steps) if track else ():
            if code % 4 in (RETURNED, ENTERED):
                return step
        return None

    def scope(self, call: Call) -> dict[str, Track]:
        return self.scopes.get((call.depth, call.function), {})

    def variables(self, call: Call, step: int) -> dict[str, object]:
        codes = {name: track.at(step, call.entered) for name, track in self.scope(call).items()}
        return {name: self.value(code) for name, code in codes.items() if code is not None}

    def call_events(self, functions: Collection[int]) -> Iterator[tuple[int, int, int]]:
        """In order, the step, depth and code of each entry to and exit from these functions."""
        return heapq.merge(
            *(
                (it for it in zip(t.steps, repeat(depth), t.codes) if it[2] >> 2 in functions)
                for depth, t in self.call_tracks.items()
                if not self._called_at[depth].isdisjoint(functions)
            )
        )

    @cached_property
    def _called_at(self) -> dict[int, set[int]]:
        return {at: {code >> 2 for code in set(it.codes)} for at, it in self.call_tracks.items()}

    @cached_property
    def recursive(self) -> set[int]:
        """The functions that were open twice at once."""
        found: set[int] = set()
        # The first call at each of a few depths shows it, and the deepest shows the most.
        depths = sorted(self.call_tracks)
        for depth in depths[:24] + depths[-2:]:
            for step in self.call_tracks[depth].steps[:1]:
                functions = [call.function for call in self.stack(step)]
                found |= {it for it in set(functions) if functions.count(it) > 1}
        return found

    @cached_property
    def by_variable(self) -> dict[tuple[int, str], list[Track]]:
        """The tracks of each function's variable, at all depths."""
        found: dict[tuple[int, str], list[Track]] = {}
        for track in self.tracks:
            if track.name not in (CALLS, RESULT) and track.steps:
                found.setdefault((track.function, track.name), []).append(track)
        return found


def _pairs(packed: bytes) -> "array[int]":
    if len(packed) % 8:
        raise ValueError
    return array("i", packed)
