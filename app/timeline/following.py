"""A strategy's listing, run in step with its search from any step on."""

from collections.abc import Iterator
from itertools import islice

from ..search.board import Search
from ..search.events import Solution
from ..search.listing import listing
from ..search.strategies import STRATEGIES
from ..search.strategy import Moment
from .program import Program, ProgramState
from .stepper import Stepper
from .waiting import pause


class Follower:
    def __init__(self, search: Search, trail: list[Moment]) -> None:
        """Run the listing along a walk's trail, skipping the calls that have returned.

        That is sound because each of them undid its choices, and so changed nothing but `count`.
        """
        self._listing = listing(search, "python")
        self._stepper = stepper = Stepper(self._listing.lines)
        for moment in trail:
            STRATEGIES[search.algo].hurry(stepper.globals, moment.event)
            for line in self._lines(moment):
                explores = self._listing.lines[line - 1].endswith("# explore")
                if explores and stepper.about_to_call and not self._leads_to(moment):
                    stepper.skip_call()
        if trail:
            if "count" in stepper.globals:
                stepper.globals["count"] = trail[-1].counts.solutions
            stepper.state()  # The next step's changes are measured from here.

    def program(self, moment: Moment) -> Program:
        """Run the next step, which is this moment."""
        lines = list(self._lines(moment))
        return Program(list(dict.fromkeys(lines)), len(lines), self._stepper.state())

    def states(self, moment: Moment, first: int, count: int) -> list[ProgramState]:
        """Run the next step, and give the state after some of its lines."""
        lines = self._lines(moment)
        if first and list(islice(lines, first)):
            self._stepper.state()
        return [self._stepper.state() for _ in islice(lines, count)]

    def _lines(self, moment: Moment) -> Iterator[int]:
        """Run on to the line that ends this step. No line ends `done`, which runs to the end."""
        pause(moment.counts.steps)
        after, before = moment.event.type, f"before {moment.event.type}"
        while line := self._stepper.advance():
            yield line
            if self._listing.tags.get(line) == (before if self._stepper.about_to_call else after):
                return

    def _leads_to(self, moment: Moment) -> bool:
        """Whether every queen that the listing has placed still stands at this moment."""
        rows = moment.event.queens if isinstance(moment.event, Solution) else moment.board.result
        placed = self._stepper.globals["result"][1:]
        return all(mine in (0, row) for mine, row in zip(placed, rows, strict=True))
