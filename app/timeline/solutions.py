"""A search's solutions by number, and their families under turning and flipping."""

from bisect import bisect_left

from msgspec import Struct

from ..search.board import Search
from ..search.events import Solution
from ..search.symmetry import count_families, images
from .seek import find, totals
from .waiting import pause, shared

# Far into a large search, a solution is seldom the first of its family. A page then comes back
# short, to be continued, and not late.
_MOST_SCANNED = 750


class Found(Struct):
    number: int
    step: int
    rows: list[int]
    family_size: int


class Page(Struct):
    solutions: list[Found]
    next: int | None  # the number at which the next page starts


def solution(search: Search, number: int) -> Found | None:
    moment = find(search, number, "solutions")
    if not moment or not isinstance(moment.event, Solution):
        return None
    rows = moment.event.queens
    family = {tuple(image) for image in images(rows).values()}
    return Found(number, moment.counts.steps, rows, len(family))


@shared(100)
def page(search: Search, first: int, count: int, one_per_family: bool) -> Page:
    found: list[Found] = []
    for number in range(first, first + _MOST_SCANNED):
        each = solution(search, number)
        # A solution that starts below the middle comes after its mirror image, as do all later.
        if not each or (one_per_family and 2 * each.rows[0] > search.n + 1):
            return Page(found, None)
        if not one_per_family or each.rows == min(images(each.rows).values()):
            if len(found) == count:
                return Page(found, number)
            found.append(each)
    return Page(found, first + _MOST_SCANNED)


def locate(search: Search, rows: list[int]) -> Found | None:
    """Where a left-to-right search finds a solution. It finds them in dictionary order."""

    def rows_of(number: int) -> list[int]:
        return each.rows if (each := solution(search, number)) else []

    numbers = range(1, totals(search).solutions + 1)
    each = solution(search, bisect_left(numbers, rows, key=rows_of) + 1)
    return each if each and each.rows == rows else None


@shared(32)
def families(search: Search) -> int:
    return count_families(search.n, totals(search).solutions, pause)
