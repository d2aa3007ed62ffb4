"""Chooses among the readings, by how much the boards of each act like a search for queens."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from ..recording import Recording
from ..source import QUEEN
from .forms import Board, Form, Numbers, Pairs, forms_of
from .readings import Held, Pointed, Reading, Stacked, Variable, timeline
from .rules import completed, is_legal, on_board

# Every reading gets a glance, and the best of them a look: so many events, and so many boards.
_GLANCE, _LOOK = (2500, 120), (60_000, 3000)
_FINALISTS, _MOST_VARIABLES, _MOST_READINGS = 6, 120, 600
_BOARD_NAME = re.compile(r"board|chess|grid|棋盘", re.IGNORECASE)


class Fit(NamedTuple):
    """How a reading fares. The shares are of its boards, or of the changes between them."""

    reading: Reading
    solutions: float  # one that lacks only its last queen counts for less
    sampled: bool  # there were more boards than were looked at
    boards: int  # different ones
    most: int  # queens at once
    inside: float  # on the board, and no more than N
    apart: float  # in different columns, leaving aside the newest, which may be on trial
    legal: float  # likewise
    stepwise: float  # at most one queen comes at a time
    score: float

    @property
    def is_search(self) -> bool:
        moves = self.most >= 2 and self.boards >= 3 and self.stepwise > 0.7
        return moves and self.inside > 0.5 and self.apart + self.legal > 0

    @property
    def is_sure(self) -> bool:
        """Whether these boards can be blamed for a wrong answer."""
        return (self.is_search and self.stepwise > 0.9) or self.solutions >= 1


def find(recording: Recording, n: int) -> list[Fit]:
    """The readings that may be the queens, the best first."""
    values = {
        variable: [recording.value(code) for _, code in islice(changes, _GLANCE[1])]
        for variable in list(recording.by_variable)[:_MOST_VARIABLES]
        for changes in [timeline(recording, variable, _GLANCE[0])]
    }
    readings = [*_held(values, n), *_stacked(recording, values, n, in_pairs=False)]
    fits = _best(recording, n, readings)
    if not any(fit.solutions and fit.is_search for fit in fits):
        rarer = list(_stacked(recording, values, n, in_pairs=True))
        fits = _best(recording, n, [fit.reading for fit in fits] + rarer) if rarer else fits
    kept = [fit for fit in fits if fit.is_search or (fit.solutions and fit.inside > 0.5)]
    return kept or _unused_board(recording, n, readings)


def fit_of(recording: Recording, n: int, reading: Reading, look: tuple[int, int] = _LOOK) -> Fit:
    events, most = look
    boards: list[Board] = [()]
    last = 0
    for step, board in reading.boards(recording, n, events):
        if board != boards[-1]:
            boards.append(board)
        last = step
        if len(boards) > most:
            break
    different = set(boards) - {()}
    tall = [board for board in different if len(board) > 2] or list(different)
    full = {frozenset(it) for it in different if len(it) == n and is_legal(it, n)}
    nearly = {frozenset(done) for it in different if (done := completed(it, n))} - full

    def share(count: int, of: int) -> float:
        return count / of if of else 0

    height = max(map(len, boards))
    inside = share(sum(len(it) <= n and on_board(it, n) for it in different), len(different))
    apart = share(sum(len({c for c, _ in it[:-1]}) == len(it) - 1 for it in tall), len(tall))
    legal = share(sum(is_legal(it[:-1], n) for it in tall), len(tall))
    single = sum(new[:-1] == old[: len(new) - 1] or not new for old, new in pairwise(boards))
    stepwise = share(single, len(boards) - 1)
    solutions = len(full) + 0.9 * len(nearly)
    score = (
        2.5 * min(solutions, 1)
        + 2 * (inside + stepwise + min(height, n) / n)
        + 1.5 * (legal + min(len(different) / (2 * n), 1))
        + apart
        - _cost(reading)
    )
    sampled = len(boards) > most or (recording.steps > events and last < recording.steps // 2)
    return Fit(
        reading, solutions, sampled, len(different), height, inside, apart, legal, stepwise, score
    )


def _cost(reading: Reading) -> float:
    """Of readings that give the same boards, the student would name the plainest."""
    if isinstance(reading, Stacked):
        return 0.3 + 0.05 * (reading.is_parameter + bool(reading.row)) + 0.01 * reading.base
    return 0.15 * isinstance(reading, Pointed) + 0.01 * reading.base


def _best(recording: Recording, n: int, readings: list[Reading]) -> list[Fit]:
    glanced = [fit_of(recording, n, it, _GLANCE) for it in readings[:_MOST_READINGS]]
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
        fits.append(fit_of(recording, n, fit.reading) if fit.sampled and not beaten else fit)
    most = max((fit.solutions for fit in fits), default=0) or 1
    return sorted(
        fits,
        key=lambda it: -it.score - (1 if it.sampled and it.solutions else it.solutions / most),
    )


def _held(values: dict[Variable, list[object]], n: int) -> Iterator[Reading]:
    pointers = [variable for variable, taken in values.items() if _is_pointer(taken, n)]
    for variable, taken in values.items():
        forms: list[Form] = list(forms_of(taken[:20] + taken[20::10], n))
        for form in forms:
            yield Held(variable, form)
            if isinstance(form, Numbers) and len(taken) > 2:
                near = [it for it in pointers if variable[0] in (0, it[0])] or pointers
                yield from (Pointed(variable, form, pointer) for pointer in near[:3])


def _is_pointer(taken: list[object], n: int) -> bool:
    """Whether a variable goes up and down by one, as the row of a search does."""
    numbers = [value for value in taken if type(value) is int and -1 <= value <= n + 1]
    moves = [new - old for old, new in pairwise(numbers)]
    by_one = moves.count(1) + moves.count(-1)
    return len(numbers) == len(taken) and len(set(numbers)) > 2 and by_one > 0.85 * len(moves)


def _stacked(
    recording: Recording, values: dict[Variable, list[object]], n: int, in_pairs: bool
) -> Iterator[Reading]:
    for function in sorted(recording.recursive):
        parameters = recording.functions[function].parameters
        numbers = {
            name: found
            for (owner, name), taken in values.items()
            if owner == function and len(found := {it for it in taken if type(it) is int}) > 1
        }
        small = [name for name, found in numbers.items() if max(found) <= n + 1]
        choices: list[tuple[str | None, str]] = [(None, name) for name in numbers]
        for row, name in list(permutations(small[:6], 2)) if in_pairs else choices:
            ways = [(True, 0), (True, 1)] if name in parameters else []
            for is_parameter, skip in [(False, 0), *ways]:
                if name in small:
                    for base in (0, 1) if min(numbers[name]) or n in numbers[name] else (0,):
                        yield Stacked((function, name), base, is_parameter, skip, row=row)
                if not row and max(numbers[name]) >= 4:
                    yield Stacked((function, name), 0, is_parameter, skip, bits=True)


def _unused_board(recording: Recording, n: int, readings: list[Reading]) -> list[Fit]:
    """A program may fail before its second queen. Then only a name can tell where they go."""
    named = [
        fit_of(recording, n, it, _GLANCE)
        for it in readings
        if isinstance(it, Held) and type(it.form) is not Pairs
        if _BOARD_NAME.search(it.variable[1]) or QUEEN.search(it.variable[1])
    ]
    return sorted((fit for fit in named if fit.most < 2), key=lambda fit: -fit.most)[:1]
