"""The ways of reading queens from a recording: from a variable, or down the stack of calls."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import islice, repeat

from msgspec import Struct

from ...search.scene import Say, say
from ..recorder.codes import ENTERED, RESUMED, RETURNED
from ..recording import Recording
from .forms import Board, Form, Numbers, Pairs, bit_position

Variable = tuple[int, str]  # a function's number and a name
Boards = Iterator[tuple[int, Board]]  # each with the step from which it stands


def timeline(
    recording: Recording, variable: Variable, most: int | None
) -> Iterator[tuple[int, int]]:
    """A variable's codes as the running call sees them, from at most `most` of the events.

    When a call returns, its caller's value is back. A generator that yields has not returned.
    """
    tracks = recording.by_variable.get(variable, [])
    if len(tracks) == 1 or variable[0] not in recording.recursive:
        changes = heapq.merge(*(zip(it.steps, it.codes, strict=True) for it in tracks))
        events: Iterable[tuple[int, int, int, int]] = ((at, 1, 0, code) for at, code in changes)
    else:
        calls = ((at, 0, depth, code) for at, depth, code in recording.call_events({variable[0]}))
        values = (zip(it.steps, repeat(1), repeat(it.depth), it.codes) for it in tracks)
        events = heapq.merge(calls, *values)
    held: list[tuple[int, int]] = []  # depths and codes, the deepest last
    last, resumed = None, -1
    for step, is_value, depth, code in islice(events, most):
        if is_value and step == resumed:
            continue
        if not is_value and code % 4 not in (ENTERED, RETURNED):
            resumed = step if code % 4 == RESUMED else resumed
            continue
        if is_value and held and held[-1][0] > depth:
            held = [(at, code if at == depth else old) for at, old in held]
        else:
            while held and held[-1][0] >= depth:
                held.pop()
            if is_value:
                held.append((depth, code))
            elif code % 4 == ENTERED or not held:
                continue
            code = held[-1][1]
        if code != last:
            last = code
            yield step, code


class Reading(Struct, frozen=True):
    variable: Variable

    @property
    def base(self) -> int:
        raise NotImplementedError

    def boards(self, recording: Recording, n: int, most: int | None = None) -> Boards:
        """The boards that the first `most` events give, with the first number as the row."""
        raise NotImplementedError

    def words(self) -> Say:
        raise NotImplementedError


class Held(Reading, frozen=True):
    """A variable holds all the queens."""

    form: Form

    @property
    def base(self) -> int:
        return self.form.base

    def boards(self, recording: Recording, n: int, most: int | None = None) -> Boards:
        board: Board = ()
        for step, code in timeline(recording, self.variable, most):
            queens = self.form.queens(recording.value(code), n)
            if not self.form.ordered and queens[:-1] != board and queens != board[:-1]:
                kept = filter(set(queens).__contains__, board)
                queens = tuple(dict.fromkeys((*kept, *queens)))  # in the order in which they came
            board = queens
            yield step, board

    def words(self) -> Say:
        kind = "list" if self.form.ordered else "pairs" if type(self.form) is Pairs else "grid"
        return say(f"reading.{kind}", name=self.variable[1])


class Pointed(Reading, frozen=True):
    """A list is never cleared, and another variable says how much of it counts.

    The queen at that index counts too, once she has been written there.
    """

    form: Numbers
    pointer: Variable

    @property
    def base(self) -> int:
        return self.form.base

    def boards(self, recording: Recording, n: int, most: int | None = None) -> Boards:
        lists = ((at, 0, code) for at, code in timeline(recording, self.variable, most))
        pointers = ((at, 1, code) for at, code in timeline(recording, self.pointer, most))
        cells, index, board = self.form.cells(None), 0, None
        for step, moves, code in islice(heapq.merge(lists, pointers), most):
            length = 0
            if moves:
                length = index = max(0, code >> 1) if not code & 1 else 0
            else:
                before, cells = cells, self.form.cells(recording.value(code))
                changed = before[index : index + 1] != cells[index : index + 1]
                length = index + (changed and len(before) == len(cells))
            if (queens := self.form.of(cells[:length], n)) != board:
                board = queens
                yield step, board

    def words(self) -> Say:
        return say("reading.pointed", name=self.variable[1], pointer=self.pointer[1])


class Stacked(Reading, frozen=True):
    """Each open call of a function stands for one queen, whose column one of its variables holds.

    A local variable names a queen while its call waits for a deeper one. A parameter names one for
    as long as its own call is open.
    """

    first: int  # as `Form.base`
    is_parameter: bool = False
    skip: int = 0  # 1 if the outermost call only starts the search
    bits: bool = False
    row: str | None = None  # the variable with the row, if the queens do not come row by row

    @property
    def base(self) -> int:
        return self.first

    def boards(self, recording: Recording, n: int, most: int | None = None) -> Boards:
        function, name = self.variable
        # A comprehension does not call itself: the function around it does.
        comprehension = recording.functions[function].name.endswith(("comp>", "expr>"))
        deeper = recording.recursive if comprehension else {function}
        shift = 1 - self.first
        calls: list[int] = []  # the depths of the function's open calls
        depths: list[int] = []  # for each queen, the depth of the call that she stands for
        board: Board = ()

        def number(depth: int, name: str, step: int) -> int | None:
            track = recording.scopes.get((depth, function), {}).get(name)
            code = track.at(step) if track else None
            return None if code is None or code & 1 else code >> 1

        for step, depth, code in islice(recording.call_events(deeper | {function}), most):
            how, before = code % 4, board
            if how not in (ENTERED, RETURNED):
                continue
            while calls and calls[-1] >= depth:
                calls.pop()
            while depths and depths[-1] >= depth:
                depths.pop()
                board = board[:-1]
            if how == ENTERED:
                if self.is_parameter:
                    owner = depth if len(calls) >= self.skip else None
                else:
                    owner = calls[-1] if len(calls) > len(depths) else None
                col = number(owner, name, step) if owner else None
                col = bit_position(col) if self.bits else col
                row = number(owner, self.row, step) if owner and self.row else None
                if col is not None:
                    depths.append(depth)
                    board = (*board, (col + shift, len(depths) if row is None else row + shift))
                if code >> 2 == function:
                    calls.append(depth)
            if board is not before:
                yield step, board

    def words(self) -> Say:
        name = f"{self.row}, {self.variable[1]}" if self.row else self.variable[1]
        return say("reading.stack_bits" if self.bits else "reading.stack", name=name)
