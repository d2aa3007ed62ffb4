"""A program's values as the recorder describes them, and as they are shown."""

import msgspec

from ..timeline.program import Cell, Value


class Bag(msgspec.Struct):
    """Anything but a whole list or a scalar. The items of a dict or an object are pairs."""

    kind: str  # "tuple", "set", "dict", "list", "text", a class's name with "()", or a type's name
    items: "list[_Nested4] | None" = None
    more: int = 0  # how many items were left out


# msgspec cannot decode a type that contains itself, and the recorder goes no deeper than this.
_Flat = int | bool | str | Bag | None
_Nested1 = _Flat | list[_Flat]
_Nested2 = _Flat | list[_Nested1]
_Nested3 = _Flat | list[_Nested2]
_Nested4 = _Flat | list[_Nested3]
_decoder = msgspec.json.Decoder(_Nested4)

_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}
_LONGEST_TEXT, _WIDEST = 200, 40


def decoded(text: str) -> object:
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return Bag("?")


def items_of(value: object) -> list[object] | None:
    """The items of a list or a tuple, whose order means something."""
    if isinstance(value, Bag) and value.kind in ("tuple", "list"):
        value = value.items
    return value if isinstance(value, list) else None


def written(value: object, longest: int = _LONGEST_TEXT) -> str:
    """Much as Python would print it."""
    text = _written(value, 0)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _written(value: object, depth: int) -> str:
    if isinstance(value, list):
        value = Bag("list", value)
    if not isinstance(value, Bag):
        return repr(value)
    if value.items is None or depth > 5:
        return "…" if value.kind in ("deep", "huge") else f"<{value.kind}>"
    if value.kind == "text":
        return "".join(map(str, value.items))
    if value.kind == "set" and not value.items:
        return "set()"
    parts = []
    for item in value.items[:_LONGEST_TEXT]:
        if value.kind in ("list", "tuple", "set") or not (isinstance(item, list) and item):
            parts.append(_written(item, depth + 1))
        else:
            key = f"{_written(item[0], depth + 1)}: " if value.kind == "dict" else f"{item[0]}="
            parts.append(key + _written(item[-1], depth + 1))
    inside = ", ".join(parts + ["…"] * (value.more > 0))
    if value.kind not in _BRACKETS:
        return f"{value.kind.removesuffix('()')}({inside})"
    alone = "," if value.kind == "tuple" and len(parts) == 1 else ""
    return _BRACKETS[value.kind][0] + inside + alone + _BRACKETS[value.kind][1]


def shown(value: object, bits: int = 0) -> Value:
    """For the code panel, which draws a list or a grid cell by cell. `bits` is a mask's width."""
    if bits and type(value) is int:
        return f"{'-' * (value < 0)}0b{abs(value):0{bits}b}"
    if not isinstance(value, list) or len(value) > _WIDEST:
        return _cell(value)
    rows = [row for row in value if isinstance(row, list) and 0 < len(row) <= _WIDEST]
    if rows and len(rows) == len(value):
        return [[_in_grid(item) for item in row] for row in rows]
    return [_cell(item) for item in value]


def _in_grid(value: object) -> Cell:
    """A grid of characters is a picture, which quotes would only blur."""
    return (
        value
        if isinstance(value, str) and len(value) == 1 and value.isprintable()
        else _cell(value)
    )


def _cell(value: object) -> Cell:
    return value if type(value) is int and abs(value) < 2**53 else written(value)
