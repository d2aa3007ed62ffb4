"""What the player and its panels ask of a run, whether it is computed or recorded."""

from contextlib import suppress
from typing import Annotated, TypedDict

from msgspec import Meta

from ..refusal import Refusal
from ..search.events import Kind
from ..timeline.batches import Batch, batch_of
from ..timeline.computed import ComputedRun
from ..timeline.frames import Frame, PackedCounts, packed_counts
from ..timeline.program import ProgramState
from ..timeline.run import Run, recordings
from ..timeline.seek import LARGEST_STEP
from ..timeline.tree import Tree
from ..timeline.waiting import meanwhile
from .highlight import Highlighted, highlighted
from .requests import Requests
from .searches import About, Count, Number

requests = Requests()

LINES_AT_ONCE = 64


class AboutRun(About, kw_only=True):
    recording: str | None = None  # names a recorded run, and then the search is ignored

    @property
    def run(self) -> Run:
        if self.recording is None:
            return ComputedRun(self.search)
        if self.recording not in recordings:
            raise Refusal("no_recording")
        return recordings[self.recording]


class Span(AboutRun, kw_only=True):
    after: Number
    count: Count


class Steps(Span, kw_only=True):
    program: bool = False
    find_total: bool = True  # the page has `overview` for that, which it can cancel


@requests.on("steps")
def steps(body: Steps) -> Batch:
    run = body.run

    def find_total() -> None:
        with suppress(Refusal):  # A search that cannot be sized here still plays its first steps.
            run.totals()

    answer = batch_of(run, body.after, body.count, body.program)
    if answer["total"] is None and body.find_total:  # A recording always knows its total.
        meanwhile(body.search, find_total)
    return answer


class Seek(AboutRun, kw_only=True):
    by: Kind
    number: Number
    program: bool = False


class Sought(TypedDict):
    frame: Frame


@requests.on("seek")
def seek(body: Seek) -> Sought:
    return {"frame": body.run.frames(body.by, body.number, 0, body.program)[0]}


class Overview(TypedDict):
    totals: PackedCounts
    ticks: list[tuple[int, int]]


@requests.on("overview")
def overview(body: AboutRun) -> Overview:
    run = body.run
    return {"totals": packed_counts(run.totals()), "ticks": run.ticks()}


@requests.on("tree")
def tree(body: Span) -> Tree:
    first = min(body.after, LARGEST_STEP - body.count)
    return body.run.tree(first, first + body.count)


class AtStep(AboutRun, kw_only=True):
    step: Number


class SubtreeEnd(TypedDict):
    step: int


@requests.on("subtree")
def subtree(body: AtStep) -> SubtreeEnd:
    if (step := body.run.subtree_end(body.step)) is None:
        raise Refusal("no_queen")
    return {"step": step}


class Listings(TypedDict):
    python: Highlighted
    cpp: Highlighted | None


@requests.on("listing")
def listing(body: AboutRun) -> Listings:
    found = {name: highlighted(each, name) for name, each in body.run.listings().items()}
    return {"python": found["python"], "cpp": found.get("cpp")}


class LinesOf(AtStep, kw_only=True):
    first: Annotated[int, Meta(ge=0, le=10**9)] = 0


class LineStates(TypedDict):
    states: list[ProgramState]


@requests.on("lines")
def lines(body: LinesOf) -> LineStates:
    return {"states": body.run.lines(body.step, body.first, LINES_AT_ONCE)}
