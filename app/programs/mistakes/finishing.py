"""Mistakes about solutions: when a board is done, and how it is saved."""

import ast

from ...search.scene import say
from ...search.squares import Square
from ..recorder.codes import RESULT
from ..source import holds, names_in
from ..values import items_of
from .evidence import Evidence, Mistake


def too_early(seen: Evidence) -> Mistake | None:
    queens, recording = seen.queens, seen.recording
    for step in seen.takings:
        line, count = recording.line(step), seen.height(queens.top(step))
        # Within the loop over squares, it may be taking a last queen that it never stores.
        is_short = count < seen.n - bool(seen.source.loop_around(line))
        if is_short and (test := _test_over(seen, line)):
            words = [
                say("mistake.early", line=test),
                say("mistake.early_why", line=line, count=count, n=seen.n),
            ]
            return Mistake("early", step, test, words, (line,))
    return None


def _test_over(seen: Evidence, line: int) -> int | None:
    """The line of the innermost `if` on which this line depends."""
    tests = seen.source.every(ast.If)
    return max((it.lineno for it in tests if holds(it, line)), default=None)


def too_late(seen: Evidence) -> Mistake | None:
    """The search goes on from a solution as from any other board, and takes no note of it."""
    queens, recording = seen.queens, seen.recording
    gives_some = seen.claimed and (seen.verdict.queens or seen.verdict.reason == "count")
    if not queens.solved or (gives_some and queens.most <= seen.n):
        return None
    choice = queens.solved[0]
    first, end = queens.span(choice)
    if any(first <= step < end for step in seen.takings):
        return None
    steps = range(first, min(end, first + 5000, recording.steps + 1))
    if (test := _unmet_base_case(seen)) is not None:
        step = next((at for at in steps if recording.lines[at] == test), first)
        words = [say("mistake.late", line=test), say("mistake.late_why", n=seen.n)]
        return Mistake("late", step, test, words)
    return unstopped(seen)


def _unmet_base_case(seen: Evidence) -> int | None:
    """The line of a comparison in the search that is made, but never lets a solution be taken."""
    recursive = {seen.recording.functions[at].name for at in seen.recording.recursive}
    searching = [it for it in seen.source.functions if it.name in recursive]
    ran = set(seen.recording.lines[:200_000])
    for line in (at for at in seen.taking_lines if any(holds(it, at) for it in searching)):
        test = _test_over(seen, line)
        statement = seen.source.statements.get(test or 0)
        if line not in ran and test in ran and isinstance(statement, ast.If):
            is_base = (
                isinstance(statement.test, ast.Compare) and not names_in(statement.test) & recursive
            )
            return test if is_base else None
    return None


def unstopped(seen: Evidence, even_if_taken: bool = False) -> Mistake | None:
    """The call for the first solution comes to the loop that placed its last queen."""
    recording = seen.recording
    for choice in seen.queens.solved[:1]:
        call = seen.watched.call_under(choice)
        placing = recording.line(seen.watched.placing_step(choice))
        first, end = seen.queens.span(choice)
        for step in (
            range(call.entered, min(end, first + 5000, recording.steps + 1)) if call else ()
        ):
            statement, line = seen.watched.statement(step), recording.line(step)
            if recording.lines[step] in seen.taking_lines and not even_if_taken:
                return None
            is_loop = isinstance(statement, ast.For | ast.While) and holds(statement, placing)
            if is_loop and recording.stack(step)[-1] == call:
                words = [say("mistake.unstopped", line=line), say("mistake.late_why", n=seen.n)]
                return Mistake("late", step, line, words)
    return None


def overwritten(seen: Evidence) -> Mistake | None:
    """A list of solutions gets one more, and then changes without getting another."""
    recording, queens = seen.recording, seen.queens
    if not queens.solved or seen.verdict.reason == "count":
        return None
    first, last = queens.span(queens.solved[0])
    for track in recording.tracks:
        if track.name in (RESULT, seen.watched.reading.variable[1]):
            continue
        for step, code in track.between(first + 1, min(last - 1, first + 5000)):
            before, saved = (items_of(recording.value(it)) for it in (track.at(step - 1), code))
            if before is None or not saved or len(saved) != len(before) + 1:
                continue
            line = recording.line(step)
            if isinstance(saved[-1], int | str) or recording.lines[step] < 0:
                continue
            for later, changed in track.between(step + 1, min(last + 5000, recording.steps)):
                now = items_of(recording.value(changed)) or []
                if recording.lines[later] < 0 and changed == code:
                    continue
                if len(now) == len(saved) and now[-1] != saved[-1]:
                    other = recording.line(later)
                    words = [
                        say("mistake.overwritten", line=line),
                        say("mistake.overwritten_why", name=track.name, line=line, other=other),
                    ]
                    return Mistake("overwritten", later, line, words, (other,))
                if changed != code:
                    break
    return None


def repeated(seen: Evidence) -> Mistake | None:
    too_many = seen.claimed and seen.total is not None and seen.claimed > seen.total
    if not (seen.verdict.reason == "repeated" or too_many):
        return None
    numbers: dict[tuple[int, frozenset[Square]], int] = {}
    for number, choice in enumerate(seen.queens.solved, 1):
        # Another line may bring a solution back only to print it.
        line = seen.recording.line(seen.watched.placing_step(choice))
        earlier = numbers.setdefault((line, frozenset(seen.queens.board(choice))), number)
        if earlier != number:
            words = [
                say("mistake.repeated", line=line),
                say("mistake.repeated_why", number=earlier),
            ]
            return Mistake("repeated", seen.queens.made[choice], line, words)
    return None
