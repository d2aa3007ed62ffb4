"""Requests about a search: its steps, its tree, its listing and its solutions."""

from typing import Annotated, TypedDict

from msgspec import Meta

from ..refusal import Refusal
from ..search.board import Search
from ..search.events import Kind
from ..search.squares import Square
from ..search.strategies import STRATEGIES, plan
from ..search.strategy import LARGEST_N, Group, Panels, Role
from ..search.symmetry import images
from ..timeline import solutions, tree
from ..timeline.batches import Batch, batch
from ..timeline.frames import Frame, PackedCounts, frame, packed_counts
from ..timeline.seek import LARGEST_STEP, find, seek, solution_ticks, totals, totals_if_quick
from ..timeline.waiting import meanwhile
from ..typed import whole_number
from .highlight import Highlighted, highlighted
from .requests import Body, Requests

requests = Requests()

WHOLE_TREE = 160  # the most nodes that are shown all at once: N = 6 has 152

Number = Annotated[int, Meta(ge=0)]
Count = Annotated[int, Meta(ge=0, le=1000)]


class Algo(TypedDict):
    phases: list[str]
    largest_n: int
    first_solution_from: int
    backtracks: bool
    by_rows: bool
    listed: bool
    takes_given: bool
    default_seed: int | None
    role: Role | None
    group: Group
    panels: Panels


def algos() -> dict[str, Algo]:
    """What the page is told about each strategy, in the order of the menu."""
    return {
        name: {
            "phases": [phase.type for phase in strategy.phases],
            "largest_n": strategy.largest_n,
            "first_solution_from": strategy.first_solution_from,
            "backtracks": strategy.backtracks,
            "by_rows": strategy.by_rows,
            "listed": strategy.program is not None,
            "takes_given": strategy.takes_given,
            "default_seed": strategy.default_seed,
            "role": strategy.role,
            "group": strategy.group,
            "panels": strategy.panels,
        }
        for name, strategy in STRATEGIES.items()
    }


class About(Body, kw_only=True):
    n: int
    algo: str
    given: Annotated[list[Square], Meta(max_length=LARGEST_N)] = []
    seed: int | None = None

    @property
    def search(self) -> Search:
        return plan(self.n, self.algo, self.given, self.seed)


class Span(About, kw_only=True):
    after: Number
    count: Count
    program: bool = False
    find_total: bool = True  # the page has `overview` for that, which it can cancel


@requests.on("steps")
def steps(body: Span) -> Batch:
    search = body.search
    answer = batch(search, body.after, body.count, body.program)
    if answer["total"] is None and body.find_total:
        meanwhile(search, lambda: totals(search))
    return answer


class Seek(About, kw_only=True):
    by: Kind
    number: Number
    program: bool = False


class Sought(TypedDict):
    frame: Frame


@requests.on("seek")
def seek_frame(body: Seek) -> Sought:
    return {"frame": frame(seek(body.search, body.number, body.by), body.program)}


class Overview(TypedDict):
    totals: PackedCounts
    ticks: list[tuple[int, int]]


@requests.on("overview")
def overview(body: About) -> Overview:
    return {"totals": packed_counts(totals(body.search)), "ticks": solution_ticks(body.search)}


class Measure(TypedDict):
    first: PackedCounts | None
    all: PackedCounts | None


@requests.on("measure")
def measure(body: About) -> Measure:
    search = body.search
    first = find(search, 1, "solutions")
    whole = None if search.ends_at_first_solution else packed_counts(totals(search))
    return {"first": packed_counts(first.counts) if first else None, "all": whole}


def _with_tree(search: Search) -> Search:
    if not STRATEGIES[search.algo].backtracks:
        raise Refusal("no_tree")
    return search


class TreePart(TypedDict):
    nodes: list[tree.Node]
    first: int
    last: int
    whole: bool


@requests.on("tree")
def nodes(body: Span) -> TreePart:
    search = _with_tree(body.search)
    total = totals_if_quick(search)
    if total and total.placements <= WHOLE_TREE:
        first, last, whole = 0, total.steps, True
    else:
        first, last, whole = body.after, body.after + body.count, False
    return {"nodes": tree.nodes(search, first, last), "first": first, "last": last, "whole": whole}


class At(About, kw_only=True):
    step: Number


class SubtreeEnd(TypedDict):
    step: int


@requests.on("subtree")
def subtree(body: At) -> SubtreeEnd:
    queen = tree.current_queen(_with_tree(body.search), body.step)
    if not queen:
        raise Refusal("no_queen")
    return {"step": queen.lifted or totals(body.search).steps}


class Listings(TypedDict):
    python: Highlighted
    cpp: Highlighted


@requests.on("listing")
def listing(body: About) -> Listings:
    if not STRATEGIES[body.search.algo].program:
        raise Refusal("no_listing")
    return {"python": highlighted(body.search, "python"), "cpp": highlighted(body.search, "cpp")}


class Gallery(Body, kw_only=True):
    n: int
    first: Annotated[int, Meta(ge=1)] = 1
    count: Annotated[int, Meta(ge=1, le=100)] = 24
    grouped: bool = False


@requests.on("solutions")
def gallery(body: Gallery) -> solutions.Page:
    return solutions.page(plan(body.n), body.first, body.count, body.grouped)


class Families(TypedDict):
    solutions: int | None
    families: int | None


@requests.on("families")
def families(body: Gallery) -> Families:
    search = plan(body.n)
    if search.ends_at_first_solution:
        return {"solutions": None, "families": None}
    return {"solutions": totals(search).solutions, "families": solutions.families(search)}


class Arrangement(Body, kw_only=True):
    rows: Annotated[list[Annotated[int, Meta(ge=1, le=LARGEST_N)]], Meta(max_length=LARGEST_N)]


class Images(TypedDict):
    images: dict[str, list[int]]


@requests.on("images")
def turned(body: Arrangement) -> Images:
    return {"images": images(body.rows)}


class Located(TypedDict):
    found: solutions.Found | None


@requests.on("locate")
def locate(body: Arrangement) -> Located:
    return {"found": solutions.locate(plan(len(body.rows)), body.rows)}


class Typed(Body, kw_only=True):
    text: str


class ReadNumber(TypedDict):
    number: int


@requests.on("number")
def number(body: Typed) -> ReadNumber:
    if (read := whole_number(body.text)) is None:
        raise Refusal("bad_number", value=body.text[:40])
    return {"number": min(read, LARGEST_STEP)}


class Cancelled(TypedDict):
    pass


@requests.on("cancel")
def cancel(body: Body) -> Cancelled:
    """A request cancels the earlier one in its lane, so there is nothing more to do."""
    return {}
