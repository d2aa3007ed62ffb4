"""A board on which a student puts queens anywhere."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from msgspec import structs

from ..search.events import Solution
from ..search.scene import Say, Scene, say, say_clash
from ..search.squares import Square, attacked_by, bits, clashes
from ..search.strategies import plan
from ..timeline.seek import find, totals

MOST_QUEENS = 64


def inspect(n: int, queens: Sequence[Square]) -> Scene:
    """The board with every attacked square and conflict. The sentence is about the newest."""
    attacked = reduce(or_, (attacked_by(n, *queen) for queen in queens), 0) & ~bits(n, queens)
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


def completion(n: int, queens: Sequence[Square]) -> list[Square] | None:
    """The further queens of one solution that keeps these, or None if there is none."""
    if any(clashes(queens)):
        return None
    if len(queens) == n:
        return []
    # Forward checking gets there in far fewer steps than going left to right.
    moment = find(plan(n, "forward", queens), 1, "solutions")
    if not moment or not isinstance(moment.event, Solution):
        return None
    return [queen for queen in enumerate(moment.event.queens, 1) if queen not in queens]


def count_completions(n: int, queens: Sequence[Square]) -> int:
    if not (further := completion(n, queens)):
        return int(further is not None)
    return totals(structs.replace(plan(n, "mark", queens), ends_at_first_solution=False)).solutions


def why_impossible(queens: Sequence[Square]) -> Say:
    if any(clashes(queens)):
        return say("free.conflict_first")
    return say("free.impossible" if queens else "free.no_solution")
