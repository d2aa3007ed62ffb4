"""Requests about a student's program. Only the page's own Python answers them, never a server.

`program_start` gives a turn. While a turn has a job, the page runs it in the sandbox, relays each
piece with `program_piece`, and gets the next turn with `program_next`. The last turn has the
report, whose recording is played through the requests in `runs.py`.
"""

from itertools import count
from typing import Annotated, TypedDict

from msgspec import Meta, structs

from ..outputs import Finds
from ..programs.jobs import Ended, Job
from ..programs.judging import Hearing
from ..programs.playback.run import RecordedRun
from ..programs.report import Report, Wishes
from ..refusal import Refusal
from ..search.strategy import LARGEST_N
from ..timeline.run import recordings
from .requests import Body, Requests
from .searches import Number

requests = Requests()

_PRINTED = 20_000  # bytes

# Only the latest program is kept, as a recording can be large.
_hearings: dict[int, Hearing] = {}
_numbers = count(1)

BoardSize = Annotated[int, Meta(ge=1, le=LARGEST_N)]


class NewProgram(Body, kw_only=True):
    source: str
    watch: BoardSize | None = None
    only: BoardSize | None = None
    finds: Finds | None = None
    entry: str | None = None
    reading: str | None = None


class AboutProgram(Body, kw_only=True):
    id: int

    @property
    def hearing(self) -> Hearing:
        if self.id not in _hearings:
            raise Refusal("no_recording")
        return _hearings[self.id]


class Turn(TypedDict):
    id: int
    job: Job | None
    report: Report | None


def _report(hearing: Hearing, reading: str | None) -> Report:
    report, run = hearing.report(reading)
    recordings.clear()
    if not run:
        return report
    name = str(next(_numbers))
    recordings[name] = run
    run.totals()  # works the moves out now, so that no step of the player has to wait for that
    return structs.replace(report, recording=name)


def _turn(number: int, hearing: Hearing) -> Turn:
    report = None if hearing.job else _report(hearing, hearing.wishes.reading)
    return {"id": number, "job": hearing.job, "report": report}


@requests.on("program_start")
def start(body: NewProgram) -> Turn:
    _hearings.clear()
    recordings.clear()
    wishes = Wishes(**{name: getattr(body, name) for name in Wishes.__struct_fields__})
    number = next(_numbers)
    _hearings[number] = Hearing(body.source, wishes)
    return _turn(number, _hearings[number])


class ProgramPiece(AboutProgram, kw_only=True):
    piece: str


class NewOutput(TypedDict):
    output: str


@requests.on("program_piece")
def piece(body: ProgramPiece) -> NewOutput:
    return {"output": body.hearing.take(body.piece)[-_PRINTED:]}


class JobEnded(AboutProgram, kw_only=True):
    ended: Ended


@requests.on("program_next")
def go_on(body: JobEnded) -> Turn:
    body.hearing.go_on(body.ended)
    return _turn(body.id, body.hearing)


class OtherReading(AboutProgram, kw_only=True):
    reading: str


@requests.on("program_read")
def read(body: OtherReading) -> Report:
    if body.hearing.job:
        raise Refusal("no_recording")
    return _report(body.hearing, body.reading)


class OutputAt(AboutProgram, kw_only=True):
    step: Number


class PrintedText(TypedDict):
    text: str


@requests.on("program_output")
def output(body: OutputAt) -> PrintedText:
    runs = [run for run in recordings.values() if isinstance(run, RecordedRun)]
    if body.id not in _hearings or not runs:
        raise Refusal("no_recording")
    return {"text": runs[0].printed(body.step, _PRINTED)}
