"""What a page is handed with its HTML, so that drawing it needs no request."""

from typing import Literal, NotRequired, TypedDict

import flask

from ...api.links import Link
from ...api.requests import Problem, describe
from ...api.searches import Algo, algos
from ...refusal import Refusal
from ...timeline.batches import Batch
from ...translations import DEFAULT, LANGUAGES, catalog
from ..laptop.sharing import Reach

Shell = Literal["page", "join", "embed", "file"]


class Boot(TypedDict):
    shell: Shell
    link: Link
    lang: str
    languages: dict[str, str]  # their own names, by code
    words: dict[str, dict[str, str]]  # by language; the page fetches those that are missing
    algos: dict[str, Algo]
    problems: list[Problem]
    reach: NotRequired[Reach]
    batch: NotRequired[Batch]
    by_lines: NotRequired[bool]  # false in a file that is too long to hold each step's lines


def language_of(link: Link) -> str:
    # Werkzeug would prefer an exact `en` to a better liked `zh-CN`.
    liked = (tag.split("-")[0].lower() for tag in flask.request.accept_languages.values())
    return link.lang or next((lang for lang in liked if lang in LANGUAGES), DEFAULT)


def boot_data(shell: Shell, link: Link, lang: str, problems: list[Refusal]) -> Boot:
    return {
        "shell": shell,
        "link": link,
        "lang": lang,
        "languages": {each: catalog(each)["language.name"] for each in LANGUAGES},
        "words": {},
        "algos": algos(),
        "problems": [describe(problem) for problem in problems],
    }
