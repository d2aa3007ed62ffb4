"""Writes the page's types from the Python ones: `python -m app.web.page_types`."""

import json
from typing import Any, get_type_hints

from msgspec import NODEFAULT, inspect

from ..api import in_browser
from ..bundle import SOURCES
from .factory import EVENTS, REQUESTS
from .pages.boot import Boot
from .site.contents import Site

TARGET = SOURCES / "core" / "api.ts"
_HEADER = "// Made from the Python types by `python -m app.web.page_types`. Do not edit.\n"
_PLAIN = {
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
}
_Record = inspect.StructType | inspect.TypedDictType | inspect.DataclassType


class _Writer:
    """Turns Python types into TypeScript, and collects an interface for each class it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._names: dict[type, str] = {}

    def answer(self, hint: Any) -> str:
        return self._type(inspect.type_info(hint))

    def body(self, hint: Any) -> str:
        """A sender may leave out any field that has a default."""
        record = inspect.type_info(hint)
        assert isinstance(record, _Record)
        return f"{{ {' '.join(self._fields(record, all_sent=False))} }}"

    def _type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._type(info.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._type, info.types)))
            case inspect.CollectionType():
                item = self._type(info.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self._type, info.item_types))}]"
            case inspect.DictType() if isinstance(info.key_type, inspect.LiteralType):
                keys, values = self._type(info.key_type), self._type(info.value_type)
                return f"Partial<Record<{keys}, {values}>>"
            case inspect.DictType():
                return f"Record<string, {self._type(info.value_type)}>"
            case inspect.StructType(array_like=True) | inspect.NamedTupleType():
                return f"[{', '.join(f'{at.name}: {self._type(at.type)}' for at in info.fields)}]"
            case inspect.StructType() | inspect.TypedDictType() | inspect.DataclassType():
                return self._interface(info) if info.fields else "Record<string, never>"
            case inspect.CustomType() if info.cls is object:
                return "unknown"
        return _PLAIN[type(info)]

    def _interface(self, record: _Record) -> str:
        if record.cls not in self._names:
            name = record.cls.__name__
            if name in self._names.values():  # A second class of one name takes its module's too.
                name = record.cls.__module__.rpartition(".")[2].title().replace("_", "") + name
            self._names[record.cls] = name
            all_sent = isinstance(record, inspect.DataclassType) or (
                isinstance(record, inspect.StructType)
                and not record.cls.__struct_config__.omit_defaults
            )
            self.interfaces[name] = _block(name, self._fields(record, all_sent))
        return self._names[record.cls]

    def _fields(self, record: _Record, all_sent: bool) -> list[str]:
        tagged = isinstance(record, inspect.StructType) and record
        tag = [f"{tagged.tag_field}: {json.dumps(tagged.tag)};"] if tagged and tagged.tag else []
        return tag + [
            f"{field.encode_name}{'' if field.required or (all_sent and _is_set(field)) else '?'}: "
            f"{self._type(field.type)};"
            for field in record.fields
        ]


def _is_set(field: inspect.Field) -> bool:
    """A field whose default is UNSET shows none, and is left out of the message."""
    return field.default is not NODEFAULT or field.default_factory is not NODEFAULT


def _block(name: str, lines: list[str]) -> str:
    return "\n".join([f"export interface {name} {{", *(f"  {line}" for line in lines), "}\n"])


def typescript() -> str:
    writer = _Writer()
    writer.answer(Boot)
    writer.answer(Site)
    handlers = REQUESTS | in_browser.requests
    hints = {name: get_type_hints(handler) for name, handler in handlers.items()}
    tables = {
        "Answers": {name: writer.answer(hint["return"]) for name, hint in hints.items()},
        "Events": {name: writer.answer(hint) for name, hint in EVENTS.items()},
        "Bodies": {name: writer.body(hint["body"]) for name, hint in hints.items()},
    }
    blocks = [
        _block(title, [f'"{name}": {written};' for name, written in sorted(table.items())])
        for title, table in tables.items()
    ]
    named = [writer.interfaces[name] for name in sorted(writer.interfaces)]
    return "\n".join([_HEADER + "// deno-fmt-ignore-file\n", *blocks, *named])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
