"""The questions of a quiz, which are the same for everyone with its link."""

from collections.abc import Hashable
from itertools import pairwise
from random import Random

from ..refusal import Refusal
from ..search.board import Search
from ..search.events import Backtrack, Cross, DeadEnd, Place, Solution
from ..search.strategies import plan
from ..timeline.frames import scene_of
from ..timeline.seek import moments
from ..timeline.waiting import shared
from .questions import Case, QuestionKind, case

# The kinds take turns to choose, so that none is left with only the awkward steps.
_MIX: tuple[QuestionKind, ...] = ("call", "move", "attacker", "cross") * 2
_OPENING = 600  # steps, among which the questions lie
_DRAWS = 20  # at N = 4, about one draw in seven runs out of steps that spoil no other


@shared(500)
def quiz(n: int, seed: int) -> list[Case]:
    """Two questions of each kind, or as many as a board below N = 4 has to offer."""
    search, chance, longest = plan(n), Random(seed), list[Case]()
    for _ in range(_DRAWS):
        longest = max(longest, _draw(search, chance), key=len)
        if len(longest) == len(_MIX):
            break
    return sorted(longest, key=lambda each: each.question.step)


def _draw(search: Search, chance: Random) -> list[Case]:
    chosen: list[Case] = []
    for kind in _MIX:
        # Only random() is promised to repeat in every Python release, and links depend on it.
        for step in sorted(_steps(search)[kind], key=lambda _: chance.random()):
            try:
                candidate = case(search, step, kind)
            except Refusal:
                continue
            if not any(_spoil(candidate, other) for other in chosen):
                chosen.append(candidate)
                break
    return chosen


@shared(32)
def _steps(search: Search) -> dict[QuestionKind, list[int]]:
    """The steps at which each kind of question takes some thought."""
    steps: dict[QuestionKind, list[int]] = {kind: [] for kind in _MIX}
    opening = moments(search, "steps", 0, _OPENING)
    for step, ((_, event, _), (_, following, _)) in enumerate(pairwise(opening)):
        if isinstance(following, Cross):
            steps["cross"].append(step)
        elif isinstance(following, Place | DeadEnd):
            steps["move"].append(step)
            steps["attacker"].append(step)
        # No move is asked for here, as a dead end's red column would give the answer away.
        elif isinstance(following, Backtrack) and not isinstance(event, Solution):
            steps["call"].append(step)
    return steps


def _spoil(one: Case, other: Case) -> bool:
    """Whether one habit answers both, or the answer to one shows the board of the other."""
    first, second = sorted((one, other), key=lambda each: each.question.step)
    return first.truth.step >= second.question.step or not _habits(one).isdisjoint(_habits(other))


def _habits(asked: Case) -> set[Hashable]:
    """The ways to give this answer without following the search."""
    squares, queens = asked.truth.squares, scene_of(asked.way[0]).queens
    habits: set[Hashable] = {("always", *squares)}
    if len(squares) == 1:
        col, row = squares[0]
        habits.add(("counting from the last column filled", col - len(queens), row))
        for index, (c, r) in enumerate(queens):
            if abs(col - c) <= 1:
                habits.add(("beside the nth queen", index, col - c, row - r))
                habits.add(("beside the nth last queen", len(queens) - index, col - c, row - r))
    return habits
