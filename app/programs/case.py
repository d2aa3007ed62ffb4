"""The runs of a program with one way of giving it N, and the verdict that they support.

The output decides. The trace explains a wrong answer, and protects a doubtful one.
"""

from functools import cached_property

from msgspec import Struct, structs

from .. import outputs
from ..outputs import Finds, Output, Verdict
from ..outputs.puzzle import solution_count
from ..outputs.verdict import Judgement
from ..search.scene import Say, say
from ..search.strategy import LARGEST_N
from . import jobs
from .entries import Entry
from .errors import exception_fault, was_misfed
from .examples import with_likely_cause
from .mistakes.evidence import Evidence, Mistake
from .mistakes.finishing import too_late
from .mistakes.first import first_mistake
from .queens.finding import Fit, carried_over, find
from .queens.readings import Held, Stacked
from .recording import Recording
from .sizes import Size, written_size
from .source import Source
from .watched import Watched, Way, ways_of

_BRIEF = 60  # steps for each queen: a table or a formula needs fewer


class Finding(Struct, frozen=True):
    verdict: Judgement
    words: list[Say]
    n: int | None = None
    finds: Finds | None = None
    line: int | None = None
    step: int | None = None
    mistake: Mistake | None = None
    notes: list[Say] = []
    got_n: bool = True  # False if the program did not take N in this way


def unknown(*words: Say, n: int | None = None, got_n: bool = True) -> Finding:
    return Finding("unknown", list(words), n, got_n=got_n)


class Case:
    def __init__(self, source: Source, entry: Entry, finds: Finds | None, first: Recording) -> None:
        self.source, self.entry, self.finds, self.first = source, entry, finds, first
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
        return next(iter(ways), None)

    def watched(self, n: int | None, way: Way | None = None) -> Watched | None:
        way, size = way or next(iter(self.ways(n)), None), self.size(n)
        if not way or not size:
            return None
        key = self.traces[n], way.id
        if key not in self._watched:
            self._watched[key] = Watched(self.source, self.traces[n], size, way)
        return self._watched[key]

    @property
    def _fit(self) -> Fit | None:
        return next((way.fit for way in self.ways(self.first.n)), None)

    @property
    def is_about_queens(self) -> bool:
        """Permutations reach solutions too, and 2 is the answer to much else."""
        source, fit = self.source, self._fit
        if source.names_queens or (source.mentions_queens and source.tests_diagonals):
            return True
        if source.tests_diagonals and (self.first.error or (fit and (fit.is_sure or fit.is_lone))):
            return True
        # With no sign in its text, it must keep the rules at every size that was traced.
        fits = [next((way.fit for way in self.ways(n)), None) for n in self.traces]
        return all(it and it.solutions and it.is_search and it.legal > 0.95 for it in fits)

    @property
    def output(self) -> Verdict:
        """The verdict on the output alone."""
        return self._judged(len(self.runs))

    def _judged(self, count: int) -> Verdict:
        if count not in self._verdicts:
            self._verdicts[count] = self._judge(self.runs[:count])
        return self._verdicts[count]

    def _judge(self, runs: list[Recording]) -> Verdict:
        given = [Output(it.n, it.answer, it.result, self.has_answered(it)) for it in runs]
        if self.first.n is None and self.written.n:
            sized = outputs.judge([structs.replace(given[0], n=self.written.n)], self.finds)
            if self.written.is_sure or sized.verdict == "right":
                return sized
        return outputs.judge(given, self.finds)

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

    def finding(self) -> Finding:
        run, output = self.subject, self.output
        n = self.size(run.n)
        if run.error and not self.has_answered(run):
            return self._of_exception(run)
        if run.n and self._ignores_n():
            return unknown(say("verdict.no_n"), say("verdict.no_n_why"), got_n=False)
        if output.verdict == "right" and (len(self.runs) > 1 or self._is_telling()):
            return self._right()
        if self.source.functions and not (run.call_tracks or run.output or run.result or run.n):
            return unknown(say("verdict.idle"), say("verdict.idle_why"))
        if not self.is_about_queens:
            stopped = [] if self.has_answered(run) else [self._limit_words(run)]
            return unknown(*stopped, say("verdict.no_queens"), say("verdict.no_queens_why"))
        evidence = self._evidence(run)
        mistake = first_mistake(evidence) if evidence else None
        if doubt := self._doubt(run, evidence, mistake):
            return structs.replace(doubt, n=n or output.n, finds=output.finds)
        return self._wrong(n or output.n, mistake)

    def _is_telling(self) -> bool:
        """Whether one right answer shows that the program is about queens."""
        output = self.output
        has_size = output.queens or self.first.n or (self.written.n and self.written.is_sure)
        is_large = (output.n or 0) >= 8 and bool(has_size)
        return is_large or output.finds == "all" or self.is_about_queens

    def _ignores_n(self) -> bool:
        """Whether the program solves a board of its own, and took N for something else."""
        fit, output, sizes = self._fit, self.output, [run.n for run in self.runs]
        if output.verdict == "right":
            return output.n != sizes[-1] or self._judged(1).n != sizes[0]
        if output.n and output.n not in sizes:
            return True
        if fit and fit.solutions and fit.inside > 0.95:
            return False
        size = written_size(self.source, self.first, None)
        solved = size.fits and size.fits[0].solutions and size.fits[0].inside > 0.95
        return bool(solved and size.n and size.n > (self.first.n or 0) + 1)

    def _evidence(self, run: Recording, way: Way | None = None) -> Evidence | None:
        if run.n not in self.traces:
            return None
        watched = self.watched(run.n, way or self.searching_way(run.n))
        if not watched or not (watched.fit.is_sure or watched.fit.most < 2):
            return None
        readings = [way.fit.reading for way in self.ways(run.n)]
        holders = {it.variable[1] for it in readings if not isinstance(it, Stacked)}
        return Evidence(watched, self.output, holders)

    def mistake_in(self, way: Way) -> Mistake | None:
        evidence = self._evidence(self.subject, way)
        return first_mistake(evidence) if evidence else None

    def _doubt(
        self, run: Recording, seen: Evidence | None, mistake: Mistake | None
    ) -> Finding | None:
        """Why a program whose output is not right may still not be called wrong."""
        output = self.output
        cannot = say("output.unknown")
        if (
            run.n is None
            and not self.written.is_sure
            and (output.n is None or self.written.several)
        ):
            return unknown(
                cannot, say("verdict.several" if self.written.several else "verdict.no_size")
            )
        if not self.has_answered(run):
            # The wrong move must be beyond doubt: an attacked queen, in a board taken as solved.
            is_plain = mistake and seen and mistake.kind == "attacked" and seen.takes_illegal
            if output.verdict != "wrong" and not is_plain:
                return unknown(self._limit_words(run), say("verdict.nothing_wrong_yet"))
        elif output.verdict == "unknown" and not self._fails_to_solve(run, seen, mistake):
            return unknown(*_split(output.say), *self._search_words(seen))
        if self.source.uses_chance and output.reason != "not_asked":
            return unknown(cannot, say("verdict.chance"), *_split(output.say)[1:])
        # The board that a right search is faulted for may be a picture of something else.
        solves = seen and seen.queens.solved and (seen.reaches_all or output.finds == "first")
        is_empty = output.reason in ("too_few", "overwritten") and not output.queens
        if solves and not (mistake or is_empty) and output.reason != "not_asked":
            return unknown(cannot, *self._search_words(seen), *_split(output.say)[1:])
        if self.entry.trust == "possible" and not mistake:
            return unknown(cannot, *_split(output.say)[1:])
        return None

    def _fails_to_solve(
        self, run: Recording, seen: Evidence | None, mistake: Mistake | None
    ) -> bool:
        """Whether the trace shows that output which could not be read holds no right answer."""
        if not seen or not mistake or not seen.recording.whole:
            return False
        if self.output.reason not in ("nothing", "unclear"):
            return False
        if mistake.kind in ("overwritten", "late"):
            return self.output.reason == "nothing"
        fit = seen.watched.fit
        is_blank = self.output.reason == "nothing"
        return not fit.solutions and (is_blank or (fit.is_search and fit.stepwise > 0.95))

    def _search_words(self, seen: Evidence | None) -> list[Say]:
        if not seen or not seen.queens.solved:
            return []
        return [say("verdict.reaches", count=len(seen.queens.solutions), n=seen.n)]

    def _limit_words(self, run: Recording) -> Say:
        limit = (run.end and run.end.limit) or run.ended
        line = run.end and run.end.line
        if limit == "depth" and line and line <= len(self.source.lines):
            return say("limit.depth_at", line=line, depth=jobs.DEPTH)
        most = {"seconds": round(jobs.SECONDS), "depth": jobs.DEPTH, "mb": jobs.OUTPUT // 10**6}
        return say(f"limit.{'crashed' if limit in ('trace', 'finished') else limit}", **most)

    def _right(self) -> Finding:
        output = self.output
        words = _split(output.say)
        if self.first.n is None:
            words.append(say("verdict.written", n=output.n))
        if not self._has_searched():
            words.append(say("verdict.no_search"))
        return Finding("right", words, output.n, output.finds)

    def _has_searched(self) -> bool:
        """A table or a formula is over quickly, and places no queen that leads nowhere."""
        first, n = self.first, self.size(self.first.n) or 0
        if first.cut or first.recursive or self.source.arranges or first.steps > _BRIEF * n:
            return True
        watched = self.watched(first.n)
        return bool(watched and watched.fit.is_search and watched.queens.has_dead_end)

    def _of_exception(self, run: Recording) -> Finding:
        traced = self.traces.get(run.n, run)
        assert run.error and run.end
        fault = exception_fault(self.source, run.error, run.end.line)
        if was_misfed(self.source, self.entry, run):
            words = [say("verdict.no_n"), say("verdict.no_n_why"), fault.words[-1]]
            return Finding("unknown", words, line=fault.line, got_n=False)
        words, source = fault.words, self.source
        is_wrong = fault.is_wrong and (self.is_about_queens or source.mentions_queens)
        is_wrong &= self.entry.trust != "possible"
        seen = self._evidence(run) if is_wrong and traced.error else None
        if seen and (late := too_late(seen)):
            words = [*words, *late.words]
        step = traced.steps if traced.error else None
        n = self.size(run.n) if self.is_about_queens else None
        return Finding("wrong" if is_wrong else "unknown", words, n, None, fault.line, step)

    def _wrong(self, n: int | None, mistake: Mistake | None) -> Finding:
        mistake = mistake or self._faulted_board()
        notes, finds = self._notes(n), self.output.finds
        return Finding("wrong", mistake.words, n, finds, mistake.line, mistake.step, mistake, notes)

    def _faulted_board(self) -> Mistake:
        """With no move to blame, the run's end shows the board that the output was faulted for."""
        output, run = self.output, self.subject
        watched = self.watched(run.n) if run.n in self.traces else None
        words = with_likely_cause(_split(output.say)[1], output.counts)
        shift = watched.reading.base - 1 if watched else 0
        for name in {"row", "col", "r", "c"} & words.values.keys():
            words.values[name] = int(str(words.values[name])) + shift
        if watched and output.queens and output.reason in ("missing", "none"):
            words.keys.append("output.shows_missing")
        step = self.traces.get(run.n, self.first).steps + 1
        return Mistake("output", step, None, _split(words), board=tuple(output.queens) or None)

    def _notes(self, n: int | None) -> list[Say]:
        output = self.output
        given, total = output.counts.get(n or 0), solution_count(n) if n else None
        if output.finds == "first" or given is None or total in (None, given):
            return [say("note.fails", n=n)] if n else []
        notes = [say("note.count", n=n, given=given, total=total)]
        # A program that stops at its first solution gives one, and is right to.
        fine = (1,) if not given and self.finds in (None, "first") else ()
        counts = [(at, count) for at, count in output.counts.items() if at > (n or 0)]
        others = [at for at, count in counts if count not in (solution_count(at), *fine)]
        if others:
            notes.append(say("note.also", sizes=", ".join(map(str, others)), count=len(others)))
        return notes


def _split(words: Say) -> list[Say]:
    """A headline and the rest."""
    return [Say(words.keys[:1], words.values), Say(words.keys[1:], {**words.values})]
