"""What a student may ask for, and what comes of judging."""

from typing import Literal

from msgspec import Struct

from ..outputs.verdict import Finds, Judgement
from ..search.scene import Say


class Wishes(Struct, frozen=True, kw_only=True):
    only: int | None = None  # the one N to judge at
    watch: int | None = None  # the N to record if nothing is wrong; by default the verdict's
    finds: Finds | None = None
    entry: str | None = None  # ids, as in a report
    reading: str | None = None


class Alternative(Struct, frozen=True):
    id: str
    say: Say


class Report(Struct, kw_only=True):
    verdict: Judgement
    say: list[Say]  # the headline, and then the sentences under it
    n: int | None = None  # the smallest that fails, or else the largest judged
    finds: Finds | None = None
    line: int | None = None  # of the first wrong move, or of the error
    drawn: int | None = None  # how many different solutions the board reaches
    notes: list[Say] = []
    is_other: bool = False  # the program is not about queens, so its verdict goes unsaid
    lines: list[int] = []  # the others that had a part in the wrong move
    step: int | None = None  # at which the wrong move or the error is seen
    watched: int | None = None  # the N of the recorded run
    steps: int = 0  # 0 if there is nothing to play
    recording: str = ""  # names the run in the player's requests
    origin: Literal[0, 1] = 1  # the program's number for the first row and column
    by_rows: bool = True  # whether its queens fill rows, and not columns
    entry: str | None = None
    entries: list[Alternative] = []
    reading: str | None = None  # None if no board is drawn
    readings: list[Alternative] = []
