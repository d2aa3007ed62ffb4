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
from .queens.finding import Fit, find
from .recording import Recording
from .sizes import Size, written_size
from .source import Source
from .watched import Watched, Way, ways_of

_BRIEF = 60  # steps for each queen: a run shorter than this that shows no queens did not search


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
            drawable = n and n <= LARGEST_N
            fits = find(self.traces[n], n) if n and drawable else [] if n else self.written.fits
            self._ways[n] = ways_of(self.source, fits)
        return self._ways[n]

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

    @cached_property
    def is_about_queens(self) -> bool:
        """Permutations reach solutions too, and 2 is the answer to much else."""
        source, fit = self.source, self._fit
        if source.names_queens or (source.mentions_queens and source.tests_diagonals):
            return True
        if source.tests_diagonals and (self.first.error or (fit and fit.is_sure)):
            return True
        return bool(fit and fit.solutions and fit.is_search and fit.legal > 0.95 and fit.most > 2)

    @property
    def output(self) -> Verdict:
        """The verdict on the output alone."""
        if len(self.runs) not in self._verdicts:
            self._verdicts[len(self.runs)] = self._judge_output()
        return self._verdicts[len(self.runs)]

    def _judge_output(self) -> Verdict:
        given = [Output(it.n, it.answer, it.result, self.has_answered(it)) for it in self.runs]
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
        ignores_n = run.n and output.n not in (None, *(it.n for it in self.runs))
        if ignores_n or (output.verdict != "right" and self._has_other_size()):
            return unknown(say("verdict.no_n"), say("verdict.no_n_why"), got_n=False)
        if output.verdict == "right" and (len(self.runs) > 1 or self._is_telling()):
            return self._right()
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
        return (self.output.n or 0) >= 8 or self.is_about_queens or self.output.finds == "all"

    def _has_other_size(self) -> bool:
        """Whether the program solves a board of its own, and took N for something else."""
        fit = self._fit
        if self.first.n is None or (fit and fit.solutions and fit.inside > 0.95):
            return False
        size = written_size(self.source, self.first, None)
        solved = size.fits and size.fits[0].solutions and size.fits[0].inside > 0.95
        return bool(solved and size.n and size.n > self.first.n + 1)

    def _evidence(self, run: Recording, way: Way | None = None) -> Evidence | None:
        watched = self.watched(run.n, way) if run.n in self.traces else None
        if not watched or not (watched.fit.is_sure or watched.fit.most < 2):
            return None
        return Evidence(watched, self.output)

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
        if solves and not mistake and output.reason != "not_asked":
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
        output, n = self.output, self.size(self.first.n)
        words = _split(output.say)
        if self.first.n is None:
            words.append(say("verdict.written", n=output.n))
        watched = self.watched(self.first.n)
        if watched and watched.fit.boards > len(watched.queens.solved):
            # A formula puts its queens straight down. At N = 5 even a search's first try works.
            undone = len(watched.queens.undoings) - (n or 0) * len(watched.queens.solved)
            searched = (
                undone > 0 or not watched.queens.solved or n in (1, 5) or self._tests(watched)
            )
        else:
            searched = self.first.cut or self.first.steps > _BRIEF * (n or 0)
        if not searched:
            words.append(say("verdict.no_search"))
        return Finding("right", words, output.n, output.finds)

    def _tests(self, watched: Watched) -> bool:
        return bool(self.first.recursive) and watched.fit.is_search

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
        output = self.output
        given = _split(output.say)[1:] if output.verdict == "wrong" else []
        cause = with_likely_cause(say(), output.counts)
        words = [*mistake.words, *given] if mistake else given
        if mistake and n and output.reason in ("count", "none"):
            words = [*mistake.words]  # the note beside the verdict has the numbers
        line, step = (mistake.line, mistake.step) if mistake else (None, None)
        words += [cause] if cause.keys else []
        return Finding("wrong", words, n, output.finds, line, step, mistake, self._notes(n))

    def _notes(self, n: int | None) -> list[Say]:
        output = self.output
        if not n or output.reason not in ("count", "none", "missing"):
            return [say("note.fails", n=n)] if n else []
        counts = output.counts
        notes = [say("note.count", n=n, given=counts.get(n, 0), total=solution_count(n))]
        # A program that stops at its first solution gives one, and is right to.
        fine = (1,) if output.reason == "none" and self.finds in (None, "first") else ()
        others = [at for at in counts if at > n and counts[at] not in (solution_count(at), *fine)]
        if others:
            notes.append(say("note.also", sizes=", ".join(map(str, others)), count=len(others)))
        return notes


def _split(words: Say) -> list[Say]:
    """A headline and the rest."""
    return [Say(words.keys[:1], {}), Say(words.keys[1:], words.values)]
