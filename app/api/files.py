"""Puts a search into a blank exported file, which the server or a static site has ready."""

import html

import msgspec

from ..search.board import Search
from ..timeline.waiting import shared
from ..translations import catalog, sentence
from .chapters import book_of
from .links import Link

# What a blank file has in the places that are filled in here.
TITLE, BOOK, LINK = "@@title@@", "@@book@@", "@@link@@"


def filled_file(blank: str, link: Link, lang: str) -> str:
    return link_text(link).join(around_link(blank, link.search, lang))


def around_link(blank: str, search: Search, lang: str) -> tuple[str, str]:
    """The file before its link and after it, which are the same at whatever step it opens."""
    title = sentence(lang, "export.title", algo=catalog(lang)[f"algo.{search.algo}"], n=search.n)
    before, after = blank.split(LINK)
    return before.replace(TITLE, html.escape(title)).replace(BOOK, _book_text(search)), after


def link_text(link: Link) -> str:
    """A file has one view and no class."""
    return _in_script(msgspec.structs.replace(link, view="watch", code=None))


@shared(8)
def _book_text(search: Search) -> str:
    return _in_script(book_of(search))


def _in_script(value: object) -> str:
    """JSON in which nothing can end the element that holds it."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")
