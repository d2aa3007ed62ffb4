"""Follows the values of variables, and writes down only their changes."""

import json
import marshal
from typing import Any

from .codes import CONTAINERS, LONGEST, PLAIN, SMALL, described, is_students, packed

_HEAVY, _HEAVY_IF_GROWING = 4000, 700  # marshalled bytes, past which only a length is followed
_HIDDEN = {"function", "module", "method", "builtin_function_or_method", "type", "property"}
UNSET = object()

Effect = tuple[list[str], bool] | None  # the names that a line binds, and if it may mutate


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
        self.copy: object = UNSET  # equal to the value until that changes; None if too heavy
        self.length = -1
        self.code = 0


class Variables:
    def __init__(self) -> None:
        self.step = 0
        self.next_piece = 1  # the step at which what is new is sent
        self.weight = 0  # about how many bytes have been recorded
        self.watches: dict[int, Watch] = {}
        self.codes: dict[object, int] = {}
        self.value_count = 0
        self.tracks: list[list[int]] = []
        self.new_tracks: list[object] = []
        self.new_values: list[str] = []

    def take(self) -> dict[str, object]:
        """All that is new since the last piece."""
        changes = [(at, packed(track)) for at, track in enumerate(self.tracks) if track]
        self.weight += sum(len(text) for _, text in changes)
        piece = {"tracks": self.new_tracks, "values": self.new_values, "changes": changes}
        self.new_tracks, self.new_values = [], []
        return dict(piece)

    def assign(self, call: Call, name: str, value: Any) -> None:
        if call.watches and name in call.watches:
            if call.watches[name].value is value:
                self.refresh(call.watches[name])
                return
            self.release(call, name)
        elif call.held.get(name, UNSET) is value:
            return
        call.held[name] = value
        if type(value) is int and -SMALL < value < SMALL:
            self.write(call, name, value * 2)
        elif name.startswith("__") or value is UNSET:
            return
        elif isinstance(value, CONTAINERS) or (name.count(".") < 2 and is_students(value)):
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
        if not isinstance(value, CONTAINERS):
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
        key = _key(value) if length <= LONGEST else None
        watch.length = length
        if length > LONGEST or (key and len(key) > limit):
            watch.copy, code = None, self.code_of_text(json.dumps(described(value, [100])))
        else:
            watch.copy, code = marshal.loads(key) if key else UNSET, self.code_of(value, key)
        if code != watch.code:
            watch.code = code
            for call, name in watch.holders:
                self.write(call, name, code)

    def code_of(self, value: Any, key: object = None) -> int:
        kind = type(value)
        if kind is int and -SMALL < value < SMALL:
            return int(value * 2)
        if key is None and (kind in PLAIN or (kind is tuple and len(value) <= LONGEST)):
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
