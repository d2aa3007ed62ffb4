"""A recording together with the queens that were read from it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..search.scene import Say, say
from ..search.squares import Square
from .choices import NEVER, Queens
from .entries import SIZE_NAME
from .queens.fits import Fit
from .queens.forms import Grid, Pairs
from .queens.readings import Held, Pointed, Stacked, Variable
from .queens.rules import attackers
from .recorder.codes import ENTERED, RESULT
from .recording import Call, Recording
from .source import Source, called, last_name, names_in
from .values import written

_ROW = re.compile(r"r|\w*row\w*|hang|fila|ligne", re.IGNORECASE)
_COLUMN = re.compile(r"c|\w*col\w*|lie", re.IGNORECASE)


class Trial(NamedTuple):
    """The steps in which the program's loop is at one square."""

    first: int
    last: int
    square: Square


class Way(NamedTuple):
    """A reading, and which way round it is drawn."""

    fit: Fit
    by_columns: bool

    @property
    def id(self) -> str:
        reading = self.fit.reading
        function, name = reading.variable
        kind = type(reading).__name__.lower()
        return f"{name}:{function}:{kind}:{reading.base}:{'columns' if self.by_columns else 'rows'}"

    @property
    def words(self) -> Say:
        words = self.fit.reading.words()
        order = "reading.by_columns" if self.by_columns else "reading.by_rows"
        return Say([*words.keys, order], words.values | {"base": self.fit.reading.base})


def ways_of(source: Source, fits: list[Fit]) -> list[Way]:
    """Each reading the way round that its names suggest, and then the other way."""
    ways = []
    # A grid or pairs show which way the search goes, and names only hint at it.
    laid_out = [it for it in fits if isinstance(it.reading, Held) and not it.reading.form.ordered]
    laid_out = [it for it in laid_out if it.most > 1 and it.stepwise > 0.7]
    for fit in fits:
        by_columns = _goes_by_columns(source, fit)
        if laid_out and isinstance(fit.reading, Stacked) and not fit.reading.row:
            by_columns = laid_out[0].across
        ways.append(Way(fit, by_columns))
        if not (isinstance(fit.reading, Held) and isinstance(fit.reading.form, Grid)):
            ways.append(Way(fit, not by_columns))
    ids = [way.id for way in ways]
    return [way for at, way in enumerate(ways) if way.id not in ids[:at]]


def _goes_by_columns(source: Source, fit: Fit) -> bool:
    reading = fit.reading
    name = reading.variable[1].rpartition(".")[2]
    if isinstance(reading, Stacked):
        # In `board[i][j]` the row comes first, whatever its name.
        indexed = reading.row and f"[{name}][{reading.row}]" in source.text
        return bool(indexed or _ROW.fullmatch(name))
    if isinstance(reading, Held) and isinstance(reading.form, Grid | Pairs):
        return False
    stored = [
        last_name(call.args[0])
        for call in source.calls
        if called(call) == "append" and call.args and name in names_in(call.func)
    ]
    indices = [
        last_name(item.slice)
        for item in source.every(ast.Subscript)
        if isinstance(item.ctx, ast.Store) and last_name(item.value) == name
    ]
    return any(map(_ROW.fullmatch, stored)) or any(map(_COLUMN.fullmatch, indices))


def call_label(recording: Recording, call: Call) -> str:
    """Like `solve(2)`. An argument that is no number goes by its parameter's name."""
    name, _, parameters = recording.functions[call.function]
    values = recording.variables(call, call.entered)
    texts = {it: written(values.get(it), 13) for it in parameters if it != "self"}
    parts = [it if "…" in text or it not in values else text for it, text in texts.items()]
    return f"{name}({', '.join(parts[:8])})"


def answer_words(recording: Recording, step: int) -> list[Say]:
    """What the call that returns at a step has answered, unless it was never asked anything."""
    call = recording.stack(step - 1)[-1]
    if recording.functions[call.function].name.startswith(("<", "__")):  # <genexpr>, __init__
        return []
    result = written(recording.variables(call, step - 1).get(RESULT), 20)
    return [say("mistake.returned", call=call_label(recording, call), result=result)]


class Watched:
    def __init__(self, source: Source, recording: Recording, n: int, way: Way) -> None:
        self.source, self.recording, self.n, self.way = source, recording, n, way
        self.fit, self.reading = way.fit, way.fit.reading

    @cached_property
    def queens(self) -> Queens:
        boards = self.reading.boards(self.recording, self.n)
        if self.way.by_columns:
            boards = ((step, tuple([it[::-1] for it in board])) for step, board in boards)
        return Queens(boards, self.n, self.recording.steps)

    def drawing(self, queens: Queens) -> "Watched":
        """The same, with queens that were completed."""
        other = Watched(self.source, self.recording, self.n, self.way)
        other.queens, other.loop_variable = queens, self.loop_variable
        return other

    def named(self, square: Square, row: str = "row", col: str = "col") -> dict[str, object]:
        """A square's values for a sentence, counted as the program counts."""
        shift = self.reading.base - 1
        return {row: square[1] + shift, col: square[0] + shift}

    def statement(self, step: int) -> ast.stmt | None:
        return self.source.statements.get(self.recording.line(step))

    def placing_step(self, choice: int) -> int:
        """The step of the line that placed a queen, even if she was read from a later call."""
        step = self.queens.made[choice]
        if self.recording.lines[step] > 0:
            return step
        if isinstance(self.reading, Pointed):  # the list had her number in it already
            name, depth = self.reading.variable[1], len(self.recording.stack(step - 1))
            for at in range(step - 1, max(0, step - 300), -1):
                statement = self.statement(at)
                stores = isinstance(statement, ast.Assign) and names_in(statement.targets[0])
                if (
                    name.rpartition(".")[2] in (stores or ())
                    and len(self.recording.stack(at)) == depth
                ):
                    return at
        found = step = step - 1
        step -= isinstance(self.statement(step), ast.If)  # as in `if solve(row + 1):`
        while step > 0 and self.recording.lines[step] > 0:
            if not isinstance(self.statement(step), ast.Assign | ast.AugAssign | ast.Expr):
                break
            if self.source.effects.get(self.recording.line(step), ([], False))[1]:
                found = step
            step -= 1
        return found

    def call_under(self, choice: int) -> Call | None:
        """The recursive call that goes on from a choice."""
        first, last = self.queens.span(choice)
        child = next(self.queens.children(choice), None)
        last = min(last - 1, self.recording.steps if child is None else self.queens.made[child])
        depth = len(self.recording.stack(first)) - 1
        entries = (
            Call(at, code >> 2, step)
            for at in range(max(depth - 1, 1), depth + 4)
            if (track := self.recording.call_tracks.get(at))
            for step, code in islice(track.between(first, last), 200)
            if code % 4 == ENTERED and code >> 2 in self.recording.recursive
        )
        return min(entries, key=lambda call: call.entered, default=None)

    @cached_property
    def loop_variable(self) -> Variable | None:
        """The variable that goes through the squares of a row: it names each queen as she comes."""
        queens = self.queens
        if queens.fills is None or not queens.made:
            return None
        sample = range(min(len(queens.made), 24))
        votes = Counter(
            (call.function, name)
            for choice in sample
            for step in [queens.made[choice]]
            for call in self.recording.stack(step)[-3:]
            for name, value in self.recording.variables(call, step).items()
            if type(value) is int
            and value == queens.squares[choice][1 - queens.fills] + self.reading.base - 1
            and (call.function, name) not in self._parameters
        )
        looped = {last_name(it.target) for it in self.source.every(ast.For)}
        fitting = [it for it, count in votes.items() if count >= len(sample) and self._names(it)]
        return min(fitting, key=lambda it: it[1] not in looped, default=None)

    @cached_property
    def _parameters(self) -> set[Variable]:
        functions = enumerate(self.recording.functions)
        return {(at, name) for at, function in functions for name in function.parameters}

    def _names(self, variable: Variable) -> bool:
        """Whether at each sampled queen some open call has her place in this variable."""
        queens, (function, name) = self.queens, variable
        return all(
            any(
                self.recording.variables(call, step).get(name)
                == square[1 - (queens.fills or 0)] + self.reading.base - 1
                for call in self.recording.stack(step)[-3:]
                if call.function == function
            )
            for step, square in zip(queens.made[:24], queens.squares, strict=False)
        )

    @cached_property
    def stores_first(self) -> bool:
        """Whether it may store a queen before testing her: some are on each kind of diagonal."""
        queens = self.queens
        boards = map(queens.board, range(min(len(queens.made), 500)))
        attacks = ({line for _, line in attackers(it[:-1], it[-1])} for it in boards)
        alone = {lines.pop() for lines in attacks if len(lines) == 1}
        return alone >= {"main_diagonal", "anti_diagonal"}

    @property
    def lacks_first_queen(self) -> bool:
        """Whether a loop outside the recursion places the first queen, whom no open call shows."""
        reading = self.reading
        if not isinstance(reading, Stacked) or reading.is_parameter or self.queens.most >= self.n:
            return False
        entries = self.recording.call_events({reading.variable[0]})
        for step, _, _ in islice(entries, 1):
            loop = self.source.loop_around(self.recording.line(step - 1))
            return isinstance(loop, ast.For) and not SIZE_NAME.fullmatch(last_name(loop.target))
        return False

    def turns(self, choice: int) -> Iterator[tuple[int, int]]:
        """The runs of steps in which a choice is the newest that stands."""
        first, end = self.queens.span(choice)
        for child in self.queens.children(choice):
            yield first, self.queens.made[child] - 1
            first = self.queens.undone[child]
        if first != NEVER:
            yield first, min(end - 1, self.recording.steps)

    def trials(self, choice: int) -> list[Trial]:
        """The squares that the loop comes to while a choice is the newest."""
        height = self.queens.height[choice] if choice >= 0 else 0
        turns = islice(self.turns(choice), 100)
        return [trial for first, last in turns for trial in self.trials_in(first, last, height)]

    def trials_in(self, first: int, last: int, height: int) -> list[Trial]:
        tracks = self.recording.by_variable[self.loop_variable] if self.loop_variable else []
        changes = sorted(it for track in tracks for it in islice(track.between(first, last), 100))
        ends = [step - 1 for step, _ in changes[1:]] + [last]
        return [
            Trial(step, end, self.queens.square(height + 1, place))
            for (step, code), end in zip(changes, ends, strict=False)
            if not code & 1 and 1 <= (place := (code >> 1) + 1 - self.reading.base) <= self.n
        ]
