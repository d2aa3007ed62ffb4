"""A choice that is not undone: a variable is not put back after the call that explored it."""

import ast
from collections.abc import Iterator
from itertools import islice

from ...search.scene import say
from ...search.squares import Square
from ..choices import ROOT
from ..queens.forms import Numbers
from ..queens.readings import Held
from ..queens.rules import attackers
from ..recorder.codes import ENTERED, RETURNED
from ..recording import Call, Track
from ..values import Bag, items_of
from .evidence import Evidence, Mistake

_CROWDED = ("too_many", "clash", "overwritten")  # how queens that were left show in the output


def not_undone(seen: Evidence, effect: Mistake | None) -> Mistake | None:
    """Right programs leave things behind too, so only what can explain `effect` is blamed."""
    recording = seen.recording
    until = effect.step if effect else recording.steps
    for caller, entered, returned in _explorations(seen, until):
        loop = seen.source.loop_around(recording.line(entered - 1))
        left = recording.left(caller) or recording.steps + 1
        loop_began = _next_turn(seen, loop, caller, caller.entered, entered) or entered
        goes_on = _next_turn(seen, loop, caller, returned, min(left, until + 1))
        for track in _shared(seen, entered):
            before, chosen = track.at(caller.entered), track.at(entered)
            is_own = track.depth == caller.depth
            if is_own and track.at(caller.entered, since=caller.entered) is None:
                continue  # made by this call, and gone with it
            if before is None or before == chosen or track.at(returned) == before:
                continue
            changed = max(step for step, _ in track.between(caller.entered + 1, entered))
            # What is marked before the loop may stay until the call ends, or be its own copy.
            if changed < loop_began and (left > until or is_own):
                continue
            if changed >= loop_began and loop and not goes_on:
                continue  # the undoing is still to come, or the search has left with its solution
            later = [code for _, code in islice(track.between(returned, min(left, until)), 500)]
            if before not in later and _explains(seen, track, before, entered, later, effect):
                return _blame(seen, track, changed, entered, returned, bool(later), effect)
    return None


def _next_turn(
    seen: Evidence, loop: ast.stmt | None, call: Call, first: int, end: int
) -> int | None:
    """The first of these steps at which a call is at the head of its loop."""
    recording = seen.recording
    heads = (
        at
        for at in range(first, min(end, first + 5000))
        if loop and recording.lines[at] == loop.lineno
    )
    return next((at for at in heads if recording.stack(at)[-1] == call), None)


def _explorations(seen: Evidence, until: int) -> Iterator[tuple[Call, int, int]]:
    """The first recursive call that each call makes: the caller, and when it begins and ends."""
    calls: list[Call] = []
    explored: set[Call] = set()
    events = seen.recording.call_events(seen.recording.recursive)
    for step, depth, code in islice(events, 2000):
        if step > until:
            return
        if code % 4 == ENTERED:
            calls.append(Call(depth, code >> 2, step))
        elif code % 4 == RETURNED and calls:
            call = calls.pop()
            if calls and calls[-1] not in explored:
                explored.add(calls[-1])
                yield calls[-1], call.entered, step


def _shared(seen: Evidence, entered: int) -> Iterator[Track]:
    """The variables that outlive a call and that hold queens or are tested."""
    stack = seen.recording.stack(entered - 1)
    for call in reversed(stack[:2] + stack[2:][-3:]):
        for name, track in seen.recording.scope(call).items():
            short, code = name.rpartition(".")[2], track.at(entered)
            is_mask = short in seen.source.bitmasks and call is not stack[-1]
            is_container = isinstance(seen.recording.value(code), list | Bag)
            matters = short in seen.source.tested or name in seen.holders
            if matters and (is_mask or is_container):
                yield track


def _explains(
    seen: Evidence,
    track: Track,
    before: int,
    entered: int,
    later: list[int],
    effect: Mistake | None,
) -> bool:
    old, new = (items_of(seen.recording.value(code)) for code in (before, track.at(entered)))
    refuses = effect is not None and effect.kind in ("refused", "untried")
    if old and new and len(old) == len(new) and _lists_queens(seen, track):
        # Each queen overwrites the last in her row, and a test that stops at that row is right.
        if not (refuses and effect and effect.square):
            return False
        queens = seen.queens
        accepted = (at for at in queens.parent[:300] if at != ROOT)
        return _is_attacked_by_stale(seen, track, effect.step, effect.square) and not any(
            _is_attacked_by_stale(seen, track, queens.made[at], queens.squares[at])
            for at in accepted
        )
    if refuses or _is_read_from(seen, track):
        return True
    if effect and effect.kind == "early":
        return old is not None and new is not None and len(new) > len(old)  # full too soon
    if effect and effect.kind == "attacked":
        return bool(later) and bool(old and isinstance(old[0], list))  # a map, wiped too well
    shows = track.name in seen.holders and seen.verdict.reason in _CROWDED
    return effect is None and (shows or not seen.reaches_all)


def _is_attacked_by_stale(seen: Evidence, track: Track, step: int, square: Square) -> bool:
    """Whether a queen that the list still has in a later row would attack this square."""
    stale = Numbers(seen.watched.reading.base).queens(seen.recording.value(track.at(step)), seen.n)
    square = square[::-1] if seen.queens.fills == 0 else square
    return bool(attackers(tuple(it for it in stale if it[1] > square[1]), square))


def _lists_queens(seen: Evidence, track: Track) -> bool:
    """Whether a list has a place for each row's queen, unlike flags, which take only two values."""
    lists = (items_of(seen.recording.value(code)) or () for code in track.codes[:50])
    return len({cell for cells in lists for cell in cells if type(cell) is int}) > 2


def _blame(
    seen: Evidence,
    track: Track,
    changed: int,
    entered: int,
    returned: int,
    touched: bool,
    effect: Mistake | None,
) -> Mistake:
    recording, choice = seen.recording, seen.queens.top(entered)
    square = None if choice == ROOT else seen.queens.squares[choice]
    line, call = recording.line(changed), recording.line(returned)
    wiped = touched and effect and effect.kind == "attacked" and not _is_read_from(seen, track)
    key = "mistake.wiped" if wiped else "mistake.not_undone"
    step = returned
    if wiped:
        step = next(track.between(returned, recording.steps))[0]
        line = recording.line(step)
    words = [say(key, line=line, name=track.name), say(f"{key}_why", name=track.name, call=call)]
    if effect and effect.square and (wiped or effect.kind == "refused"):
        later = "mistake.later_accepted" if wiped else "mistake.later_refused"
        words.append(say(later, **seen.watched.named(effect.square)))
    return Mistake(key.partition(".")[2], step, line, words, (call,), square, variable=track.name)


def _is_read_from(seen: Evidence, track: Track) -> bool:
    reading = seen.watched.reading
    return isinstance(reading, Held) and reading.variable[1] == track.name
