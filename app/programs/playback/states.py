"""The open calls and their variables at a step."""

from functools import lru_cache

from ...timeline.program import ProgramState, StackFrame, Value, changes
from ..recorder.codes import RESULT
from ..recording import Call, Recording
from ..source import Source
from ..values import shown, written
from ..watched import call_label

_OUTERMOST, _INNERMOST = 3, 37  # the calls that are shown of a deeper stack
_MOST_VARIABLES = 40
_PRINTED = 400  # bytes


class States:
    def __init__(self, source: Source, recording: Recording, n: int) -> None:
        self._source, self._recording, self._bits = source, recording, n or 4
        # Neighbouring steps share nearly all their values and calls.
        self._shown = lru_cache(2000)(self._show)
        self._label = lru_cache(2000)(lambda call: call_label(recording, call))

    def at(self, step: int) -> ProgramState:
        recording = self._recording
        calls = recording.stack(min(step, recording.steps))
        lines = [recording.line(call.entered - 1) for call in calls[1:]] + [recording.line(step)]
        open_calls = list(zip(calls, lines, strict=True))
        kept = open_calls[:_OUTERMOST] + open_calls[_OUTERMOST:][-_INNERMOST:]
        # A list that calls hand down is shown once: as a global, or in the innermost that has it.
        seen: set[tuple[str, int]] = set()
        top, *frames = (self._frame(*it, step, seen) for it in [kept[0], *reversed(kept[1:])])
        line = recording.line(step) if step <= recording.steps else 0
        return ProgramState(line, [top, *reversed(frames)], recording.printed(step, _PRINTED))

    def _frame(self, call: Call, line: int, step: int, seen: set[tuple[str, int]]) -> StackFrame:
        now: dict[str, Value] = {}
        before: dict[str, Value] = {}
        returned, last = None, self._recording.steps
        for name, track in self._recording.scope(call).items():
            code = track.at(min(step, last), call.entered)
            if code is None or len(now) >= _MOST_VARIABLES:
                continue
            if name == RESULT:
                returned = written(self._recording.value(code), 40)
            elif (name, code) not in seen:
                now[name] = self._shown(name, code)
                if isinstance(now[name], list):
                    seen.add((name, code))
                if (old := track.at(min(step - 1, last), call.entered)) is not None:
                    before[name] = self._shown(name, old)
        label = self._label(call) if call.depth else ""
        return StackFrame(label, line, now, changes(before, now), returned)

    def _show(self, name: str, code: int) -> Value:
        is_mask = name.rpartition(".")[2] in self._source.bitmasks
        return shown(self._recording.value(code), self._bits * is_mask)
