"""A board on which a student puts queens anywhere."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Literal, NotRequired, TypedDict

from ..search.scene import Say, Scene, say, say_clash
from ..search.squares import Square, attacked_by, bits, clashes
from . import completions

MOST_QUEENS = 64

Want = Literal["possible", "count", "hint"]


class Advice(TypedDict):
    possible: bool | None  # None if the search could not tell within its budget
    say: Say
    count: NotRequired[int]  # only if all were counted
    hint: NotRequired[Square]


def inspect(n: int, queens: Sequence[Square]) -> Scene:
    """The board with every attacked square and conflict. The sentence is about the newest."""
    attacked = _attacked(n, queens)
    if found := list(clashes(queens)):
        in_conflict = bits(n, (queen for clash in found for queen in clash[:2]))
        lines = [(earlier, queen) for queen, earlier, _ in found]
        words = say_clash("free.conflict", *found[-1])
        return Scene(words, queens, attacked, lit=in_conflict, tone="bad", lines=lines)
    if len(queens) == n:
        words = say("free.solved", "end.solution_why", rows=[row for _, row in sorted(queens)])
        return Scene(words, queens, lit=bits(n, queens), tone="good")
    if not queens:
        return Scene(say("step.start", "free.start", n=n))
    return Scene(say("free.safe", "free.to_go", count=n - len(queens)), queens, attacked)


def advise(n: int, queens: Sequence[Square], want: Want) -> Advice:
    try:
        further = completions.complete(n, queens)
    except completions.OutOfBudget:
        return {"possible": None, "say": say("free.could_not_tell")}
    if further is None:
        return {"possible": False, "count": 0, "say": _why_impossible(n, queens)}
    if want == "count":
        count, exact = completions.count(n, queens)
        if not exact:
            return {"possible": True, "say": say("free.ways_at_least", count=count)}
        return {"possible": True, "count": count, "say": say("free.ways", count=count)}
    if want == "hint" and further:
        col, row = further[0]
        return {"possible": True, "hint": (col, row), "say": say("free.hint", col=col, row=row)}
    return {"possible": True, "say": say("free.possible")}


def _attacked(n: int, queens: Sequence[Square]) -> int:
    return reduce(or_, (attacked_by(n, *queen) for queen in queens), 0) & ~bits(n, queens)


def _why_impossible(n: int, queens: Sequence[Square]) -> Say:
    if any(clashes(queens)):
        return say("free.conflict_first")
    attacked, span = _attacked(n, queens), range(1, n + 1)
    for line in span:
        if not bits(n, ((col, line) for col in span)) & ~attacked:
            return say("free.impossible", "free.row_attacked", row=line)
        if not bits(n, ((line, row) for row in span)) & ~attacked:
            return say("free.impossible", "free.column_attacked", col=line)
    return say("free.impossible" if queens else "free.no_solution")
