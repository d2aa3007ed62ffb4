"""How a run is written down, which the recorder and its reader must agree on.

A step is one line that has run. Entering a call and coming back from one are steps too, and
their line numbers are negative. A track holds the changes of one variable at one depth of the
stack, as pairs of a step and a code. An even code is twice a whole number, and an odd code
points into the table of other values.
"""

from array import array
from binascii import b2a_base64
from collections import deque
from itertools import islice
from typing import Any

FILE = "<program>"
CALLS, RESULT = "(calls)", "(result)"  # tracks whose names no variable can have
RETURNED, ENTERED, YIELDED, RESUMED = range(4)  # a code of CALLS is one of these + 4 × function

SMALL = 1 << 29  # whole numbers below this fit in a code
LONGEST = 200  # the most items of one container that are followed
CONTAINERS = (list, dict, set, deque, bytearray)
PLAIN = {bool, type(None), int}


def is_students(value: object) -> bool:
    """Whether this is a class that the program defines, or an instance of one."""
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ in ("__main__", "program") and hasattr(value, "__dict__")


def described(value: Any, room: list[int], depth: int = 0) -> object:
    """A value as JSON. `room` holds how many more items may be written."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value) if value.bit_length() < 63 else {"kind": "huge"}
    if isinstance(value, str):
        return value[:LONGEST].encode(errors="replace").decode()
    if isinstance(value, float | range):
        return {"kind": "text", "items": [repr(value)]}
    if depth > 3:
        return {"kind": "deep"}
    items: Any
    if isinstance(value, dict):
        kind, items = "dict", value.items()
    elif isinstance(value, (*CONTAINERS, tuple, frozenset)):
        kind = "tuple" if isinstance(value, tuple) else "list"
        kind, items = "set" if isinstance(value, set | frozenset) else kind, value
    elif is_students(value):
        kind, items = type(value).__name__ + "()", vars(value).items()
    else:
        return {"kind": type(value).__name__}
    shown = list(islice(items, max(0, min(room[0], LONGEST))))
    room[0] -= len(shown)
    if kind == "dict" or kind.endswith("()"):
        shown = [[described(part, room, depth + 1) for part in pair] for pair in shown]
    elif not all(type(item) in PLAIN and -SMALL < (item or 0) < SMALL for item in shown):
        shown = [described(item, room, depth + 1) for item in shown]
    more = len(items) - len(shown)
    return shown if kind == "list" and not more else {"kind": kind, "items": shown, "more": more}


def packed(numbers: list[int]) -> str:
    """Empties the list into base 64."""
    text = b2a_base64(array("i", numbers), newline=False).decode()
    numbers.clear()
    return text
