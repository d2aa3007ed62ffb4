"""Requests about a search: its steps, its tree, its listing and its solutions."""

from typing import Annotated

from msgspec import Meta

from ..refusal import Refusal
from ..search.board import Search
from ..search.events import Kind
from ..search.squares import Square
from ..search.strategies import STRATEGIES, plan
from ..search.strategy import LARGEST_N
from ..search.symmetry import images
from ..timeline import solutions, tree
from ..timeline.batches import batch
from ..timeline.frames import frame
from ..timeline.seek import LARGEST_STEP, find, seek, solution_ticks, totals, totals_if_quick
from ..timeline.waiting import meanwhile
from ..typed import whole_number
from .highlight import highlighted
from .requests import Body, Requests

requests = Requests()

WHOLE_TREE = 160  # the most nodes that are shown all at once: N = 6 has 152

Number = Annotated[int, Meta(ge=0)]
Count = Annotated[int, Meta(ge=0, le=1000)]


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
def steps(body: Span) -> object:
    search = body.search
    answer = batch(search, body.after, body.count, body.program)
    if answer["total"] is None and body.find_total:
        meanwhile(search, lambda: totals(search))
    return answer


class Seek(About, kw_only=True):
    by: Kind
    number: Number
    program: bool = False


@requests.on("seek")
def seek_frame(body: Seek) -> object:
    return {"frame": frame(seek(body.search, body.number, body.by), body.program)}


@requests.on("overview")
def overview(body: About) -> object:
    return {"totals": totals(body.search)._asdict(), "ticks": solution_ticks(body.search)}


@requests.on("measure")
def measure(body: About) -> object:
    search = body.search
    first = find(search, 1, "solutions")
    whole = None if search.ends_at_first_solution else totals(search)._asdict()
    return {"first": first and first.counts._asdict(), "all": whole}


def _with_tree(search: Search) -> Search:
    if not STRATEGIES[search.algo].backtracks:
        raise Refusal("no_tree")
    return search


@requests.on("tree")
def nodes(body: Span) -> object:
    search = _with_tree(body.search)
    total = totals_if_quick(search)
    if total and total.placements <= WHOLE_TREE:
        first, last, whole = 0, total.steps, True
    else:
        first, last, whole = body.after, body.after + body.count, False
    return {"nodes": tree.nodes(search, first, last), "first": first, "last": last, "whole": whole}


class At(About, kw_only=True):
    step: Number


@requests.on("subtree")
def subtree(body: At) -> object:
    queen = tree.current_queen(_with_tree(body.search), body.step)
    if not queen:
        raise Refusal("no_queen")
    return {"step": queen.lifted or totals(body.search).steps}


@requests.on("listing")
def listing(body: About) -> object:
    if not STRATEGIES[body.search.algo].program:
        raise Refusal("no_listing")
    return {"python": highlighted(body.search, "python"), "cpp": highlighted(body.search, "cpp")}


class Gallery(Body, kw_only=True):
    n: int
    first: Annotated[int, Meta(ge=1)] = 1
    count: Annotated[int, Meta(ge=1, le=100)] = 24
    grouped: bool = False


@requests.on("solutions")
def gallery(body: Gallery) -> object:
    return solutions.page(plan(body.n), body.first, body.count, body.grouped)._asdict()


@requests.on("families")
def families(body: Gallery) -> object:
    search = plan(body.n)
    if search.ends_at_first_solution:
        return {"solutions": None, "families": None}
    return {"solutions": totals(search).solutions, "families": solutions.families(search)}


class Arrangement(Body, kw_only=True):
    rows: Annotated[list[Annotated[int, Meta(ge=1, le=LARGEST_N)]], Meta(max_length=LARGEST_N)]


@requests.on("images")
def turned(body: Arrangement) -> object:
    return {"images": images(body.rows)}


@requests.on("locate")
def locate(body: Arrangement) -> object:
    return {"found": solutions.locate(plan(len(body.rows)), body.rows)}


class Typed(Body, kw_only=True):
    text: str


@requests.on("number")
def number(body: Typed) -> object:
    if (read := whole_number(body.text)) is None:
        raise Refusal("bad_number", value=body.text[:40])
    return {"number": min(read, LARGEST_STEP)}


@requests.on("cancel")
def cancel(body: Body) -> object:
    """Taking the lane is all it does."""
    return {}
