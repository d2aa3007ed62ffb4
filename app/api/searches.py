"""Requests about a search: its strategy, its cost and its solutions."""

from typing import Annotated, TypedDict

from msgspec import Meta

from ..refusal import Refusal
from ..search.board import Search
from ..search.squares import Square
from ..search.strategies import STRATEGIES, plan
from ..search.strategy import LARGEST_N, Group, Panels, Role
from ..search.symmetry import images
from ..timeline import measures, solutions
from ..timeline.seek import LARGEST_STEP, totals
from ..typed import whole_number
from .requests import Body, Requests

requests = Requests()

Number = Annotated[int, Meta(ge=0)]
Count = Annotated[int, Meta(ge=0, le=1000)]


class Algo(TypedDict):
    phases: list[str]
    staged: bool
    largest_n: int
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
            "staged": strategy.staged,
            "largest_n": strategy.largest_n,
            "backtracks": strategy.backtracks,
            "by_rows": strategy.by_rows,
            "listed": strategy.listing is not None,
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


@requests.on("measure")
def measure(body: About) -> measures.Measure:
    return measures.measure(body.search)


class At(About, kw_only=True):
    step: Number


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
