"""Requests that bring in students' names and work."""

from typing import Annotated

from msgspec import Meta, Struct

from ...api.requests import Body, Problem, describe
from ...classroom import hand_ins, students
from ...classroom.hand_ins import StudentId
from ...classroom.records import ProgramVerdict, Submission
from ...refusal import Refusal
from ...timeline.waiting import waiting
from .. import turns
from .access import (
    Acknowledged,
    Member,
    Teaching,
    Text,
    class_service,
    found_room,
    member_of,
    on,
    own_room,
)

MOST_FILES_AT_ONCE = 100


class Working(Body, kw_only=True):
    code: Text
    member: Member
    name: str = ""
    work: Submission | None = None
    homework: bool = False


class Received(Struct):
    student: str  # for a hand-in file, so that it lands on the same row


@on("class:work")
def work(body: Working) -> Received:
    classes, room, member = class_service().classes, found_room(body.code), member_of(body.member)
    sent = students.sending(classes, room, member, body.name, body.work, body.homework)
    # Marking can wait a moment, and must not stand in the queue ahead of the teacher.
    turns.new_work.wait()
    with waiting(lambda _steps: turns.long_work.wait()):
        students.revise_one(classes, room, sent)
    return Received(member)


class Collecting(Teaching, kw_only=True):
    files: Annotated[list[str], Meta(max_length=MOST_FILES_AT_ONCE)]
    any_class: bool = False


class Collected(Struct):
    problems: list[Problem | None]  # for each file


@on("class:collect")
def collect(body: Collecting) -> Collected:
    service, room = class_service(), own_room(body.code, body.key)
    results = hand_ins.collect(service.classes, room, body.files, body.any_class)
    if True in results:
        service.classes.change(room)  # so that the days for which the class is kept start again
    refusals = (Refusal("file_repeated") if each is False else each for each in results)
    return Collected([describe(each) if isinstance(each, Refusal) else None for each in refusals])


class Judging(Teaching, kw_only=True):
    student: StudentId
    digest: Text
    verdict: ProgramVerdict


@on("class:verdict")
def verdict(body: Judging) -> Acknowledged:
    judging = students.judging(body.student, body.digest, body.verdict)
    students.revise_one(class_service().classes, own_room(body.code, body.key), judging)
    return Acknowledged()
