"""What a wrong move is, and the facts about a search from which several of them are told."""

import ast
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from msgspec import Struct

from ...outputs import Verdict
from ...outputs.puzzle import solution_count
from ...search.scene import Say
from ...search.squares import Square
from ..choices import ROOT
from ..queens.forms import Board
from ..queens.rules import attackers, on_board
from ..source import called
from ..watched import Watched, answer_words

_MOST_CHOICES = 30_000  # a first wrong move comes early, or is not looked for


class Mistake(Struct, frozen=True):
    kind: str
    step: int
    line: int | None
    words: list[Say]  # the headline, and then why
    lines: tuple[int, ...] = ()  # the others that had a part in it
    square: Square | None = None  # the queen, or the square, that it is about
    attackers: tuple[Square, ...] = ()
    choice: int | None = None  # the queen that should not have been placed
    variable: str | None = None  # the one that was not put back
    board: Board | None = None  # to show in place of the search's own


class Evidence:
    def __init__(self, watched: Watched, verdict: Verdict, holders: set[str]) -> None:
        """`holders` are the variables from which queens can be read."""
        self.watched, self.verdict, self.holders = watched, verdict, holders
        self.source, self.recording = watched.source, watched.recording
        self.queens, self.n = watched.queens, watched.n
        self.claimed = verdict.counts.get(self.n)

    @property
    def total(self) -> int | None:
        return solution_count(self.n)

    def height(self, choice: int) -> int:
        return 0 if choice == ROOT else self.queens.height[choice]

    @cached_property
    def legal(self) -> dict[int, Board]:
        """The board of each choice that breaks no rule."""
        boards: dict[int, Board] = {ROOT: ()}
        for choice, square in enumerate(self.queens.squares[:_MOST_CHOICES]):
            before = boards.get(self.queens.parent[choice])
            if before is not None and on_board((square,), self.n) and not attackers(before, square):
                boards[choice] = (*before, square)
        return boards

    @cached_property
    def illegal(self) -> list[int]:
        """The choices that spoil a legal board."""
        parents = enumerate(self.queens.parent[:_MOST_CHOICES])
        return [at for at, parent in parents if parent in self.legal and at not in self.legal]

    @property
    def reaches_all(self) -> bool:
        return len(self.queens.solutions) == self.total

    def is_given(self, choice: int) -> bool:
        """Whether this is the board that the output was faulted for, either way round."""
        board, given = set(self.queens.board(choice)), self.verdict.queens
        return bool(given) and board in (set(given), {square[::-1] for square in given})

    def steps_of(self, line: int) -> Iterator[int]:
        step = 0
        try:
            while step := self.recording.lines.index(line, step + 1):
                yield step
        except ValueError:
            return

    @cached_property
    def taking_lines(self) -> list[int]:
        """The lines that may take a board as a solution: they count, save, print or return it."""
        recursive = {self.recording.functions[at].name for at in self.recording.recursive}
        returns = [
            node
            for function in self.source.functions
            if function.name in recursive
            for node in ast.walk(function)
            if isinstance(node, ast.Return) and node.value and getattr(node.value, "value", True)
        ]
        others = [node for node in self.source.every(ast.stmt) if _takes(node)]
        return sorted({node.lineno for node in [*returns, *others]})

    @cached_property
    def takings(self) -> list[int]:
        """The steps at which the program takes a board as a solution.

        They are those of a line that ran just as often as the program says it found one, or else
        of the rarest among the lines that run only when the board is full.
        """
        moves = set(self.queens.moves[: 2 * _MOST_CHOICES])
        matching, when_full = [], []
        for line in self.taking_lines:
            steps = list(islice(self.steps_of(line), _MOST_CHOICES))
            heights = {self.height(self.queens.top(step)) for step in steps}
            if not steps or heights == {0} or not moves.isdisjoint(steps):
                continue
            # What runs once after the search may merely find its last board still standing.
            if heights == {self.n} and (len(steps) > 1 or self.claimed):
                when_full.append(steps)
            # Within a loop, such a line is likelier to be the loop's own counter.
            is_steady = len(heights) == 1 or not self.source.loop_around(line)
            if len(steps) == self.claimed and is_steady:
                matching.append(steps)
        both = [steps for steps in matching if steps in when_full]
        return min(both or matching or when_full, key=len, default=[])

    @property
    def takes_illegal(self) -> bool:
        """Whether a search that prunes takes every full board it reaches, and one breaks a rule."""
        queens = self.queens
        full = [at for at, height in enumerate(queens.height[:_MOST_CHOICES]) if height == self.n]
        taken = {queens.top(step) for step in self.takings}
        prunes = len(self.illegal) < len(self.legal) * 2
        return prunes and taken >= set(full[:-1]) and any(at not in self.legal for at in full[:-1])

    def test_before(self, first: int, last: int) -> tuple[list[Say], tuple[int, ...]]:
        """What the last test in these steps answered, and its lines, the deciding one first."""
        recording = self.recording
        depth = len(recording.stack(first))
        for step in range(last, max(first, last - 60), -1):
            if recording.lines[step] < 0 and len(before := recording.stack(step - 1)) == depth + 1:
                call = before[-1]
                if len(recording.stack(step)) > depth or call.function in recording.recursive:
                    continue
                if isinstance(self.watched.statement(step), ast.Expr):
                    continue
                if words := answer_words(recording, step):
                    return words, (recording.line(step - 1), recording.line(step))
        for step in range(last, max(first, last - 60) - 1, -1):
            if isinstance(statement := self.watched.statement(step), ast.If):
                return [], (statement.lineno,)
        return [], ()


def _takes(node: ast.stmt) -> bool:
    match node:
        case ast.AugAssign(op=ast.Add(), value=ast.Constant()):
            return True
        case ast.Assign(value=ast.BinOp(op=ast.Add(), right=ast.Constant(value=1))):
            return True
        case ast.Expr(value=ast.Call() as call):
            return called(call) in ("append", "add", "print") or "print" in called(call).lower()
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Yield)
