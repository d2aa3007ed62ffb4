"""A program as it may be put on the projector. Students often sign their work."""

import re

# Ordinary strings are matched too, so that a # inside one is not taken for a comment.
_PROSE = re.compile(
    r"""\#[^\n]* | (\"{3}|'{3}) .*? (?:\1|\Z) | ([\"']) (?:\\.|[^\\\n])*? (?:\2|$)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_SHORTEST_IN_STRINGS = 2  # characters; a name such as Q would otherwise change what is printed


def without_name(program: str, name: str) -> str:
    """Each word of the name is blanked in comments, and the whole name in strings as well."""
    if not (words := re.findall(r"\w+", name)):
        return program
    whole, parts = _pattern([name]), _pattern([name, *words])
    may_be_output = len(name) < _SHORTEST_IN_STRINGS or (name.isdigit() and len(name) < 6)

    def blank(prose: re.Match[str]) -> str:
        if prose[0].startswith("#"):
            return parts.sub("***", prose[0])
        return prose[0] if may_be_output else whole.sub("***", prose[0])

    return _PROSE.sub(blank, program)


def _pattern(words: list[str]) -> re.Pattern[str]:
    # Chinese has no spaces between words, so only Latin letters and digits mark a word's edge.
    either = "|".join(map(re.escape, words))
    return re.compile(rf"(?<![a-z0-9])(?:{either})(?![a-z0-9])", re.IGNORECASE)
