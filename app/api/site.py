"""What the static site asks of its worker in place of a server's pages."""

from typing import TypedDict

from ..refusal import Refusal
from ..translations import DEFAULT
from .files import filled_file
from .links import Link, read_link
from .requests import Body, Problem, Requests, describe

requests = Requests()


class Query(Body, kw_only=True):
    fields: list[tuple[str, str]]  # those of a link, with their values


class Opened(TypedDict):
    link: Link
    problems: list[Problem]


@requests.on("link")
def opened(body: Query) -> Opened:
    link, problems = read_link(body.fields)
    if link.code:
        link.code = None
        problems.append(Refusal("no_classes_here"))
    return {"link": link, "problems": [describe(problem) for problem in problems]}


class FileOrder(Query, kw_only=True):
    blank: str = ""  # the player with no search in it, which the page's transport adds


class ExportedFile(TypedDict):
    html: str


@requests.on("file")
def exported(body: FileOrder) -> ExportedFile:
    link, problems = read_link(body.fields)
    if problems:
        raise problems[0]
    return {"html": filled_file(body.blank, link, link.lang or DEFAULT)}
