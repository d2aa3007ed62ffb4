"""A table that the page holds, such as the verdicts on a class's files, as a safe CSV file."""

from typing import TypedDict

from ..classroom.spreadsheet import as_text, spreadsheet
from .requests import Body, Requests

requests = Requests()


class Cells(Body):
    rows: list[list[str | int | None]]


class Csv(TypedDict):
    text: str


@requests.on("spreadsheet")
def as_csv(body: Cells) -> Csv:
    rows = ([as_text(it) if isinstance(it, str) else it for it in row] for row in body.rows)
    return {"text": spreadsheet(rows)}
