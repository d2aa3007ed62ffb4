"""A verdict as the command gives it."""

from collections.abc import Iterable
from typing import TypedDict

from ...outputs.verdict import Finds, Judgement
from ...search.scene import Say
from ...translations import DEFAULT, sentence


class Result(TypedDict):
    verdict: Judgement
    n: int | None
    finds: Finds | None
    line: int | None
    drawn: int | None
    message: str


def in_words(says: Iterable[Say]) -> str:
    sentences = (sentence(DEFAULT, key, **each.values) for each in says for key in each.keys)
    return " ".join(sentences).strip()
