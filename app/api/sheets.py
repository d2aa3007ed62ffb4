"""What a worksheet asks: the board after each placement, and all that it takes to work them out."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import TypedDict

from ..refusal import Refusal
from ..search.board import Search
from ..search.events import Cross, Place, Start
from ..search.scene import Say, Scene, say
from ..search.strategies import STRATEGIES
from ..timeline.frames import PackedScene, packed, scene_of
from ..timeline.seek import moments, seek
from ..translations import DEFAULT, catalog
from .requests import Requests
from .searches import About, Count, Number

requests = Requests()

_ALL_THE_REST = 10**9  # steps; they are worked out only as they are taken


class StepRange(About, kw_only=True):
    after: Number
    count: Count


class WorksheetContents(TypedDict):
    """Each board has only what a student would draw, and its caption as its `say`."""

    rules: list[Say]
    start: PackedScene | None  # None if the search starts from an empty board
    answers: list[PackedScene]


@requests.on("worksheet")
def worksheet(body: StepRange) -> WorksheetContents:
    """One board for each placement from step `after` to step `after + count`."""
    search = body.search
    strategy = STRATEGIES[search.algo]
    if not strategy.backtracks:
        raise Refusal("whole_boards" if strategy.default_seed is None else "left_to_chance")
    numbers = [
        moment.counts.placements
        for moment in moments(search, "steps", body.after, body.count)
        if isinstance(moment.event, Place)
    ]
    if not numbers:
        raise Refusal("no_placements", first=body.after, last=body.after + body.count)
    # A student goes on from the placement before the first one that is asked for.
    start, *answers = islice(_settled_boards(search, numbers[0] - 1), len(numbers) + 1)
    return {
        "rules": list(_rules(search, start)),
        "start": packed(start) if start.queens else None,
        "answers": [packed(answer) for answer in answers],
    }


def _settled_boards(search: Search, first: int) -> Iterator[Scene]:
    """The board after each placement from `first` on, once its queen has made all her crosses.

    Placement 0 is the board that the search starts from.
    """
    for moment, following in pairwise(moments(search, "placements", first, _ALL_THE_REST)):
        settling = isinstance(moment.event, Start | Place | Cross)
        if settling and not isinstance(following.event, Cross):
            scene, number = scene_of(moment), moment.counts.placements
            caption = say("export.placement", number=number) if number else say("export.opening")
            yield Scene(caption, scene.queens, scene.marks)


def _rules(search: Search, start: Scene) -> Iterator[Say]:
    # A strategy with no rules written for paper is described as at its step 0.
    own = f"rules.{search.algo}"
    yield say(own) if own in catalog(DEFAULT) else scene_of(seek(search, 0)).say
    yield say("rules.stop" if search.ends_at_first_solution else "rules.go_on")
    if given := sorted(col for col, _ in search.given):
        yield say("rules.given", columns=_listed(given), count=len(given))
    # Which queen is lifted first cannot be seen on a board that was not filled in order.
    order = [col for col, _ in start.queens[len(search.given) :]]
    if order != sorted(order) and not STRATEGIES[search.algo].by_rows:
        yield say("rules.order", columns=_listed(order))


def _listed(columns: list[int]) -> str:
    return ", ".join(map(str, columns))
