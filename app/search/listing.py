"""The programs that students read. `#: tag` or `//: tag` ends a line that lights up."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from .board import Search

Language = Literal["python", "cpp"]
_SUFFIX = {"python": ".py", "cpp": ".cpp"}
_TAG = re.compile(r"\s*(?:#|//): (\w+)$")


class Listing(NamedTuple):
    lines: list[str]
    tags: dict[str, int]  # line numbers, from 1


def listing(search: Search, language: Language) -> Listing:
    """The whole program for this search's N and seed, ready to copy and run."""
    name = search.algo.replace("-", "_") + _SUFFIX[language]
    text = (Path(__file__).parent / "listings" / name).read_text(encoding="utf-8")
    text = text.replace("N = 4", f"N = {search.n}", 1).replace("\n\n\n", "\n\n")
    lines = re.sub(r"SEED = \d+", f"SEED = {search.seed}", text).splitlines()
    tags = {tag[1]: at for at, line in enumerate(lines, 1) if (tag := _TAG.search(line))}
    return Listing([_TAG.sub("", line) for line in lines], tags)
