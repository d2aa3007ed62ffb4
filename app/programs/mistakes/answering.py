"""Mistakes in the answer of a search that does reach solutions."""

import ast
import re

from ...search.scene import Say, say
from ..choices import NEVER
from ..source import holds, last_name, names_in, within
from ..watched import answer_words
from .evidence import Evidence, Mistake


def rejected(seen: Evidence) -> Mistake | None:
    """A program that is handed whole boards comes by every solution, whatever its test does."""
    is_handed = seen.source.arranges and not seen.recording.recursive
    if not is_handed or seen.claimed is None or seen.claimed >= (seen.total or 0):
        return None
    recording = seen.recording
    loop = (
        seen.source.loop_around(recording.line(seen.queens.made[0])) if seen.queens.made else None
    )
    lines = [line for line in seen.taking_lines if loop and holds(loop, line)]
    for choice in seen.queens.solved:
        first, end = seen.queens.span(choice)
        last = min(end - 1, recording.steps)
        if lines and set(lines).isdisjoint(recording.lines[first : last + 1]):
            answer, tests = seen.test_before(first, last)
            words = [say("mistake.rejected"), say("mistake.rejected_why", line=lines[0]), *answer]
            return Mistake("rejected", last, next(iter(tests), lines[0]), words, tests[1:])
    return None


def miscounted(seen: Evidence) -> Mistake | None:
    if not seen.reaches_all or seen.verdict.reason not in ("count", "none"):
        return None
    recording, queens = seen.recording, seen.queens
    first, last = queens.span(queens.solved[0]) if queens.solved else (0, 0)
    steps = range(first + 1, min(last, first + 200, recording.steps + 1))
    counting = [at for at in steps if recording.lines[at] in seen.taking_lines][:1]
    step = min(recording.last_print or recording.steps, recording.steps)
    line = recording.line(step)
    words = [
        say("mistake.miscounted"),
        say("mistake.miscounted_why", total=seen.total, given=seen.claimed or 0, line=line),
        *(sentence for at in counting for sentence in _counts_alone(seen, at)),
    ]
    return Mistake("miscounted", step, line, words, tuple(map(recording.line, counting)))


def _counts_alone(seen: Evidence, step: int) -> list[Say]:
    """Says so if this step counts in a parameter that the call does not give back."""
    statement, line = seen.watched.statement(step), seen.recording.line(step)
    if not isinstance(statement, ast.AugAssign) or not isinstance(statement.target, ast.Name):
        return []
    name = last_name(statement.target)
    if name in seen.source.tested:  # it counts queens, and not solutions
        return []
    for function in (it for it in seen.source.functions if holds(it, line)):
        is_returned = any(name in names_in(it) for it in within(function, ast.Return))
        if name in (it.arg for it in function.args.args) and not is_returned:
            return [say("mistake.own_count", line=line, name=name)]
    return []


def _shows_no_queens(seen: Evidence) -> bool:
    return seen.verdict.reason in ("too_few", "overwritten") and not seen.verdict.queens


def misprinted(seen: Evidence) -> Mistake | None:
    """An empty board is printed while a solution stands."""
    recording = seen.recording
    for choice in seen.queens.solved[:1] if _shows_no_queens(seen) else ():
        first, end = seen.queens.span(choice)
        step = recording.print_from(first)
        if step and step < min(end, recording.steps + 1):
            line = recording.line(step)
            words = [say("mistake.misprinted", line=line), say("mistake.misprinted_why")]
            return Mistake("misprinted", step, line, words)
    return None


def let_go(seen: Evidence) -> Mistake | None:
    """A search for one solution goes on past it, and ends with an empty board or "No solution"."""
    recording = seen.recording
    counts = re.search(r"\b0\b|\[\]", recording.answer + recording.result)
    gives_none = _shows_no_queens(seen) or (seen.verdict.reason == "none" and not counts)
    if not gives_none or seen.verdict.reason == "overwritten":
        return None
    for choice in seen.queens.solved[:1]:
        call = seen.watched.call_under(choice)
        left = call and recording.left(call)
        if left and seen.queens.undone[choice] != NEVER:
            line = recording.line(left)
            words = [say("mistake.let_go"), say("mistake.let_go_why", line=line)]
            step = seen.queens.undone[choice] - 1
            return Mistake("let_go", step, line, words + answer_words(recording, left))
    return None
