"""The runs of a program with one way of giving it N, and what can be read from them."""

from functools import cached_property

from msgspec import structs

from .. import outputs
from ..outputs import Finds, Output, Verdict
from ..search.scene import say
from ..search.strategy import LARGEST_N
from .entries import Entry
from .errors import was_misfed
from .examples import with_likely_cause
from .mistakes.evidence import Evidence
from .queens.finding import carried_over, find
from .queens.fits import Fit
from .queens.readings import Held, Stacked
from .recording import Recording
from .signs import signs_of
from .sizes import Size, leaves_unsolved, written_size
from .source import Source
from .watched import Watched, Way, ways_of

_HEAD = 10_000  # characters of an output, in which a second size would have been named


class Case:
    """A run goes by the N that it was given, which is None if N is written in the program."""

    def __init__(self, source: Source, entry: Entry, finds: Finds | None, first: Recording) -> None:
        self.source, self.entry, self.finds, self.first = source, entry, finds, first
        self.signs = signs_of(source)
        self.runs = [first]  # those that are judged, by rising N
        self.traces = {first.n: first}
        self._ways: dict[int | None, list[Way]] = {}
        self._watched: dict[tuple[Recording, str], Watched] = {}
        self._verdicts: dict[int, Verdict] = {}

    def has_answered(self, run: Recording) -> bool:
        """A program that asks for one N after another meets the end of its input, and may."""
        asks_again = was_misfed(self.source, self.entry, run) and bool(run.end and run.end.starved)
        return run.finished or (asks_again and bool(run.answer.strip()))

    @cached_property
    def written(self) -> Size:
        printed = outputs.size_of(f"{self.first.answer}\n\n{self.first.result}")
        return written_size(self.source, self.first, printed)

    def size(self, n: int | None) -> int | None:
        """The size of the board in the run that was given this N."""
        return n or self.written.n

    def ways(self, n: int | None) -> list[Way]:
        if n not in self._ways:
            self._ways[n] = ways_of(self.source, self._fits(n))
        return self._ways[n]

    def _fits(self, n: int | None) -> list[Fit]:
        if n is None:
            return self.written.fits
        if n != self.first.n and self.output.verdict == "right":
            known = list(dict.fromkeys(way.fit for way in self.ways(self.first.n)))
            if fits := carried_over(known, self.first, self.traces[n], n):
                return fits
        return find(self.source, self.traces[n], n) if n <= LARGEST_N else []

    def searching_way(self, n: int | None) -> Way | None:
        """The way that follows the search: the best, unless its queens are never taken off."""
        ways = self.ways(n)
        if ways and isinstance(ways[0].fit.reading, Held) and not ways[0].fit.retreats:
            stacks = (way for way in ways if isinstance(way.fit.reading, Stacked))
            return next((way for way in stacks if way.fit.is_sure and way.fit.retreats), ways[0])
        return next((way for way in ways if way.fit.is_sure), next(iter(ways), None))

    def watched(self, n: int | None, way: Way | None = None) -> Watched | None:
        way, size = way or next(iter(self.ways(n)), None), self.size(n)
        if not way or not size:
            return None
        key = self.traces[n], way.id
        if key not in self._watched:
            self._watched[key] = Watched(self.source, self.traces[n], size, way)
        return self._watched[key]

    @property
    def best_fit(self) -> Fit | None:
        """How the best reading of the first run fares."""
        return next((way.fit for way in self.ways(self.first.n)), None)

    @property
    def is_about_queens(self) -> bool:
        """Permutations reach solutions too, and 2 is the answer to much else."""
        signs, fit = self.signs, self.best_fit
        if signs.in_code or signs.attacks or (signs.anywhere and signs.diagonals):
            return True
        if signs.diagonals and (
            self.first.error or (fit and (fit.is_sure or (self.first.n and fit.most < 2)))
        ):
            return True
        counts = self.output.counts
        if len(counts) > 3 and all(counts.values()) and with_likely_cause(say(), counts).keys:
            return True
        # With no sign in its text, it must keep the rules at every size that was traced.
        fits = [next((way.fit for way in self.ways(n)), None) for n in self.traces]
        return all(it and it.solutions and it.is_search and it.legal > 0.95 for it in fits)

    @property
    def output(self) -> Verdict:
        """The verdict on the output alone."""
        return self._judged(len(self.runs))

    @property
    def first_output(self) -> Verdict:
        return self._judged(1)

    @property
    def earlier_output(self) -> Verdict:
        """That of all the runs but the last."""
        return self._judged(len(self.runs) - 1)

    def _judged(self, count: int) -> Verdict:
        if count not in self._verdicts:
            self._verdicts[count] = self._judge(self.runs[:count])
        return self._verdicts[count]

    def _judge(self, runs: list[Recording]) -> Verdict:
        given = [Output(it.n, it.answer, it.result, self.has_answered(it)) for it in runs]
        if self.first.n is None:
            return self._judge_written(given[0])
        verdict, fit = outputs.judge(given, self.finds), self.best_fit
        # The output alone may suggest that N is written in, when the trace shows that it is not.
        is_constant = verdict.reason == "no_size" and len(runs) > 1
        is_other = verdict.n not in (None, *(run.n for run in runs))
        fits_n = fit and fit.is_search and fit.inside == 1 and fit.most >= self.first.n - 1
        is_given = is_constant or (is_other and fits_n)
        return outputs.judge_as_given(given, self.finds) if is_given else verdict

    def _judge_written(self, given: Output) -> Verdict:
        """At the size that the trace shows, or else at the size that the output does."""
        n, fits, is_sure, several = self.written
        if n is None:
            return outputs.judge([given], self.finds)
        sized = outputs.judge_as_given([structs.replace(given, n=n)], self.finds)
        head = outputs.read(given.printed[:_HEAD], n)
        if several or len(head.sizes) > 1:
            # One right size among several says nothing of the others.
            every = outputs.judge([given], self.finds)
            if len(every.counts) > 1 or (every.verdict == "wrong" and every.n != n):
                return every
            is_lone = len(given.printed.split("\n", 3)) < 3 and len(head.counts) < 2
            is_mixed = sized.finds == "count" and not is_lone
            if sized.verdict == "right" and (
                is_mixed or (several and leaves_unsolved(given.printed))
            ):
                words = say("output.unknown", "verdict.several")
                return Verdict("unknown", words, n, reason="several")
        if sized.verdict == "right" or (not several and any(fit.solves for fit in fits)):
            return sized
        unsized = outputs.judge([given], self.finds)
        is_better = unsized.verdict == "right" and (several or not fits or (unsized.n or 0) > n)
        return unsized if is_better or (not is_sure and unsized.verdict != "right") else sized

    @property
    def subject(self) -> Recording:
        """The run that the verdict is about: the first to fail, or else the last."""
        failed = (
            run
            for run in self.runs
            if not self.has_answered(run)
            or (self.output.verdict != "right" and run.n == self.output.n)
        )
        return next(failed, self.runs[-1 if self.output.verdict == "right" else 0])

    def evidence(self, way: Way | None = None) -> Evidence | None:
        """The search of the run that the verdict is about, if it was read well enough to blame."""
        n = self.subject.n
        watched = self.watched(n, way or self.searching_way(n)) if n in self.traces else None
        if not watched or not (watched.fit.is_sure or watched.fit.most < 2):
            return None
        if watched.lacks_first_queen:
            return None
        readings = [way.fit.reading for way in self.ways(n)]
        holders = {it.variable[1] for it in readings if not isinstance(it, Stacked)}
        return Evidence(watched, self.output, holders)
