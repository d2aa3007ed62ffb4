"""The tree of a recording: of its queens, or of its calls if it has none."""

import ast
from bisect import bisect_left, bisect_right
from itertools import islice

from ...search.scene import Say, say
from ...search.squares import Square
from ...timeline.tree import MOST_NODES, Below, Outcome, Tree, TreeCall, TreeNode
from ..choices import NEVER, ROOT, Choices
from ..mistakes.evidence import Mistake
from ..queens.forms import Board
from ..queens.rules import attackers
from ..recording import Call, Recording
from ..source import Source, called, names_in, within
from ..values import written
from ..watched import Watched, call_label

_MOST_CHILDREN, _MOST_CALLS = 64, 3000


class _Growing:
    """Chooses the part of the tree that a range of steps needs."""

    def __init__(self, choices: Choices, first: int, last: int, nodes_each: int) -> None:
        self.choices, self.first, self.last = choices, first, last
        self.whole = bisect_right(choices.made, first) * nodes_each <= MOST_NODES
        self.reasons: list[Say] = []

    def grown(self) -> Tree:
        calls: list[TreeCall] = []
        waiting = [ROOT]
        while waiting and len(calls) < _MOST_CALLS:
            choice = waiting.pop()
            children = self._children(choice)
            calls += self.calls_under(choice, children)
            undone = self.choices.undone
            waiting += [it for it in children[::-1] if self.whole or undone[it] >= self.first]
        return Tree(self.first, self.last, self.whole, calls, self.reasons, None)

    def _children(self, choice: int) -> list[int]:
        """Of very many, as when whole boards are tried one by one, those nearest the range."""
        choices = self.choices
        end = min(choices.after(choice), bisect_right(choices.made, self.last))
        start = bisect_left(choices.made, self.first)
        earlier: list[int] = []
        at = min(start, end) - 1
        while at > choice and len(earlier) < _MOST_CHILDREN:
            while choices.parent[at] != choice and at > choice:
                at = choices.parent[at]
            earlier.append(at)
            at -= 1
        later = (it for it in range(max(start, choice + 1), end) if choices.parent[it] == choice)
        return earlier[::-1] + list(islice(later, 1000))

    def node(self, choice: int, label: str, leaf: Outcome) -> TreeNode:
        choices = self.choices
        made, undone = choices.span(choice)
        node, after = TreeNode(choice, label, [(made, "open")]), choices.after(choice)
        if leaf == "solution":
            node.history = [(made, leaf)]
        elif undone != NEVER:
            node.history.append((undone, leaf if after == choice + 1 else "finished"))
            solutions = bisect_left(choices.solved, after) - bisect_right(choices.solved, choice)
            node.below = Below(undone, after - choice - 1, solutions)
        return node

    def calls_under(self, choice: int, children: list[int]) -> list[TreeCall]:
        raise NotImplementedError


class CallTree(_Growing):
    """A call is a node of its caller, named after the choice that led to it."""

    def __init__(
        self, source: Source, recording: Recording, choices: Choices, first: int, last: int
    ) -> None:
        super().__init__(choices, first, last, 1)
        self.source, self.recording = source, recording
        recursive = {recording.functions[at].name for at in recording.recursive}
        self._chooses_in_loops = any(
            called(call) in recursive
            for function in source.functions
            if function.name in recursive
            for loop in within(function, ast.For)
            for call in within(loop, ast.Call)
        )

    def calls_under(self, choice: int, children: list[int]) -> list[TreeCall]:
        if choice == ROOT:
            return []
        made, undone = self.choices.span(choice)
        parent = None if self.choices.parent[choice] == ROOT else choice
        nodes = [
            self.node(it, self._label(it, at), "finished") for at, it in enumerate(children, 1)
        ]
        label = call_label(self.recording, self.recording.stack(made)[-1])
        return [TreeCall(parent, label, made, nodes, None if undone == NEVER else undone)]

    def _label(self, choice: int, number: int) -> str:
        """The variable of the loop that makes the call, or else the call's first argument."""
        recording, step = self.recording, self.choices.made[choice]
        *callers, call = recording.stack(step)
        loop = self.source.loop_around(recording.line(step - 1))
        looped = sorted(names_in(loop.target)) if isinstance(loop, ast.For) and callers else []
        if not looped and self._chooses_in_loops:
            return "·"  # a call with nothing to choose, as at a given cell of a sudoku
        values = [recording.variables(callers[-1], step).get(name) for name in looped]
        arguments = recording.variables(call, step)
        values += [arguments.get(name) for name in recording.functions[call.function].parameters]
        texts = (written(it).strip("'") for it in values if isinstance(it, int | str))
        return next((text[:5] for text in texts if text), str(number))


class QueenTree(_Growing):
    """Beside the queens that were placed, it has the squares that the loop tried and refused."""

    def __init__(self, watched: Watched, mistake: Mistake | None, first: int, last: int) -> None:
        super().__init__(watched.queens, first, last, watched.n)
        self.watched, self.queens, self.mistake = watched, watched.queens, mistake

    def calls_under(self, choice: int, children: list[int]) -> list[TreeCall]:
        watched, queens = self.watched, self.queens
        board, call = queens.board(choice), watched.call_under(choice)
        opened, closed = self._span(choice, call)
        trials = watched.trials(choice) if len(board) < watched.n else []
        if not (children or call or trials or choice == ROOT):
            return []
        nodes = [self._placed(child, board) for child in children]
        fills = None
        if queens.fills is not None and len(board) < watched.n:
            fills = say(f"fills.{'row' if queens.fills else 'column'}", at=len(board) + self._base)
            if len({node.square for node in nodes}) == len(nodes) and (children or trials or call):
                tried = {trial.square: trial.last for trial in trials}
                nodes += self._others(choice, board, {it.square for it in nodes}, tried, opened)
                nodes.sort(key=lambda node: node.square or ())
        for node in nodes:
            if node.history[0][0] > opened and fills:
                node.history.insert(0, (opened, "untried"))
        label = call_label(watched.recording, call) if call else ""
        return [TreeCall(None if choice == ROOT else choice, label, opened, nodes, closed, fills)]

    @property
    def _base(self) -> int:
        return self.watched.reading.base

    def _span(self, choice: int, call: Call | None) -> tuple[int, int | None]:
        made, undone = self.queens.span(choice)
        left = self.watched.recording.left(call) if call and choice != ROOT else None
        # One call may not last as long as the queen does: she can be explored by several.
        last_child = self.queens.after(choice) - 1
        if left and left > self.queens.made[last_child] and left < undone:
            undone = left
        return call.entered if call else made, None if undone == NEVER else undone

    def _label(self, square: Square) -> str:
        col, row = (number + self._base - 1 for number in square)
        fills = self.queens.fills
        return f"{row},{col}" if fills is None else str(col if fills else row)

    def _placed(self, choice: int, board: Board) -> TreeNode:
        square, solved = self.queens.squares[choice], self.queens.solved
        at = bisect_right(solved, choice)
        leaf: Outcome = "solution" if choice in solved[at - 1 : at] else "dead_end"
        node = self.node(choice, self._label(square), leaf)
        node.square = square
        if self._explain(node, board, square):
            # A program that stores a queen before it tests her has pruned the one it takes back.
            is_wrong = bool(
                self.mistake and self.mistake.kind in ("attacked", "not_undone", "wiped")
            )
            goes_on = self.queens.after(choice) > choice + 1
            node.attacked = goes_on or (is_wrong and not self.watched.stores_first)
            if not node.attacked and node.below:
                node.history[-1], node.below = (node.below.step, "pruned"), None
        return node

    def _others(
        self,
        choice: int,
        board: Board,
        placed: set[Square | None],
        tried: dict[Square, int],
        opened: int,
    ) -> list[TreeNode]:
        nodes, n = [], self.watched.n
        later = {self.queens.squares[it] for it in islice(self.queens.children(choice), 100)}
        for place in range(1, n + 1):
            square = self.queens.square(len(board) + 1, place)
            if square in placed:
                continue
            # Ids below zero are for squares that never had a queen.
            node = TreeNode(-((choice + 1) * n + place), self._label(square), [], square)
            if square in later:
                node.id = next(
                    it for it in self.queens.children(choice) if self.queens.squares[it] == square
                )
            is_attacked = self._explain(node, board, square)
            if square in tried and square not in later:
                node.history = [(max(opened, tried[square]), "pruned")]
            elif is_attacked and not self.watched.loop_variable and square not in later:
                node.history = [(opened, "pruned")]  # as by a bitmask, all at once
            else:
                node.history = [(opened, "untried")]
            nodes.append(node)
        return nodes

    def _explain(self, node: TreeNode, board: Board, square: Square) -> bool:
        for queen, line in attackers(board, square)[:1]:
            reason = Say([f"pruning.{line}"], self.watched.named(queen))
            if reason not in self.reasons:
                self.reasons.append(reason)
            node.why, node.along = self.reasons.index(reason), line
        return node.why is not None
