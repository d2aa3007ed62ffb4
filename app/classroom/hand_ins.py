"""The file in which a student hands in homework when there is no server to send it to.

The page writes it, as it must be able to with no server. It holds answers and never marks.
"""

import zlib
from base64 import urlsafe_b64decode
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import DecodeError, Meta, Raw, Struct, json

from ..refusal import Refusal
from .classes import Classes
from .codes import read_code
from .records import Room, Submission
from .students import Revision, handing_in, revise

FILE_FORMAT = 1
LARGEST_FILE = 1_000_000  # bytes
_KIND = "hand-in"

StudentId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class HandIn(Struct):
    code: Annotated[str, Meta(max_length=40)]
    student: StudentId  # the digest of the member's secret, which lets nobody act as them
    name: str
    work: list[Submission]


class _Label(Struct):
    queenstep: Literal["hand-in"]
    format: int


class _File(_Label):
    check: int  # Adler-32 of `content`, written with no spaces. It finds damage, not cheating.
    content: Raw


def collect(
    classes: Classes, room: Room, files: Sequence[str], any_class: bool = False
) -> list[bool | Refusal]:
    """For each file, whether it held anything new, or why it was not loaded."""
    results: dict[int, bool | Refusal] = {}
    revisions: dict[int, Revision] = {}
    for at, packed in enumerate(files):
        try:
            sent = read_file(_unpacked(packed))
            if not any_class and read_code(sent.code) != room.code:
                raise Refusal("file_for_other_class", other=read_code(sent.code) or "?")
            revisions[at] = handing_in(sent.student, sent.name, sent.work, renames=False)
        except Refusal as refusal:
            results[at] = refusal
    results |= zip(revisions, revise(classes, room, list(revisions.values())), strict=True)
    return [results[at] for at in range(len(files))]


def read_file(data: bytes) -> HandIn:
    try:
        if json.decode(data, type=_Label).format > FILE_FORMAT:
            raise Refusal("file_newer")
        file = json.decode(data, type=_File)
        if zlib.adler32(json.format(bytes(file.content), indent=-1)) != file.check:
            raise Refusal("file_damaged")
        return json.decode(file.content, type=HandIn)
    except (DecodeError, UnicodeError, RecursionError):
        was_ours = b'"queenstep"' in data[:200] and _KIND.encode() in data[:200]
        raise Refusal("file_damaged" if was_ours or not data else "file_foreign") from None


def _unpacked(packed: str) -> bytes:
    """A file travels deflated, so that many fit in one message."""
    try:
        data = zlib.decompressobj().decompress(urlsafe_b64decode(packed + "=="), LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise Refusal("file_damaged") from None
    if len(data) > LARGEST_FILE:
        raise Refusal("file_too_large")
    return data
