"""Takes in students' names and work, whether it comes over a socket or in a file."""

from collections.abc import Callable, Sequence
from time import time
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from ..refusal import Refusal
from ..timeline.waiting import pause
from .classes import Classes, read_name
from .codes import digest
from .marking import marked
from .records import Mark, ProgramVerdict, Room, Student, Submission
from .store import Update
from .tasks import MOST_TASKS, Task, task_named

LARGEST_PROGRAM = 40_000  # bytes
MOST_BYTES = 400_000  # of all the work that is stored for one student


class Revision(NamedTuple):
    """A change to one student. `make` may be called again, and gives None if nothing is new."""

    member: str
    make: Callable[[Student], Update | None]


def revise(classes: Classes, room: Room, revisions: Sequence[Revision]) -> list[bool | Refusal]:
    """For each, whether anything was stored, or why it was refused. None holds up another."""
    store, results = classes.store, dict[int, bool | Refusal]()
    while len(results) < len(revisions):
        updates: dict[int, Update] = {}
        for at, (member, make) in enumerate(revisions):
            if at in results:
                continue
            pause()
            before = store.student(room.code, member) or Student(time())
            try:
                update = make(before)
            except Refusal as refusal:
                if refusal.code == "cancelled":
                    raise
                results[at] = refusal
                continue
            if update:
                updates[at] = update._replace(student=replace(update.student, seq=before.seq + 1))
            else:
                results[at] = False
        if not updates:
            break
        outcomes = store.save_students(room.code, list(updates.values()), classes.most_members)
        for at, outcome in zip(updates, outcomes, strict=True):
            if outcome == "closed":
                raise Refusal("no_class")
            if outcome == "full":
                results[at] = Refusal("class_full", most=classes.most_members)
            elif outcome == "saved":
                results[at] = True
    return [results[at] for at in range(len(revisions))]


def revise_one(classes: Classes, room: Room, revision: Revision) -> None:
    [result] = revise(classes, room, [revision])
    if isinstance(result, Refusal):
        raise result


def sending(
    classes: Classes, room: Room, member: str, name: str, work: Submission | None, as_homework: bool
) -> Revision:
    """A page sends all its work again at each load, so what is already here is never refused."""
    revision = handing_in(member, name, [work] if work else [])

    def make(before: Student) -> Update | None:
        if update := revision.make(before):
            _check_is_taken(classes, room, work, as_homework)
        return update

    return Revision(member, make)


def _check_is_taken(
    classes: Classes, room: Room, work: Submission | None, as_homework: bool
) -> None:
    """A lesson takes any work until it ends. Homework outlasts it, until the teacher closes it."""
    if not as_homework:
        if room.ended:
            raise Refusal("class_ended")
        return
    setup = classes.store.setup(room.code)
    if not setup.collecting:
        raise Refusal("homework_closed")
    if work and task_named(work.task).name not in setup.homework:
        raise Refusal("not_homework")


def handing_in(
    member: str, name: str, work: Sequence[Submission], renames: bool = True
) -> Revision:
    """Older work never replaces newer, so the same may be sent twice and in any order."""

    def make(before: Student) -> Update | None:
        marks, latest = dict(before.marks), dict[str, Submission]()
        for piece in work:
            task = task_named(piece.task)
            piece, held = replace(piece, task=task.name), marks.get(task.name)
            if mark := _mark_after(held, task, piece):
                marks[task.name] = mark
                if _is_newer(piece, held):
                    latest[task.name] = piece
        if len(marks) > MOST_TASKS:
            raise Refusal("too_many_tasks", most=MOST_TASKS)
        if sum(mark.size for mark in marks.values()) > MOST_BYTES:
            raise Refusal("too_much_work", most=MOST_BYTES // 1000)
        given = read_name(name)
        kept_name = (given or before.name) if renames else (before.name or given)
        after = replace(before, name=kept_name, marks=marks)
        is_new = after != before or not before.seq
        return Update(member, after, list(latest.values())) if is_new else None

    return Revision(member, make)


def judging(member: str, program_digest: str, verdict: ProgramVerdict) -> Revision:
    """A verdict is dropped if the student has handed in another program meanwhile."""

    def make(before: Student) -> Update | None:
        mark = before.marks.get("code")
        if not mark or mark.digest != program_digest:
            return None
        marks = before.marks | {"code": replace(mark, judged=verdict)}
        return Update(member, replace(before, marks=marks))

    return Revision(member, make)


def _is_newer(work: Submission, held: Mark | None) -> bool:
    """Attempts are numbered, and within one the answers only grow."""
    return not held or (work.attempt, len(work.answers)) > (held.attempt, held.length)


def _mark_after(held: Mark | None, task: Task, work: Submission) -> Mark | None:
    if work.answers if task.kind == "code" else work.program:
        raise Refusal("bad_request", reason="`program` is for `code`, and `answers` for the rest")
    size = len(json.encode(work))
    mark = Mark(attempt=work.attempt, length=len(work.answers), size=size, received=int(time()))
    if task.kind == "code":
        return _program_mark(held, mark, work.program) if _is_newer(work, held) else None
    if not work.answers:
        return None
    score, stuck, mistakes = marked(task, work)
    if not held or _is_newer(work, held):
        mark = replace(mark, latest=score, stuck=stuck, mistakes=mistakes)
    else:
        mark = held  # an earlier attempt that comes late can still be the first or the best
    first, best = (held.first, held.best) if held else (None, None)
    if work.attempt == 1 and (not first or score.answered >= first.answered):
        first = score
    best = max(best or score, score, key=lambda each: (each.right, each.done, each.answered))
    return replace(mark, first=first, best=best)


def _program_mark(held: Mark | None, mark: Mark, program: str) -> Mark:
    if not program.strip():
        raise Refusal("no_program")
    if len(program.encode()) > LARGEST_PROGRAM:
        raise Refusal("program_too_large", most=LARGEST_PROGRAM // 1000)
    same = held if held and held.digest == digest(program) else None
    return replace(mark, digest=digest(program), judged=same.judged if same else None)
