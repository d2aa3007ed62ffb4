"""Requests by which a teacher reads what the class did."""

from datetime import timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

from ...classroom import cells, grade_book, results
from ...classroom.cells import CellName, Opened
from ...classroom.grid import Grid
from ...refusal import Refusal
from ...translations import DEFAULT, LANGUAGES
from ..sockets.requests import connection
from .access import Acknowledged, Teaching, Text, class_service, on, own_room


class Results(Teaching, kw_only=True):
    lang: str = DEFAULT

    @property
    def language(self) -> str:
        if self.lang not in LANGUAGES:
            allowed = ", ".join(LANGUAGES)
            raise Refusal("bad_choice", name="lang", value=self.lang[:40], allowed=allowed)
        return self.lang


class ResultsFile(Struct):
    csv: str
    filename: str


@on("class:results")
def answers_file(body: Results) -> ResultsFile:
    room, store = own_room(body.code, body.key), class_service().classes.store
    return ResultsFile(results.as_csv(room, store, body.language), results.filename(room))


class Grades(Results, kw_only=True):
    zone: Text = ""  # such as Asia/Shanghai
    offset: Annotated[int, Meta(gt=-1440, lt=1440)] = 0  # minutes ahead of UTC

    @property
    def local_time(self) -> tzinfo:
        try:
            return ZoneInfo(self.zone)
        except (LookupError, ValueError, OSError):  # Windows has no database of zones
            return timezone(timedelta(minutes=self.offset))


@on("class:grades")
def grades_file(body: Grades) -> ResultsFile:
    room, store = own_room(body.code, body.key), class_service().classes.store
    csv = grade_book.as_csv(room, store, body.language, body.local_time)
    return ResultsFile(csv, grade_book.filename(room, body.local_time))


class Watching(Teaching, kw_only=True):
    since: Text | None = None


@on("class:grid")
def grid(body: Watching) -> Grid:
    service, room = class_service(), own_room(body.code, body.key)
    present = service.audience.present(room)
    return connection().grid_reader.read(service.classes.store, room, present, body.since)


class Opening(Teaching, kw_only=True):
    cell: CellName


@on("class:cell")
def cell(body: Opening) -> Opened:
    return cells.opened(class_service().classes.store, own_room(body.code, body.key), body.cell)


@on("class:project")
def project(body: Opening) -> Acknowledged:
    room = own_room(body.code, body.key)
    class_service().audience.tell_teachers(room, "class:projected", body.cell, connection().sid)
    return Acknowledged()
