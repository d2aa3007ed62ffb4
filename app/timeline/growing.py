"""A search's tree, grown from the moments of its walk."""

from bisect import bisect_right
from collections.abc import Iterable
from decimal import Decimal

from msgspec import Struct

from ..search.board import Board, Search
from ..search.events import Backtrack, Counts, Done, Place, Reject, Solution, Start
from ..search.scene import Say, say
from ..search.squares import Along, Square, along, flipped
from ..search.strategies import STRATEGIES
from ..search.strategy import Moment
from ..search.walk import minus
from .tree import Below, Pruning, Tree, TreeCall, TreeNode
from .waiting import pause

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _OpenCall(Struct):
    shown: TreeCall
    board: Board
    # Of its latest placement: the node, and the counts and the boards saved at that step.
    chosen: TreeNode | None = None
    counts: Counts = Start.adds
    saved: int = 0

    @property
    def boards_each(self) -> int:
        """The ways to fill the columns that any one of its candidates leaves empty."""
        return int(self.board.n ** (len(self.board.empty_columns) - 1))


def grow(search: Search, moments: Iterable[Moment], first: int, last: int, whole: bool) -> Tree:
    """The moments begin at step 0, but may leave out calls that returned before `first`."""
    growth = _Growth(search)
    for moment in moments:
        pause(moment.counts.steps)
        growth.add(moment)
    kept = growth.saved[bisect_right(growth.saved, first, key=lambda each: each[0]) - 1 :]
    boards = search.n ** (search.n - len(search.given))
    pruning = Pruning(_written(boards), [(step, _written(saved)) for step, saved in kept])
    return Tree(first, last, whole, growth.calls, [_why(*each) for each in growth.attacks], pruning)


class _Growth:
    def __init__(self, search: Search) -> None:
        self._search, self._strategy = search, STRATEGIES[search.algo]
        self._open: list[_OpenCall] = []
        self.calls: list[TreeCall] = []
        self.attacks: dict[tuple[Square, Along], int] = {}  # each with its index among the reasons
        self.saved = [(0, 0)]

    def add(self, moment: Moment) -> None:
        board, event, counts = moment
        step, depth = counts.steps, len(board.queens) - len(self._search.given)
        if isinstance(event, Done):
            self._close(depth, step)
            return
        if is_new := depth == len(self._open):
            self._call(board, step)
        call = self._open[depth]
        # Where squares are crossed out beforehand, a call's first step prunes them all.
        begins = step == 1 or (is_new and not isinstance(event, Start))
        if begins and not self._strategy.tests_squares:
            self._prune_crossed(call, step)
        match event:
            case Reject(col, row):
                self._prune(call, self._node(call, col, row), step)
            case Place(col, row):
                call.chosen = self._node(call, col, row)
                call.chosen.history.append((step, "open"))
                call.counts, call.saved = counts, self.saved[-1][1]
            case Solution(rows) if call.chosen:
                call.chosen.history.append((step, "solution"))
                line = board.empty_columns[0]
                full = board.place(line, rows[line - 1])
                if self._strategy.call_label(full):  # The listing has a call for its base case.
                    self._call(full, step)
            case Backtrack() if call.chosen:
                self._close(depth + 1, step)
                below = minus(counts, call.counts)
                if below.placements:
                    call.chosen.history.append((step, "finished"))
                    call.chosen.below = Below(step, below.placements, below.solutions)
                elif not below.solutions:
                    call.chosen.history.append((step, "dead_end"))
                self._save(call.saved + call.boards_each - below.solutions, step)

    def _call(self, board: Board, step: int) -> None:
        above = self._open[-1] if self._open else None
        parent = above.chosen.id if above and above.chosen else None
        call = TreeCall(parent, self._strategy.call_label(board), step, [])
        if not board.is_full:
            by_rows, line = self._strategy.by_rows, self._line_filled(board)
            call.fills = say("fills.row" if by_rows else "fills.column", at=line)
            # No two calls with candidates begin at one step, so the step makes the ids unique.
            call.nodes = [
                TreeNode(step * board.n + at, str(at), [(step, "untried")], square)
                for at in range(1, board.n + 1)
                for square in [flipped((line, at), by_rows)]
            ]
        self.calls.append(call)
        self._open.append(_OpenCall(call, board))

    def _line_filled(self, board: Board) -> int:
        """The column that the call on a board fills, or its row. Its first event names that."""
        event = next(self._strategy.visit(board).body)
        return int(getattr(event, "row" if self._strategy.by_rows else "col"))

    def _close(self, depth: int, step: int) -> None:
        while len(self._open) > depth:
            self._open.pop().shown.closed = step

    def _node(self, call: _OpenCall, col: int, row: int) -> TreeNode:
        return call.shown.nodes[(col if self._strategy.by_rows else row) - 1]

    def _prune_crossed(self, call: _OpenCall, step: int) -> None:
        rows = call.board.open_rows(self._line_filled(call.board))
        for row, node in enumerate(call.shown.nodes, 1):
            if row not in rows:
                self._prune(call, node, step)

    def _prune(self, call: _OpenCall, node: TreeNode, step: int) -> None:
        assert node.square
        queens = (flipped(queen, self._strategy.by_rows) for queen in call.board.queens)
        attack = next((queen, line) for queen in queens if (line := along(queen, node.square)))
        node.why, node.along = self.attacks.setdefault(attack, len(self.attacks)), attack[1]
        node.history = [*(each for each in node.history if each[0] < step), (step, "pruned")]
        self._save(self.saved[-1][1] + call.boards_each, step)

    def _save(self, boards: int, step: int) -> None:
        if self.saved[-1][0] == step:
            self.saved.pop()
        if boards != self.saved[-1][1]:
            self.saved.append((step, boards))


def _why(attacker: Square, line: Along) -> Say:
    return say(f"pruning.{line}", col=attacker[0], row=attacker[1])


def _written(number: int) -> str:
    """A number in full up to twelve digits. A longer one is rounded, and marked with ≈."""
    if number < 10**12:
        return f"{number:,}"
    digits, power = f"{Decimal(number):.2e}".split("e+")
    return f"≈ {digits} × 10{power.translate(_RAISED)}"
