"""Chooses among the readings. Each gets a glance, and the best of them a longer look."""

import re

from ..recording import Recording
from ..signs import QUEEN
from ..source import Source
from .candidates import Candidates
from .fits import GLANCE, LOOK, Fit, fit_of
from .forms import Pairs
from .readings import Held, Reading

_FINALISTS, _MOST_READINGS = 6, 600
_BOARD_NAME = re.compile(r"board|chess|grid|棋盘", re.IGNORECASE)


def find(source: Source, recording: Recording, n: int) -> list[Fit]:
    """The readings that may be the queens, the best first."""
    candidates = Candidates(source, recording, n)
    readings = [*candidates.held(), *candidates.stacked()]
    fits = _best(recording, n, readings)
    is_found = any(fit.solutions and fit.is_search and fit.legal > 0.9 for fit in fits)
    if not is_found and (rarer := list(candidates.stacked_in_pairs())):
        fits = _best(recording, n, [fit.reading for fit in fits] + rarer)
    kept = [fit for fit in fits if fit.is_search or (fit.solutions and fit.inside > 0.5)]
    # Queens that are never taken off pile up, and are worth showing beside the search itself.
    piles = (fit for fit in fits if isinstance(fit.reading, Held) and not fit.retreats)
    kept += [
        fit for fit in piles if kept and fit not in kept and fit.most > 1 and fit.stepwise > 0.8
    ]
    return kept or [fit for fit in fits if fit.is_lone] or _named_board(recording, n, readings)


def _best(recording: Recording, n: int, readings: list[Reading]) -> list[Fit]:
    glanced = [fit_of(recording, n, it, GLANCE) for it in readings[:_MOST_READINGS]]
    # One variable's forms, and one name in several functions, must not take all the places.
    finalists: dict[object, Fit] = {}
    for fit in sorted(glanced, key=lambda fit: -fit.score):
        reading = fit.reading
        place = type(reading), reading.variable[1], None if fit.solutions else reading.base
        if len(finalists) < _FINALISTS and fit.boards:
            finalists.setdefault(place, fit)
    fits: list[Fit] = []
    for fit in finalists.values():
        # Looking is slow, and no reading far behind a search that is solved can overtake it.
        beaten = any(it.solutions and it.is_search and it.score > fit.score + 3 for it in fits)
        fits.append(fit_of(recording, n, fit.reading, LOOK) if fit.sampled and not beaten else fit)
    solutions = max((fit.solutions for fit in fits), default=0) or 1
    boards = max((fit.boards for fit in fits if fit.solutions), default=0)

    def rank(fit: Fit) -> float:
        """A loop that prints the solutions reaches them all too, but sees little else."""
        reached = 1 if fit.sampled and fit.solutions else fit.solutions / solutions
        seen = min(1, 4 * fit.boards / boards) if fit.solutions else 0
        return fit.score + reached + 2 * seen

    return sorted(fits, key=rank, reverse=True)


def carried_over(fits: list[Fit], first: Recording, recording: Recording, n: int) -> list[Fit]:
    """What solved the smallest board is read on a larger one, where solutions may be far off."""
    count = min(len(first.functions), len(recording.functions))
    if not (fits and fits[0].solutions) or first.functions[:count] != recording.functions[:count]:
        return []
    known = [fit.reading for fit in fits if fit.reading.variable in recording.by_variable]
    again = [fit_of(recording, n, reading, GLANCE) for reading in known]
    return again if again and known[0] == fits[0].reading and again[0].inside > 0.95 else []


def _named_board(recording: Recording, n: int, readings: list[Reading]) -> list[Fit]:
    """With no search to see, only a name can tell where the queens go."""
    named = [
        fit_of(recording, n, it, GLANCE)
        for it in readings
        if isinstance(it, Held) and type(it.form) is not Pairs
        if _BOARD_NAME.search(it.variable[1]) or QUEEN.search(it.variable[1])
    ]
    return sorted(named, key=lambda fit: (fit.boards > 1, fit.score), reverse=True)[:1]
