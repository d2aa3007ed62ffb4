"""Listings cut into coloured tokens, which the page shows as text and never as markup."""

from typing import TypedDict

from ..search.board import Search
from ..search.listing import Language, listing


class Highlighted(TypedDict):
    lines: list[list[tuple[str, str]]]
    tags: dict[str, int]


def highlighted(search: Search, language: Language) -> Highlighted:
    from pygments.lexers import get_lexer_by_name  # here, as it would slow every start
    from pygments.token import STANDARD_TYPES

    lexer, source = get_lexer_by_name(language), listing(search, language)
    lines = [
        [(STANDARD_TYPES[kind], text.rstrip("\n")) for kind, text in lexer.get_tokens(line)]
        for line in source.lines
    ]
    return {"lines": lines, "tags": source.tags}
