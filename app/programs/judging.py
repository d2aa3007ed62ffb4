"""From a program's text to its verdict: which runs are needed, within one budget of time.

Nothing is run here. A `Hearing` gives out one job at a time, and the host, which is the page or the
`check` command, runs each with the recorder in another interpreter and brings back the pieces.
"""

import re
from collections.abc import Callable, Generator
from time import monotonic

from msgspec import structs

from ..outputs.verdict import Judgement
from ..search.scene import say
from . import jobs
from .case import Case
from .entries import Entry, entries
from .errors import syntax_fault
from .findings import Finding, finding_of
from .jobs import Ended, Job
from .playback.run import RecordedRun
from .recording import Recording
from .report import Report, Wishes
from .showing import Showing
from .source import Source

SIZES = (4, 5, 6, 7, 8)
_ONCE_WRONG = 2.0  # seconds for the larger N, which then only add a note
_SHORTEST_JOB = 0.3  # seconds
_MOST_ENTRIES = 4

Execute = Callable[[Job, Callable[[str], object]], Ended]


def judge(text: str, execute: Execute, wishes: Wishes) -> Report:
    hearing = Hearing(text, wishes)
    while hearing.job:
        hearing.go_on(execute(hearing.job, hearing.take))
    return hearing.report(wishes.reading)[0]


class Hearing:
    """While `job` is not None, run it, `take` each piece, and `go_on`. Then ask for the report."""

    def __init__(self, text: str, wishes: Wishes) -> None:
        self.wishes = wishes
        self.job: Job | None = None
        self._left = jobs.SECONDS
        self._began: float | None = None
        self._outcome: Showing | Report = Report(verdict="unknown", say=[])
        self._plan = self._hear(_tidied(text))
        self._advance(None)

    def take(self, piece: str) -> str:
        """Gives the text that the piece says was printed."""
        self._began = self._began or monotonic()  # an interpreter's start is not the program's time
        return self._recording.take(piece) if self.job else ""

    def go_on(self, ended: Ended) -> None:
        if not self.job:
            return
        spent = monotonic() - self._began if self._began else 0
        self._left -= max(spent, self.job.seconds if ended == "timeout" else 0)
        if ended == "stopped":
            self._left = 0
        self._recording.close(ended)
        self._advance(self._recording)

    def report(self, reading: str | None) -> tuple[Report, RecordedRun | None]:
        outcome = self._outcome
        return (outcome, None) if isinstance(outcome, Report) else outcome.report(reading)

    def _advance(self, recording: Recording | None) -> None:
        try:
            self.job = self._plan.send(recording) if recording else next(self._plan)
            self._recording, self._began = Recording(self.job.n), None
        except StopIteration as end:
            self.job, self._outcome = None, end.value

    @property
    def _has_time(self) -> bool:
        return self._left >= _SHORTEST_JOB

    def _hear(self, text: str) -> Generator[Job, Recording, Showing | Report]:
        if not text.strip() or len(text) > jobs.SOURCE:
            words = say("verdict.too_long" if text.strip() else "verdict.empty", most=jobs.SOURCE)
            return Report(verdict="unknown", say=[words], is_other=not text.strip())
        try:
            source = Source(text)
            known = entries(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            fault = syntax_fault(text, error)
            verdict: Judgement = "wrong" if fault.is_wrong else "unknown"
            return Report(verdict=verdict, say=fault.words, line=fault.line)
        chosen = [structs.replace(it, trust="likely") for it in known if it.id == self.wishes.entry]
        tried: list[tuple[Case, Finding]] = []
        for entry in chosen or [it for it in known if it.trust != "offered"][:_MOST_ENTRIES]:
            if tried and not (self._has_time and _may_help(entry, *tried[0])):
                continue
            case = yield from self._try(source, entry)
            tried.append((case, finding_of(case)))
            if tried[-1][1].verdict != "unknown":
                break
        case, finding = max(tried, key=lambda it: (it[1].verdict != "unknown", it[1].got_n))
        n = yield from self._record(case, finding)
        return Showing(case, finding, n, known)

    def _try(self, source: Source, entry: Entry) -> Generator[Job, Recording, Case]:
        """Traces the smallest N, and runs the others untraced, which is many times faster."""
        only = self.wishes.only
        n, *others = [None] if not entry.gives_n else [only] if only else SIZES
        first = yield jobs.job(source, entry, n, self._left, jobs.FIRST_LOOK)
        case = Case(source, entry, self.wishes.finds, first)
        if not (others and case.has_answered(first)):
            return case
        looks_like_it = case.is_about_queens or (case.best_fit and case.best_fit.solves)
        if case.output.verdict != "right" and not looks_like_it:
            return case
        kept = self._left - _ONCE_WRONG if case.output.verdict != "right" else _SHORTEST_JOB
        for n in others:
            if self._left - kept < _SHORTEST_JOB:
                run = Recording(n)
                run.close("timeout" if self._left else "stopped")
            else:
                run = yield jobs.job(source, entry, n, self._left - max(kept, 0))
            case.runs.append(run)
            if not case.has_answered(run):
                break
        failing = case.subject
        if case.output.verdict != "right" and failing is not first and failing.end:
            yield from self._trace(case, failing.n, jobs.FIRST_LOOK)
        return case

    def _trace(self, case: Case, n: int | None, steps: int) -> Generator[Job, Recording, None]:
        if self._has_time:
            traced = yield jobs.job(case.source, case.entry, n, self._left, steps, True)
            if n not in case.traces or traced.steps > case.traces[n].steps:
                case.traces[n] = traced

    def _record(self, case: Case, finding: Finding) -> Generator[Job, Recording, int | None]:
        """Records the run that is to be watched in full, and gives the N that it was given."""
        n = case.subject.n
        if n and finding.verdict != "wrong" and not finding.line:
            n = self.wishes.watch or n
        trace = case.traces.get(n)
        ended = next((run.end and not run.end.limit for run in case.runs if run.n == n), True)
        if not trace or (trace.cut and ended and finding.verdict != "wrong"):
            yield from self._trace(case, n, jobs.MOST_STEPS)
        return n if n in case.traces else case.first.n


def _may_help(entry: Entry, case: Case, finding: Finding) -> bool:
    """Whether another way of giving N could lead to a verdict where the first did not."""
    if not finding.got_n or entry.trust == "likely":
        return True
    # A file that only tests itself still has a function to call.
    is_written = case.first.n is None and case.first.finished and case.is_about_queens
    if entry.kind != "call" or not is_written:
        return False
    # Numbers that were printed and could not be read may be wrong, whatever the function returns.
    return case.output.reason == "nothing" and not re.search(r"\d", case.first.answer)


def _tidied(text: str) -> str:
    """As Python reads a file: with no byte order mark, and with any system's line ends."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
