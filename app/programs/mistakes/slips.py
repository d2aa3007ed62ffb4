"""Slips in the use of Python, which lie behind a wrong move. None needs the queens to be read.

Each is suspected from the text and confirmed by the recording. They explain an answer that is known
to be wrong, and have no say in the verdict.
"""

import ast
from collections.abc import Iterator
from itertools import islice, pairwise

from ...search.scene import Say, say
from ..recorder.codes import ENTERED, RETURNED
from ..recording import Recording, Track
from ..source import Function, Source, last_name, names_in, within
from ..values import items_of
from ..watched import answer_words
from .evidence import Mistake

_FIRST_FEW = 50  # changes or calls: each of these slips shows as soon as its line is used


def first_slip(source: Source, recording: Recording) -> Mistake | None:
    kinds = _shared_rows, _shared_list, _dropped_generator, same_row
    return next(filter(None, (kind(source, recording) for kind in kinds)), None)


def _shared_rows(source: Source, recording: Recording) -> Mistake | None:
    """As in `[[0] * n] * n`."""
    for made in source.every(ast.Assign):
        match made.value:
            case ast.BinOp(ast.List([_]), ast.Mult()):
                name = last_name(made.targets[0])
            case _:
                continue
        for step, before, rows in _changes(recording, name):
            is_grid = len(rows) == len(before) > 1 and isinstance(rows[0], list)
            is_written = recording.line(step) != made.lineno
            if (
                is_grid
                and is_written
                and before.count(before[0]) == rows.count(rows[0]) == len(rows)
            ):
                return _sharing("shared_rows", made, recording, step, name=name)
    return None


def _shared_list(source: Source, recording: Recording) -> Mistake | None:
    """As in `ups = downs = set()`."""
    for made in source.every(ast.Assign):
        names = [last_name(target) for target in made.targets]
        if len(names) < 2 or not set(names) <= source.tested:
            continue
        first, second = (_tracks(recording, name) for name in names[:2])
        for one, other in zip(first, second, strict=False):
            for step, code in islice(one.between(0, recording.steps), 1, _FIRST_FEW):
                is_bound = names[0] in source.effects.get(recording.line(step), ([], False))[0]
                is_change = code & 1 and one.at(step - 1) not in (None, code) and not is_bound
                if is_change and other.at(step) == code:
                    return _sharing("shared_list", made, recording, step, a=names[0], b=names[1])
    return None


def _tracks(recording: Recording, name: str) -> list[Track]:
    return [track for track in recording.tracks if track.name.rpartition(".")[2] == name]


def _changes(recording: Recording, name: str) -> Iterator[tuple[int, list[object], list[object]]]:
    """The first changes of the lists with this name: the step, and the items before and after."""
    for track in _tracks(recording, name)[:1]:
        changes = islice(track.between(0, recording.steps), _FIRST_FEW)
        for (_, old), (step, new) in pairwise(changes):
            before, after = (items_of(recording.value(code)) for code in (old, new))
            if before and after and before != after:
                yield step, before, after


def _sharing(kind: str, made: ast.Assign, recording: Recording, step: int, **names: str) -> Mistake:
    line, other = made.lineno, recording.line(step)
    words = [
        say(f"mistake.{kind}", line=line, **names),
        say(f"mistake.{kind}_why", other=other, **names),
    ]
    return Mistake(kind, step, line, words, (other,))


def _dropped_generator(source: Source, recording: Recording) -> Mistake | None:
    for function, call in source.self_calls:
        statement = source.statements.get(call.lineno)
        is_dropped = isinstance(statement, ast.Expr) and statement.value is call
        if is_dropped and within(function, ast.Yield) and call.lineno in recording.lines:
            words = [
                say("mistake.dropped", line=call.lineno),
                say("mistake.dropped_why", name=function.name),
            ]
            return Mistake("dropped", recording.lines.index(call.lineno), call.lineno, words)
    return None


def same_row(source: Source, recording: Recording) -> Mistake | None:
    """The search hands its row on unchanged, as in `solve(row)` for `solve(row + 1)`."""
    for function, call in source.self_calls:
        is_alone = [other for other, _ in source.self_calls].count(function) == 1
        if not is_alone or not all(isinstance(it, ast.Name) for it in call.args) or call.keywords:
            continue
        parameters = [it.arg for it in function.args.args if it.arg != "self"]
        bound = {it.id for it in within(function, ast.Name) if isinstance(it.ctx, ast.Store)}
        if list(map(last_name, call.args)) != parameters or bound & set(parameters):
            continue
        compared = {name for it in within(function, ast.Compare) for name in names_in(it)}
        for step in _entries(recording, function)[1:2]:
            values = recording.variables(recording.stack(step)[-1], step)
            rows = (it for it in parameters if it in compared and values.get(it) in (0, 1))
            if row := next(rows, None):
                words = [
                    say("mistake.same_row", line=call.lineno, name=function.name, row=row),
                    say("mistake.same_row_why", row=row, value=values[row]),
                ]
                return Mistake("same_row", step, call.lineno, words)
    return None


def _entries(recording: Recording, function: Function) -> list[int]:
    """The steps at which a function is first entered."""
    numbers = {at for at, it in enumerate(recording.functions) if it.name == function.name}
    events = islice(recording.call_events(numbers), _FIRST_FEW)
    return [step for step, _, code in events if code % 4 == ENTERED]


def never_deeper(source: Source, recording: Recording) -> Mistake | None:
    """The search is not started, or never comes to the line at which it calls itself."""
    if not recording.whole or recording.recursive:
        return None
    for function, call in source.self_calls:
        if call.lineno in recording.lines or -call.lineno in recording.lines:
            continue
        if not (entries := _entries(recording, function)):
            if recording.call_tracks:
                continue  # another function may be the search
            words = [say("mistake.never_called", name=function.name)]
            return Mistake("never_called", recording.steps, function.lineno, words)
        step, answer, lines = first_refusal(source, recording) or (entries[0], [], ())
        words = [say("mistake.never_deeper", line=call.lineno), *answer]
        return Mistake("never_deeper", step, call.lineno, words, lines)
    return None


def first_refusal(
    source: Source, recording: Recording
) -> tuple[int, list[Say], tuple[int, ...]] | None:
    """The last test that the first square gets: its step, its answer and its lines."""
    found, asked = None, set()
    for step, depth, code in islice(recording.call_events(range(len(recording.functions))), 1000):
        line = recording.line(step)
        is_test = isinstance(source.statements.get(line), ast.If) and source.loop_around(line)
        if code % 4 != RETURNED or not is_test or not (answer := answer_words(recording, step)):
            continue
        if (depth, code, line) in asked:  # the loop has come to the next square
            break
        asked.add((depth, code, line))
        found = step, answer, (recording.line(step - 1), line)
    return found
