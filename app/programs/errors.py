"""Syntax errors and exceptions in plain words, and whether the program is to blame for them."""

import ast
import difflib
import re
import sys
import unicodedata
from typing import NamedTuple

from ..search.scene import Say, say
from .entries import Entry
from .recording import Raised, Recording
from .source import Source, called, last_name, names_in

_OTHER_LANGUAGE = re.compile(
    r"^\s*(#include\s*[<\"]|using namespace|public (static |final )*\w+ )", re.M
)
_PYTHON_2 = re.compile(
    r"Missing parentheses in call to|multiple exception types|'(xrange|raw_input)'"
)
_SYNTAX = {
    "expected ':'": "colon",
    "was never closed": "unclosed",
    "unmatched|does not match opening": "unmatched",
    "unterminated": "quote",
    "expected an indented block": "indent_missing",
    "unexpected indent|unindent does not match": "indent",
    "inconsistent use of tabs": "tabs",
    "Maybe you meant '=='": "equals",
    "outside function|outside loop|not properly in loop": "outside",
}
_EXCEPTIONS = {
    "UnboundLocalError": "unbound",
    "NameError": "name",
    "IndexError": "index",
    "KeyError": "key",
    "ZeroDivisionError": "zero",
    "AttributeError": "attribute",
    "TypeError": "type",
    "ValueError": "value",
    "AssertionError": "assertion",
}
# They tell of the place where the program runs, and it may be right in another.
_OF_THE_PLACE = {"OSError", "MemoryError", "KeyboardInterrupt", "SystemError"}
_CHINESE_MARKS = {
    "“": '"',
    "”": '"',
    "‘": "'",
    "’": "'",
    "【": "[",
    "】": "]",
    "。": ".",
    "、": ",",
}


class Fault(NamedTuple):
    is_wrong: bool  # or else the verdict is unknown
    line: int | None
    words: list[Say]


def syntax_fault(text: str, error: Exception) -> Fault:
    if _OTHER_LANGUAGE.search(text):
        return Fault(False, None, [say("fault.not_python"), say("fault.not_python_why")])
    if not isinstance(error, SyntaxError):
        return Fault(False, None, [say("fault.unreadable")])
    line, message = min(error.lineno or 1, text.count("\n") + 1), error.msg
    python = say("fault.python_says", message=message[:300])
    if _PYTHON_2.search(message):
        return Fault(False, line, [say("fault.python_2", line=line), python])
    if code := re.search(r"invalid (?:non-printable )?character.*U\+([0-9A-F]+)", message):
        return Fault(True, line, _character_words(chr(int(code[1], 16)), line))
    kind = next((kind for pattern, kind in _SYNTAX.items() if re.search(pattern, message)), "other")
    # The page's Python takes any quotes within an f-string, so its verdict may differ.
    is_newer = message.startswith("f-string") and sys.version_info < (3, 12)
    return Fault(not is_newer, line, [say(f"syntax.{kind}", line=line), python])


def _character_words(char: str, line: int) -> list[Say]:
    plain = _CHINESE_MARKS.get(char) or unicodedata.normalize("NFKC", char)
    if plain.isspace() or not char.isprintable():
        kind = "wide_space" if char == "\u3000" else "invisible"
        return [say(f"syntax.{kind}", line=line), say("syntax.retype", code=f"U+{ord(char):04X}")]
    if plain != char and plain.isascii():
        words = say("syntax.full_width", line=line, char=char)
        return [words, say("syntax.full_width_why", char=char, plain=plain)]
    return [say("syntax.character", line=line, char=char)]


def was_misfed(source: Source, entry: Entry, recording: Recording) -> bool:
    """Whether the exception comes of how N was given, and not of the program's search."""
    error, end = recording.error, recording.end
    if not error or not end:
        return False
    kinds, text = set(error.kinds), "".join(source.lines[(end.line or 0) - 1 :][:1])
    if entry.kind == "call":
        is_early = (error.step or 0) < 20 and "'int'" in error.message
        return end.line is None or (is_early and bool(kinds & {"TypeError", "AttributeError"}))
    reads = re.search(r"input|stdin|argv|readline|split", text)
    return (
        "EOFError" in kinds
        or bool(reads and kinds & {"ValueError", "IndexError"})
        or bool(end.starved and kinds & {"ValueError", "StopIteration"})
        or bool(end.starved and "IndexError" in kinds and not recording.recursive)
    )


def exception_fault(source: Source, error: Raised, line: int | None) -> Fault:
    kinds, name = set(error.kinds), "".join(re.findall(r"'([\w.]+)'", error.message)[:1])
    line = line if line and line <= len(source.lines) else None
    python = say("fault.python_says", message=f"{error.kinds[0]}: {error.message}".rstrip(": "))
    at = line or 1
    if "ImportError" in kinds:
        return Fault(
            False, line, [say("fault.module", line=at, name=name), say("fault.module_why")]
        )
    if _PYTHON_2.search(error.message):
        return Fault(False, line, [say("fault.python_2", line=at), python])
    if kinds & _OF_THE_PLACE or not error.inside or error.message.startswith("module "):
        return Fault(False, line, [say("fault.cannot_here", line=at), python])
    kind = next((kind for known, kind in _EXCEPTIONS.items() if known in kinds), "other")
    words = [say(f"exception.{kind}", line=at, name=name)]
    if kind == "unbound":
        words.append(say("exception.unbound_why"))
    if kind == "name":
        stored = {it.id for it in source.every(ast.Name) if isinstance(it.ctx, ast.Store)}
        known = stored | source.defined | {it.arg for it in source.every(ast.arg)}
        like = difflib.get_close_matches(name, sorted(known - {name}), 1, 0.7)
        words += [say("exception.like", name=it) for it in like]
    if kind == "type" and re.search(r"\bstr\b", error.message):
        words += _unconverted(source)[:1]
    return Fault(True, line, [*words, python])


def _unconverted(source: Source) -> list[Say]:
    """Of each name that gets what `input()` gives, and is never made a number."""
    converted = {
        name for it in source.calls if called(it) in ("int", "eval") for name in names_in(it)
    }
    return [
        say("exception.text", line=it.lineno, name=name)
        for it in source.every(ast.Assign)
        if isinstance(it.value, ast.Call) and called(it.value) == "input"
        if (name := last_name(it.targets[0])) not in converted
    ]
