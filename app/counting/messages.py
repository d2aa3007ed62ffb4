"""What the client and the service say to each other: one JSON value a line."""

from typing import NamedTuple

import msgspec

from .plain import Columns, Tally


class Request(NamedTuple):
    ticket: int
    jobs: list[Columns]
    budget: int


class Reply(NamedTuple):
    ticket: int
    tallies: list[Tally | None]


def encode(message: Request | Reply) -> bytes:
    return msgspec.json.encode(message) + b"\n"


decode_request = msgspec.json.Decoder(Request).decode
decode_reply = msgspec.json.Decoder(Reply).decode
