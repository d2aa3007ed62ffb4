"""The readings that are worth trying on a recording."""

from collections.abc import Iterator
from itertools import islice, pairwise, permutations

from ..recording import Recording
from ..source import Source
from .fits import GLANCE
from .forms import Numbers, forms_of
from .readings import Held, Pointed, Reading, Stacked, Variable, timeline

_MOST_VARIABLES = 120
_MOST_POINTERS, _MOST_PAIRED = 3, 6


class Candidates:
    def __init__(self, source: Source, recording: Recording, n: int) -> None:
        self.source, self.recording, self.n = source, recording, n
        self.values: dict[Variable, list[object]] = {}  # the first that each variable takes
        for variable in islice(recording.by_variable, _MOST_VARIABLES):
            changes = islice(timeline(recording, variable, GLANCE.events), GLANCE.boards)
            self.values[variable] = [recording.value(code) for _, code in changes]

    def held(self) -> Iterator[Reading]:
        """Those in which one variable holds all the queens."""
        pointers = list(filter(self._is_pointer, self.values))
        for variable, taken in self.values.items():
            near = [it for it in pointers if variable[0] in (0, it[0])] or pointers
            forms = list(forms_of(taken, self.n))
            is_padded = any(isinstance(form, Numbers) and form.skip for form in forms)
            for form in forms:
                yield Held(variable, form)
                if isinstance(form, Numbers) and len(taken) > 2:
                    for pointer in near[:_MOST_POINTERS]:
                        # A search that starts at 1 has no queen in a spare entry 0.
                        if form.skip or not is_padded or self.values[pointer][0] != 1:
                            yield Pointed(variable, form, pointer)

    def _is_pointer(self, variable: Variable) -> bool:
        """Whether a variable goes up and down by one, as the row of a search does."""
        (function, name), taken = variable, self.values[variable]
        is_parameter = name in self.recording.functions[function].parameters
        if name in self.source.only_looped and not is_parameter:
            return False
        numbers = [value for value in taken if type(value) is int and -1 <= value <= self.n + 1]
        moves = [new - old for old, new in pairwise(numbers)]
        is_row = len(numbers) == len(taken) and len(set(numbers)) > 2 and -1 in moves
        return is_row and moves.count(1) + moves.count(-1) > 0.85 * len(moves)

    def stacked(self) -> Iterator[Reading]:
        """Those in which each open call has the column of the next row's queen."""
        for function in sorted(self.recording.recursive):
            for name, numbers in self._choices(function).items():
                yield from self._down_the_stack((function, name), numbers)

    def stacked_in_pairs(self) -> Iterator[Reading]:
        """Those in which it has her row too. They are many, and seldom needed."""
        for function in sorted(self.recording.recursive):
            choices = self._choices(function)
            small = [name for name, numbers in choices.items() if max(numbers) <= self.n + 1]
            for row, name in permutations(small[:_MOST_PAIRED], 2):
                yield from self._down_the_stack((function, name), choices[name], row)

    def _choices(self, function: int) -> dict[str, set[int]]:
        """A function's variables that may be chosen, with the numbers that they take."""
        found = {}
        for (owner, name), taken in self.values.items():
            numbers = {value for value in taken if type(value) is int}
            # One that never varies at any one depth is the row, and no queen's column.
            tracks = self.recording.by_variable[owner, name]
            varies = len(numbers) > 1 and any(len(set(it.codes[:200])) > 1 for it in tracks)
            if owner == function and varies and name not in self.source.totals:
                found[name] = numbers
        return found

    def _down_the_stack(
        self, variable: Variable, numbers: set[int], row: str | None = None
    ) -> Iterator[Reading]:
        function, name = variable
        is_small = max(numbers) <= self.n + 1
        bases = (0, 1) if min(numbers) or self.n in numbers else (0,)
        is_bit = not row and max(numbers) > 2 and all(it.bit_count() < 2 for it in numbers)
        as_parameter = [(True, 0), (True, 1)]
        is_parameter = name in self.recording.functions[function].parameters
        for way in [(False, 0), *as_parameter * is_parameter]:
            if is_small:
                yield from (Stacked(variable, base, *way, row=row) for base in bases)
            if is_bit:
                yield Stacked(variable, 0, *way, bits=True)
