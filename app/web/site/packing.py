"""Makes the site's data small. static/site/packing.ts unpacks it, so no server need compress it.

A tree is mostly step numbers and ids, which gzip cannot shorten, as no two are alike. Those of one
field rise evenly, though. Keeping each field's differences together makes a tree less than half
as large.
"""

import gzip
import re

import msgspec

_NUMBER = re.compile(r"(?<=[:,\[])(0|[1-9][0-9]{0,8})(?=[,\]}])")
_FIELD = 8  # So many characters before a number tell which field it belongs to.


def packed(value: object) -> bytes:
    """The value's JSON with a line break for each number, and the differences by field."""
    pieces = _NUMBER.split(msgspec.json.encode(value).decode())
    texts, numbers = pieces[::2], map(int, pieces[1::2])
    differences: dict[str, list[int]] = {}
    last: dict[str, int] = {}
    for text, number in zip(texts, numbers, strict=False):
        field = text[-_FIELD:]
        differences.setdefault(field, []).append(number - last.get(field, 0))
        last[field] = number
    both = ["\n".join(texts), list(differences.values())]
    return gzip.compress(msgspec.json.encode(both), mtime=0)
