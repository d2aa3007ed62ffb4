"""What is said of a program that is known to be wrong. Nothing here can change the verdict."""

from ..search.scene import Say, say
from .case import Case
from .doubts import reasons
from .examples import with_likely_cause
from .mistakes.answering import let_go, misprinted
from .mistakes.evidence import Evidence, Mistake
from .mistakes.slips import first_slip, never_deeper


def explanation(case: Case, seen: Evidence | None, move: Mistake | None) -> Mistake:
    """A slip comes before the move that it leads to."""
    source, trace = case.source, case.traces.get(case.subject.n)
    if trace and (slip := first_slip(source, trace)):
        return slip
    if seen and (not move or move.kind == "miscounted"):
        move = misprinted(seen) or let_go(seen) or move
    if trace and not (move and move.line and move.kind != "untried"):
        move = never_deeper(source, trace) or move
    return move or _faulted_board(case)


def _faulted_board(case: Case) -> Mistake:
    """With no move to blame, the run's end shows the board that the output was faulted for."""
    output, n = case.output, case.subject.n
    watched = case.watched(n) if n in case.traces else None
    words = with_likely_cause(output.say, output.counts)
    if output.verdict != "wrong":
        words = say("output.wrong", "verdict.silent", n=case.size(n))
    keys, values = [*words.keys], {**words.values}
    if watched:
        if output.queens and output.reason in ("missing", "none"):
            keys.insert(2, "verdict.shows_missing")
        # The output's sentences count from 1, and the board's axes as the program does.
        for name in {"row", "col", "r", "c"} & values.keys():
            values[name] = int(str(values[name])) + watched.reading.base - 1
    step = case.traces.get(n, case.first).steps + 1
    board = tuple(output.queens) or None
    return Mistake("output", step, None, reasons(Say(keys, values)), board=board)
