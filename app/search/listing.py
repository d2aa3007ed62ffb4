"""The programs that students read, made to fit a search.

A listing's file is a whole program for N = 4. Comments that start with `#:` or `//:` are
directions, which students do not see:

    code  #: place         the step `place` ends when this line has run
    code  #: before try    the step `try` ends when this line is about to make its call
    #: first + code        a line to add if the search ends at its first solution
    #: given = code        a line to replace the next one if the search has given queens
    code  //: extra        a line of C++ that stands for no line of the Python

Apart from those, the C++ follows the Python line for line, which is how its lines are lit.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from .board import Board, Search
from .strategies import STRATEGIES
from .strategy import Strategy

Language = Literal["python", "cpp"]

_SUFFIX: dict[Language, str] = {"python": ".py", "cpp": ".cpp"}
_VARIANT = re.compile(r"(\s*)(?:#|//): (first|given) ([+=]) (.*)")
_TAG = re.compile(r"\s*(?:#|//): ([\w ]+)$")
# Lines that do nothing themselves, and so are left out in matching one language to the other.
_IDLE = re.compile(
    r"\s*(global .*|else:|from .*|#include .*|//.*|using namespace .*|int main.*|\}( else \{)?)?"
)


class Listing(NamedTuple):
    """Lines count from 1."""

    lines: list[str]
    tags: Mapping[int, str] = {}
    from_python: Sequence[int] = ()  # in a translation: its line for each of the Python's, or 0
    note: str | None = None  # the key of a sentence to show with it


def languages(strategy: Strategy) -> list[Language]:
    """Those in which a strategy has a listing. The C++ is optional."""
    path = strategy.listing
    return [name for name, suffix in _SUFFIX.items() if path and path.with_suffix(suffix).exists()]


@lru_cache(200)
def listing(search: Search, language: Language) -> Listing:
    """The whole program for this search, ready to copy and run."""
    strategy = STRATEGIES[search.algo]
    assert strategy.listing
    text = strategy.listing.with_suffix(_SUFFIX[language]).read_text(encoding="utf-8")
    text = "\n".join(_variant(text.replace("\n\n\n", "\n\n"), search))
    tagged = _with_constants(text, search, language).splitlines()
    tags = {number: tag[1] for number, line in enumerate(tagged, 1) if (tag := _TAG.search(line))}
    plain = Listing([_TAG.sub("", line) for line in tagged], tags)
    if language == "python":
        return plain
    python = listing(search, "python")
    matched = dict(zip(_working_lines(python), _working_lines(plain), strict=True))
    from_python = [matched.get(number, 0) for number in range(len(python.lines) + 1)]
    return plain._replace(from_python=from_python, note=strategy.cpp_note)


def _variant(text: str, search: Search) -> Iterator[str]:
    applies = {"first": search.ends_at_first_solution, "given": bool(search.given)}
    lines = iter(text.splitlines())
    for line in lines:
        if not (direction := _VARIANT.fullmatch(line)):
            yield line
            continue
        indent, condition, action, code = direction.groups()
        if applies[condition]:
            yield indent + code
            if action == "=":
                next(lines)


def _with_constants(text: str, search: Search, language: Language) -> str:
    empty = list(Board.start(search).empty_columns)
    constants = {"N": search.n, "SEED": search.seed, "GIVEN": list(search.given), "EMPTY": empty}
    brackets = str.maketrans("[]()", "{}{}") if language == "cpp" else {}
    for name, value in constants.items():
        written = f"{name} = {value}".translate(brackets)
        text = re.sub(rf"\b{name} = [^;\n]+", written, text, count=1)
    return text


def _working_lines(source: Listing) -> list[int]:
    return [
        number
        for number, line in enumerate(source.lines, 1)
        if not _IDLE.fullmatch(line) and source.tags.get(number) != "extra"
    ]
