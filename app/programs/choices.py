"""The tree of a recorded search: each choice, when it was made and when it was undone."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property

from ..search.squares import Square
from .queens.forms import Board
from .queens.rules import completed, is_legal
from .recorder.codes import ENTERED, RETURNED
from .recording import Recording

ROOT = -1
NEVER = 2**31 - 1


class Choices:
    """Choices are numbered in the order made, so those under one follow it without a gap."""

    def __init__(self) -> None:
        self.parent, self.height = array("i"), array("i")
        self.made, self.undone = array("i"), array("i")  # steps
        self.moves, self.tops = array("i"), array("i")  # steps, and the newest choice after each
        self.undoings = array("i")  # the step of each, in order
        self.solved: list[int] = []  # the choices that complete a solution
        self._path: list[int] = []

    def _make(self, step: int) -> None:
        path = self._path
        self.parent.append(path[-1] if path else ROOT)
        path.append(len(self.made))
        self.height.append(len(path))
        self.made.append(step)
        self.undone.append(NEVER)

    def _keep(self, count: int, step: int) -> None:
        while len(self._path) > count:
            self.undone[self._path.pop()] = step
            self.undoings.append(step)

    def _moved(self, step: int) -> None:
        self.moves.append(step)
        self.tops.append(self._path[-1] if self._path else ROOT)

    def top(self, step: int) -> int:
        """The newest choice that stands at a step."""
        index = bisect_right(self.moves, step)
        return self.tops[index - 1] if index else ROOT

    def path(self, choice: int) -> list[int]:
        path = []
        while choice != ROOT:
            path.append(choice)
            choice = self.parent[choice]
        return path[::-1]

    def after(self, choice: int) -> int:
        """The first choice that is neither this one nor under it."""
        if choice == ROOT or self.undone[choice] == NEVER:
            return len(self.made)
        return max(choice + 1, bisect_right(self.made, self.undone[choice] - 1))

    def children(self, choice: int) -> Iterator[int]:
        child, end = choice + 1, self.after(choice)
        while child < end:
            yield child
            child = self.after(child)

    def span(self, choice: int) -> tuple[int, int]:
        return (0, NEVER) if choice == ROOT else (self.made[choice], self.undone[choice])


class Calls(Choices):
    """For a program with no queens, each call of a recursive function is a choice."""

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        depths: list[int] = []
        functions = recording.recursive or set(range(len(recording.functions)))
        named = {at for at in functions if not recording.functions[at].name.endswith("comp>")}
        for step, depth, code in recording.call_events(named):
            if code % 4 in (ENTERED, RETURNED) and step <= recording.steps:
                while depths and depths[-1] >= depth:
                    depths.pop()
                self._keep(len(depths), step)
                if code % 4 == ENTERED:
                    depths.append(depth)
                    self._make(step)
                self._moved(step)


class Queens(Choices):
    """Each queen that a program places is a choice."""

    def __init__(self, boards: Iterable[tuple[int, Board]], n: int, last: int) -> None:
        super().__init__()
        self.n = n
        self.squares: list[Square] = []
        shared: dict[Square, Square] = {}  # one tuple for each square, to save memory
        old: Board = ()
        for step, board in _last_of_each_step(boards):
            if step > last:
                break
            if board == old:
                continue
            same = min(len(old), len(board))
            while board[:same] != old[:same]:
                same -= 1
            self._keep(same, step)
            for square in board[same:]:
                self._make(step)
                self.squares.append(shared.setdefault(square, square))
            if same < len(board) == n and is_legal(board, n):
                self.solved.append(self._path[-1])
            self._moved(step)
            old = board

    def board(self, choice: int) -> Board:
        return tuple([self.squares[at] for at in self.path(choice)])

    @cached_property
    def solutions(self) -> set[frozenset[Square]]:
        return {frozenset(self.board(choice)) for choice in self.solved}

    @cached_property
    def most(self) -> int:
        return max(self.height, default=0)

    @property
    def has_dead_end(self) -> bool:
        leaves = {at for at in range(len(self.made)) if self.after(at) == at + 1}
        return any(self.undone[at] != NEVER for at in leaves - set(self.solved))

    @cached_property
    def fills(self) -> int | None:
        """Which of a square's two numbers counts up with the queens: 1 for rows, 0 for columns."""
        sample = list(zip(self.squares[:300], self.height, strict=False))
        for axis in (1, 0):
            if all(square[axis] == height for square, height in sample):
                return axis
        return None

    def square(self, height: int, place: int) -> Square:
        """The square at a place in the row, or the column, that this queen in order goes in."""
        return (place, height) if self.fills else (height, place)

    def with_last_queens(self, last: int) -> "Queens":
        """Adds the queens that end a solution which the program counts but never stores."""
        lacking: dict[int, tuple[int, Board]] = {}  # by the move that undoes the rest
        for choice, height in enumerate(self.height):
            full = completed(self.board(choice), self.n) if height == self.n - 1 else None
            if full and frozenset(full) not in self.solutions:
                end = min(self.undone[choice], last + 1)
                if self.moves[bisect_right(self.moves, end - 1) - 1] < end - 1:
                    lacking[end] = end - 1, full
        if not lacking:
            return self

        def boards() -> Iterator[tuple[int, Board]]:
            for step, top in zip(self.moves, self.tops, strict=True):
                if step in lacking:
                    yield lacking[step]
                yield step, self.board(top)
            if last + 1 in lacking:
                yield lacking[last + 1]

        return Queens(boards(), self.n, last)


def _last_of_each_step(boards: Iterable[tuple[int, Board]]) -> Iterator[tuple[int, Board]]:
    held = None
    for item in boards:
        if held and held[0] != item[0]:
            yield held
        held = item
    if held:
        yield held
