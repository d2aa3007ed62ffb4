"""Why a program whose output is not right may still not be called wrong."""

import re

from ..outputs.puzzle import solution_count
from ..search.scene import Say, say
from . import jobs
from .case import Case
from .mistakes.evidence import Evidence, Mistake
from .mistakes.slips import never_deeper, same_row
from .recording import Recording
from .sizes import written_size
from .source import called

_TELLING = 40  # a smaller count is too easily hit by chance


def doubt(case: Case, seen: Evidence | None, mistake: Mistake | None) -> list[Say]:
    """The sentences of an unknown verdict, or none if the program is wrong."""
    run, output = case.subject, case.output
    if not case.has_answered(run) and not _is_wrong_already(case, seen, mistake):
        stuck = same_row(case.source, run)
        rest = stuck.words if stuck else [*_right_so_far(case), say("verdict.nothing_wrong_yet")]
        return [limit_words(run), *rest]
    if run.n is None and not case.written.is_sure:
        if case.written.several:
            return [say("verdict.several")]
        if output.n is None or output.n != case.written.n or not output.queens:
            return [say("verdict.no_size")]
    if run.n is None and _counts_a_neighbour(case):
        return [say("verdict.no_size")]
    reaches = []
    if seen and seen.queens.solved and seen.recording.whole:
        reaches = [say("verdict.reaches", count=len(seen.queens.solutions), n=seen.n)]
    is_unread = output.verdict == "unknown" and case.has_answered(run)
    is_failure = (seen and mistake and _never_solves(case, seen, mistake)) or _has_nothing_to_print(
        case
    )
    if is_unread and not is_failure:
        return reasons(output.say) + reaches
    if output.reason == "not_asked":
        return []
    if case.source.uses_chance:
        return [say("verdict.chance"), *reasons(output.say)]
    if mistake:
        return []
    # The board that a right search is faulted for may be a picture of something else.
    solved = len(seen.queens.solved) if seen else 0
    solves = seen and solved and (seen.reaches_all or solved == 1 or output.finds == "first")
    is_empty = output.reason in ("too_few", "overwritten") and not output.queens
    if solves and not is_empty:
        return [say("verdict.disagree"), *reaches, *reasons(output.say)]
    # A card game names a queen too, and a function that we chose may not be the whole program.
    is_plain = seen or case.signs.diagonals or case.signs.puzzle
    if case.entry.trust != "likely" or not is_plain:
        return [say("verdict.no_move"), *reasons(output.say)]
    return []


def _right_so_far(case: Case) -> list[Say]:
    """A slow program may have answered the smaller boards before its time was up."""
    sizes = ", ".join(str(run.n) for run in case.runs[:-1])
    is_right = sizes and case.earlier_output.verdict == "right"
    return [say("verdict.right_so_far", sizes=sizes)] if is_right else []


def _is_wrong_already(case: Case, seen: Evidence | None, mistake: Mistake | None) -> bool:
    """Whether a run that was cut short has gone wrong beyond doubt."""
    if not (seen and mistake):
        return False  # even an illegal grid in the output may be only a map of attacks
    return case.output.verdict == "wrong" or (mistake.kind == "attacked" and seen.takes_illegal)


def _never_solves(case: Case, seen: Evidence, mistake: Mistake) -> bool:
    """Whether the trace shows that an output which could not be read holds no right answer."""
    reason, fit = case.output.reason, seen.watched.fit
    if not seen.recording.whole or reason not in ("nothing", "unclear", "working"):
        return False
    if mistake.kind in ("overwritten", "late"):
        return reason == "nothing"
    if not (seen.recording.answer.strip() or seen.recording.result):
        return not seen.queens.solved
    return not (fit.solutions or fit.sampled) and fit.is_search and fit.stepwise > 0.95


def _has_nothing_to_print(case: Case) -> bool:
    """Whether a program that would print a solution ends in silence, and was never near one."""
    run, fit, source = case.subject, case.best_fit, case.source
    is_silent = all(it.finished and not (it.answer.strip() or it.result) for it in case.runs)
    prints = any(called(call) == "print" for call in source.calls)
    if not (is_silent and prints and run.whole and run is case.first and case.signs.puzzle):
        return False
    if fit and (fit.solutions or fit.sampled):
        return False
    return bool((fit and fit.boards > 1) or never_deeper(source, run))


def _counts_a_neighbour(case: Case) -> bool:
    """Whether the count is right for the next size, so that N may have been read one off."""
    n = case.written.n or 0
    given = case.output.counts.get(n, 0) if case.output.reason == "count" else 0
    return given >= _TELLING and given in (solution_count(n - 1), solution_count(n + 1))


def ignores_n(case: Case) -> bool:
    """Whether the program solves a board of its own, and took N for something else."""
    fit, output, sizes = case.best_fit, case.output, [run.n for run in case.runs]
    if output.verdict == "right":
        return output.n != sizes[-1] or case.first_output.n != sizes[0]
    if output.n and output.n not in sizes:
        return True
    if fit and fit.solves:
        return False
    # A board of eight queens with no gaps, as in 15863724, is no count for a smaller N.
    if (case.first.n or 8) < 8 and re.fullmatch(r"[0-8]{8}", case.first.answer.strip()):
        return True
    own = written_size(case.source, case.first, None)
    return bool(own.fits and own.fits[0].solves and (own.n or 0) > (case.first.n or 0) + 1)


def limit_words(run: Recording) -> Say:
    limit = (run.end and run.end.limit) or run.ended
    if limit == "depth" and run.end and run.end.line:
        return say("limit.depth_at", line=run.end.line, depth=jobs.DEPTH)
    most = {"seconds": round(jobs.SECONDS), "depth": jobs.DEPTH, "mb": jobs.OUTPUT // 10**6}
    return say(f"limit.{'crashed' if limit in ('trace', 'finished') else limit}", **most)


def reasons(words: Say) -> list[Say]:
    """The sentences of a verdict on an output, without the first, which only names the verdict."""
    return [Say([key], words.values) for key in words.keys[1:]]
