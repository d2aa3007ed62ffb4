"""The N that is written into a program."""

import ast
from collections import Counter
from typing import NamedTuple

from ..search.strategy import LARGEST_N
from .entries import SIZE_NAME
from .queens.finding import Fit, find
from .recording import Recording
from .source import Source
from .values import items_of


class Size(NamedTuple):
    n: int | None
    fits: list[Fit]
    is_sure: bool  # no other size is in sight, so an answer may be called wrong for this one
    several: bool  # the program names more sizes than one


def written_size(source: Source, recording: Recording, printed: int | None) -> Size:
    """The size at which the boards act most like a search. `printed` is the output's size."""
    named = _named(recording)
    literals = [it.value for it in source.every(ast.Constant) if type(it.value) is int]
    lengths = [
        len(items_of(recording.value(track.codes[-1])) or ())
        for tracks in recording.by_variable.values()
        for track in tracks[:1]
    ]
    common = [n for n, _ in Counter(literals + lengths).most_common() if 4 <= n <= LARGEST_N]
    if len(named) == 1 and 4 <= named[0] <= LARGEST_N and printed == named[0]:
        return Size(printed, find(source, recording, named[0]), True, False)
    # A program that counts from 1 may have only N + 1 written in it.
    sizes = [*named[:3], printed, *common[:2], *(n - 1 for n in common[:1] if not named)]
    tried: dict[int, list[Fit]] = {}
    for n in dict.fromkeys(n for n in sizes if n and 4 <= n <= LARGEST_N):
        fits = tried[n] = find(source, recording, n)
        # Part of a solution can solve a smaller board, so a size that has a name comes first.
        is_plausible = len(named) != 1 or n >= named[0] or n == printed or not tried.get(named[0])
        if is_plausible and any(fit.solves for fit in fits[:2]):
            is_sure = len(named) < 2 and (printed in (n, None) or named == [n])
            return Size(n, fits, is_sure, len(named) > 1)
    if len(named) == 1 and named[0] <= LARGEST_N:
        n = named[0]
        return Size(n, tried[n] if n in tried else find(source, recording, n), True, False)
    found = [n for n, fits in tried.items() if fits]
    best = max(found, key=lambda n: tried[n][0].score + (n == printed), default=printed)
    is_sure = len(named) < 2 and (best == printed or common == [best])
    return Size(best, tried.get(best or 0, []), is_sure, len(named) > 1)


def _named(recording: Recording) -> list[int]:
    """The values of the variables with names like `n`. A recursion may count one up or down."""
    found: list[int] = []
    for (function, name), tracks in recording.by_variable.items():
        if not SIZE_NAME.fullmatch(name.rpartition(".")[2]):
            continue
        outermost = min(tracks, key=lambda track: track.depth)
        codes = outermost.codes if function in recording.recursive else None
        taken = {code for track in tracks for code in set(codes or track.codes)}
        numbers = sorted(code >> 1 for code in taken if not code & 1)
        is_counter = 0 in numbers or (len(numbers) > 3 and outermost.depth > 1)
        if len(numbers) == len(taken) and not is_counter:
            found += numbers[::-1]
    return [n for n in dict.fromkeys(found) if 1 <= n <= 100]
