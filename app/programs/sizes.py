"""The N that is written into a program."""

import ast
from collections import Counter
from functools import cache
from typing import NamedTuple

from .. import outputs
from ..outputs.puzzle import flaw
from ..search.strategy import LARGEST_N
from .entries import SIZE_NAME
from .queens.finding import find
from .queens.fits import Fit
from .recording import Recording
from .source import Source, called
from .values import items_of

_MOST_LINES = 500


class Size(NamedTuple):
    n: int | None
    fits: list[Fit]
    is_sure: bool  # no other size is in sight, so an answer may be called wrong for this one
    several: bool  # the program names more sizes than one


def written_size(source: Source, recording: Recording, printed: int | None) -> Size:
    """The size at which the boards act most like a search. `printed` is the output's size."""
    named, common = _named(recording), _common(source, recording)
    several = len(named) > 1
    fits = cache(lambda n: find(source, recording, n))
    # A program that counts from 1 may have only N + 1 written in it.
    guesses = [*named[:3], printed, *common[:2], *(n - 1 for n in common[:1] if not named)]
    sizes = list(dict.fromkeys(n for n in guesses if n and 4 <= n <= LARGEST_N))

    def is_part_of_larger(n: int) -> bool:
        """The first seven queens of a search on eight squares are a solution on seven."""
        larger = (it for it in sizes if it > n and fits(it) and fits(it)[0].is_search)
        return not several and any(
            it in named
            or (fits(it)[0].inside > fits(n)[0].inside and it in common[:1])
            or _is_written_instead(source, it, n)
            for it in larger
        )

    if named == [printed] and printed in sizes:
        return Size(printed, fits(printed), True, False)
    # A reading that is one off can hit some solutions too, but breaks the rules on the way.
    for least_legal in (0.95, 0):
        for n in sizes:
            solves = any(fit.solves and fit.legal >= least_legal for fit in fits(n)[:2])
            if solves and not is_part_of_larger(n):
                is_sure = not several and (printed in (n, None) or n in (*named, *common[:1]))
                return Size(n, fits(n), is_sure, several)
    if len(named) == 1 and named[0] <= LARGEST_N:
        return Size(named[0], fits(named[0]), True, False)
    found = [n for n in sizes if fits(n) and not is_part_of_larger(n)]
    best = max(found, key=lambda n: fits(n)[0].score + (n == printed), default=printed)
    is_sure = not several and best is not None and best in (printed, *common[:1])
    return Size(best, fits(best) if best in sizes else [], is_sure, several)


def leaves_unsolved(printed: str) -> bool:
    """Whether an output names several sizes, and one that has solutions is followed by none."""
    sections: dict[int, list[str]] = {}
    n = 0
    for line in printed.splitlines()[:_MOST_LINES]:
        n = next(iter(outputs.read(line[:300], LARGEST_N).sizes), n)
        sections.setdefault(n, []).append(line)
    texts = {n: "\n".join(lines) for n, lines in sections.items() if 4 <= n <= LARGEST_N}
    return len(texts) > 1 and any(
        all(flaw(n, board.queens) for board in outputs.read(text, n).boards)
        for n, text in texts.items()
    )


def _is_written_instead(source: Source, larger: int, n: int) -> bool:
    """Whether a loop runs up to the larger size, and nothing in the text could stand for N.

    A search on eight squares that never backtracks ends with a solution for five.
    """
    ranges = (call for call in source.calls if called(call) == "range")
    ends = {getattr(bound, "value", None) for call in ranges for bound in call.args}
    written = {it.value for it in source.every(ast.Constant)}
    written |= {len(it.elts) for it in source.every(ast.List)}
    return larger in ends and written.isdisjoint({n - 1, n, n + 1})


def _common(source: Source, recording: Recording) -> list[int]:
    """The numbers in the text and the lengths of lists that could be N, the commonest first."""
    literals = [it.value for it in source.every(ast.Constant) if type(it.value) is int]
    lengths = [
        len(items_of(recording.value(tracks[0].codes[-1])) or ())
        for tracks in recording.by_variable.values()
    ]
    return [n for n, _ in Counter(literals + lengths).most_common() if 4 <= n <= LARGEST_N]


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
