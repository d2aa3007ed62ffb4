"""The verdict that a case supports.

The output decides. The trace explains a wrong answer, and keeps a doubtful one from being called
wrong: see `doubts.py`.
"""

from msgspec import Struct

from .. import outputs
from ..outputs import Finds
from ..outputs.puzzle import solution_count
from ..outputs.verdict import Judgement
from ..search.scene import Say, say
from .case import Case
from .doubts import doubt, ignores_n, limit_words, reasons
from .errors import exception_fault, was_misfed
from .examples import with_likely_cause
from .explaining import explanation
from .mistakes.evidence import Mistake
from .mistakes.finishing import too_late, unstopped
from .mistakes.first import first_mistake
from .recording import Raised

_BRIEF = 60  # steps for each queen: a table or a formula needs fewer
_NO_N = [say("verdict.no_n"), say("verdict.no_n_why")]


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
    is_other: bool = False  # the program is not about queens


def finding_of(case: Case) -> Finding:
    run, output = case.subject, case.output
    if run.end and run.error and not case.has_answered(run):
        return _of_exception(case, run.error, run.end.line)
    if run.n and ignores_n(case):
        return Finding("unknown", _NO_N, got_n=False)
    if output.verdict == "right" and _is_telling(case):
        return _right(case)
    # The numbers that it was given may have meant something else, which excuses all but a clash.
    if case.entry.kind == "ranks" and output.reason != "clash":
        return Finding("unknown", _NO_N, got_n=False)
    is_idle = run.finished and not (run.call_tracks or run.answer.strip() or run.result)
    if is_idle and run is case.first and case.source.functions:
        return Finding("unknown", [say("verdict.idle"), say("verdict.idle_why")])
    if not case.is_about_queens:
        stopped = [] if case.has_answered(run) else [limit_words(run)]
        if case.signs.diagonals:
            return Finding("unknown", [*stopped, say("verdict.maybe"), say("verdict.maybe_why")])
        lacking = [say("verdict.no_diagonals")] if case.signs.anywhere else []
        words = [*stopped, say("verdict.no_queens"), *lacking, say("verdict.no_queens_why")]
        return Finding("unknown", words, is_other=True)
    if _miscounts_a_size(case):
        words = reasons(with_likely_cause(output.say, output.counts))
        return Finding("wrong", words, output.n, output.finds, notes=_notes(case, output.n))
    evidence, n = case.evidence(), case.size(run.n) or output.n
    mistake = first_mistake(evidence) if evidence else None
    if words := doubt(case, evidence, mistake):
        return Finding("unknown", words, n, output.finds)
    mistake = explanation(case, evidence, mistake)
    line, step, notes = mistake.line, mistake.step, _notes(case, n)
    return Finding("wrong", mistake.words, n, output.finds, line, step, mistake, notes)


def _miscounts_a_size(case: Case) -> bool:
    """Whether a program that goes through several sizes gives one of them a wrong count.

    Only a line with both the size and the count can show which belongs to which.
    """
    run, output = case.first, case.output
    if run.n or not run.finished or case.source.uses_chance or len(output.counts) < 3:
        return False
    if output.reason not in ("count", "none") or max(output.counts.values()) == 1:
        return False
    n = output.n or 0
    lines = (outputs.read(line, n) for line in run.answer.splitlines()[:200])
    counts = [count for line in lines for count in line.counts if count.n == n]
    return len(counts) == 1 and counts[0].wording in ("total", "stated")


def _is_telling(case: Case) -> bool:
    """Whether a right answer shows that the program is about queens, as a lone 2 does not."""
    output = case.output
    if len(case.runs) > 1 or output.finds == "all":
        return True
    has_size = output.queens or case.first.n or (case.written.n and case.written.is_sure)
    return ((output.n or 0) >= 8 and bool(has_size)) or case.is_about_queens


def _right(case: Case) -> Finding:
    output = case.output
    words = reasons(output.say)
    if case.first.n is None and len(output.counts) < 2:
        words.append(say("verdict.written", n=output.n))
    if case.entry.kind == "ranks":
        words.append(say("verdict.ranked"))
    if case.entry.call:
        words.append(say("verdict.called", call=case.entry.id))
    if not _has_searched(case):
        words.append(say("verdict.no_search"))
    return Finding("right", words, output.n, output.finds)


def _has_searched(case: Case) -> bool:
    """A table or a formula is over quickly, and places no queen that leads nowhere."""
    first, n = case.first, case.size(case.first.n) or 0
    tries = first.recursive or case.source.arranges or case.source.uses_chance
    if tries or first.cut or first.steps > _BRIEF * n:
        return True
    watched = case.watched(first.n)
    if not watched:
        return False
    # A search that takes its boards from a queue does not go step by step, but holds many.
    return (watched.fit.is_search or watched.fit.boards > 2 * n) and watched.queens.has_dead_end


def _of_exception(case: Case, error: Raised, line: int | None) -> Finding:
    run, source = case.subject, case.source
    fault = exception_fault(source, error, line)
    if was_misfed(source, case.entry, run):
        return Finding("unknown", [*_NO_N, fault.words[-1]], line=fault.line, got_n=False)
    has_queens = case.is_about_queens or case.signs.anywhere
    is_wrong = fault.is_wrong and has_queens and case.entry.trust == "likely"
    traced = case.traces.get(run.n)
    step = traced.steps if traced and traced.error else None
    # Running off the end of a list is how a base case that comes too late often shows.
    evidence = case.evidence() if is_wrong and step else None
    late = (too_late(evidence) or unstopped(evidence, even_if_taken=True)) if evidence else None
    words = fault.words + (late.words if late else [])
    n = case.size(run.n) if has_queens else None
    is_other = fault.is_wrong and not (has_queens or case.signs.diagonals)
    verdict: Judgement = "wrong" if is_wrong else "unknown"
    return Finding(verdict, words, n, None, fault.line, step, is_other=is_other)


def _notes(case: Case, n: int | None) -> list[Say]:
    if n is None:
        return []
    output = case.output
    given = output.counts.get(n)
    if output.finds == "first" or given is None or solution_count(n) in (None, given):
        return [say("note.fails", n=n)]
    notes = [say("note.count", n=n, given=given, total=solution_count(n))]
    # A program that stops at its first solution gives one, and is right to.
    fine = (1,) if not given and case.finds in (None, "first") else ()
    counts = [(size, count) for size, count in output.counts.items() if size > n]
    if others := [size for size, count in counts if count not in (solution_count(size), *fine)]:
        notes.append(say("note.also", sizes=", ".join(map(str, others)), count=len(others)))
    return notes
