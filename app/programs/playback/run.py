"""The run itself. A step is one line, and one more step at the end says how the program ended."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from ...search.events import Counts, Kind
from ...search.listing import Language, Listing
from ...timeline.frames import Frame, packed, packed_counts
from ...timeline.program import Program, ProgramState
from ...timeline.tree import Tree
from ..choices import NEVER, ROOT, Calls, Choices
from ..mistakes.evidence import Mistake
from ..recording import Recording
from ..source import Source
from ..watched import Watched
from .scenes import Scenes
from .states import States
from .trees import CallTree, QueenTree

_TICKS = 200


class RecordedRun:
    def __init__(
        self, source: Source, recording: Recording, watched: Watched | None, mistake: Mistake | None
    ) -> None:
        self._source, self._recording = source, recording
        self._watched, self._mistake = watched, mistake
        self._last = recording.steps + 1
        self._states = States(source, recording, self.n)

    @property
    def n(self) -> int:
        return self._watched.n if self._watched else 0

    @cached_property
    def _choices(self) -> Choices:
        return self._watched.queens if self._watched else Calls(self._recording)

    @cached_property
    def _scenes(self) -> Scenes:
        return Scenes(self._recording, self._choices, self._watched, self._mistake)

    @cached_property
    def _steps_of(self) -> dict[Kind, Sequence[int]]:
        """For each count, the steps at which it goes up."""
        choices = self._choices
        moves = choices.moves[:]
        # Going from move to move stops at the wrong one, and at the end.
        for step in (self._mistake.step if self._mistake else 0, self._last):
            at = bisect_right(moves, step)
            if step and step not in moves[at - 1 : at]:
                moves.insert(at, step)
        return {
            "steps": range(1, self._last + 1),
            "moves": moves,
            "placements": choices.made,
            "backtracks": choices.undoings,
            "dead_ends": (),
            "solutions": [choices.made[choice] for choice in choices.solved],
            "work": choices.made,
        }

    def _counts(self, step: int) -> Counts:
        return Counts(**{kind: bisect_right(steps, step) for kind, steps in self._steps_of.items()})

    def frames(self, by: Kind, number: int, count: int, with_program: bool) -> list[Frame]:
        steps = self._steps_of[by]
        first = 0 if not number else steps[number - 1] if number <= len(steps) else self._last
        shown = range(first, min(first + count, self._last) + 1)
        return [self._frame(step, with_program) for step in shown]

    def _frame(self, step: int, with_program: bool) -> Frame:
        counts, before = self._counts(step), self._counts(step - 1)
        kind, scene = self._scenes.at(step, counts.solutions)
        frame: Frame = {
            "step": step,
            "type": kind,
            "counts": packed_counts(counts),
            "raises": [it for it in self._steps_of if getattr(counts, it) > getattr(before, it)],
            "scene": packed(scene),
        }
        if with_program:
            ran = [self._recording.line(step)] if 0 < step < self._last else []
            frame["program"] = Program(ran, len(ran), self._states.at(step))
        return frame

    def totals(self) -> Counts:
        return self._counts(self._last)

    def totals_if_quick(self) -> Counts:
        return self.totals()

    def ticks(self) -> list[tuple[int, int]]:
        steps = self._steps_of["solutions"]
        width = 1 if len(steps) <= _TICKS else self._last // _TICKS + 1
        ends = (min(-(-step // width) * width, self._last) for step in steps)
        return list(Counter(ends).items())

    def listings(self) -> dict[Language, Listing]:
        return {"python": Listing(self._source.lines)}

    def lines(self, step: int, first: int, count: int) -> list[ProgramState]:
        has_line = 0 < step < self._last and not first and count
        return [self._states.at(step)] if has_line else []

    def tree(self, first: int, last: int) -> Tree:
        first, last = min(first, self._last), min(last, self._last)
        if self._watched:
            return QueenTree(self._watched, self._mistake, first, last).grown()
        return CallTree(self._source, self._recording, self._choices, first, last).grown()

    def subtree_end(self, step: int) -> int | None:
        choice = self._choices.top(step)
        if choice == ROOT:
            return None
        undone = self._choices.undone[choice]
        return self._last if undone == NEVER else undone

    def printed(self, step: int, most: int) -> str:
        """The end of the output so far. What a call of ours returned follows at the last step."""
        result = self._recording.result[-most:] if step >= self._last else ""
        return self._recording.printed(step, most) + result
