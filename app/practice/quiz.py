"""The questions of a quiz, which are the same for everyone with its link."""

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

# The kinds with the fewest steps to ask at choose first.
_MIX: tuple[QuestionKind, ...] = ("call", "move", "attacker", "cross") * 2
_OPENING = 600  # steps, among which the questions lie
_MOST_GUESSABLE = len(_MIX) // 4
_DRAWS = 20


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
            if _is_fair([*chosen, candidate]):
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
        # The colour of a dead end or a solution would give away that the move is to backtrack.
        elif isinstance(following, Backtrack) and not isinstance(event, Solution):
            steps["call"].append(step)
    return steps


def _is_fair(cases: list[Case]) -> bool:
    """Whether no answer is right twice, none is shown by an earlier one, and few can be guessed."""
    answers = {tuple(each.truth.squares) for each in cases}
    spans = sorted((each.question.step, each.truth.step) for each in cases)
    return (
        len(answers) == len(cases)
        and all(answered < asked for (_, answered), (asked, _) in pairwise(spans))
        and sum(map(_is_guessable, cases)) <= _MOST_GUESSABLE
    )


def _is_guessable(asked: Case) -> bool:
    """Whether a habit gets it right: no square, the top row, the last queen or just below her."""
    match asked.question.kind, asked.truth.squares:
        case _, []:
            return True
        case "move", [(_, row)]:
            return row == 1
        case "call" | "attacker", [square]:
            col, row = scene_of(asked.way[0]).queens[-1]
            return square in ((col, row), (col, row + 1))
    return False
