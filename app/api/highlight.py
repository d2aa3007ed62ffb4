"""Listings cut into coloured tokens, which the page shows as text and never as markup."""

from typing import TypedDict

from ..search.listing import Language, Listing

# Of Pygments' short names: keywords, comments, numbers, strings, `and` and its kin, and functions.
_COLOURED = ("k", "c", "m", "s", "ow", "nf")


class Highlighted(TypedDict):
    lines: list[list[tuple[str, str]]]  # of tokens, each a kind and a text
    from_python: list[int]  # for each line number of the Python, the line here; 0 if there is none
    note: str | None  # the key of a sentence to show with it


def highlighted(listing: Listing, language: Language) -> Highlighted:
    # Imported here, as it would slow every start.
    from pygments.lexers import get_lexer_by_name
    from pygments.token import STANDARD_TYPES

    lexer = get_lexer_by_name(language, stripnl=False)
    lines: list[list[tuple[str, str]]] = [[]]
    # The text is read whole, because a string or a comment may run over several lines.
    for kind, text in lexer.get_tokens("\n".join(listing.lines) + "\n"):
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if piece:
                _extend(lines[-1], STANDARD_TYPES.get(kind, ""), piece)
    from_python = list(listing.from_python or range(len(listing.lines) + 1))
    return {"lines": lines[:-1], "from_python": from_python, "note": listing.note}


def _extend(line: list[tuple[str, str]], kind: str, text: str) -> None:
    """Tokens that look alike are joined, which halves what is sent."""
    kind = kind if kind.startswith(_COLOURED) else ""
    if line and line[-1][0] == kind:
        text = line.pop()[1] + text
    line.append((kind, text))
