"""The ways in which N can reach a program, the likeliest first."""

import ast
import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ..outputs.puzzle import solution_count
from ..search.scene import Say, say
from .signs import QUEEN
from .source import Function, Source, called, last_name, names_in, within

SIZE_NAME = re.compile(
    r"_*(n+|num|number|dim|dimension|tam\w*|taille|\w*size|(num|n|no|number)_?(of_?)?queens?"
    r"|queens?_?(num|count|number|n)|queens)",
    re.IGNORECASE,
)
_HELPER = re.compile(r"print|show|draw|display|test|check|valid|safe|init|create|make|^_", re.I)
_ENTERS = "\n" * 1000  # for a program that waits with "press Enter"
_EIGHT = 8


class Entry(Struct, frozen=True):
    """`{n}` stands for N in `stdin`, `argv` and `call`."""

    kind: Literal["input", "cases", "ranks", "argv", "call", "written"]
    # likely: its verdict stands. possible: tried if no likely one gives a verdict, and believed
    # only with proof. offered: used only if the student chooses it.
    trust: Literal["likely", "possible", "offered"]
    stdin: str = ""
    argv: tuple[str, ...] = ()
    call: str = ""

    @property
    def id(self) -> str:
        return self.call.format(n="N") or self.kind

    @property
    def gives_n(self) -> bool:
        return self.kind not in ("written", "ranks")

    @property
    def words(self) -> Say:
        return say(f"entry.{self.kind}", call=self.id)


def entries(source: Source) -> list[Entry]:
    reads, arguments = _reads(source), _arguments(source)
    several = _reads_cases(source, reads)
    calls = list(_calls(source))
    takes_n = bool(reads or arguments)
    typed = "{n}\n" + _ENTERS * any(_pauses(source))
    asked = [
        Entry("argv", "likely" if arguments else "offered", typed, arguments or ("{n}",)),
        Entry("cases", "likely" if several else "offered", "1\n{n}\n"),
        Entry("input", "likely" if reads else "offered", typed),
    ]
    if several and _is_for_eight(source):
        asked.append(Entry("ranks", "possible", _every_rank()))
    idle = calls and not _does_work(source)
    trust: Literal["likely", "possible"] = "possible" if takes_n or idle else "likely"
    written = Entry("written", trust, _ENTERS)
    order = [*asked, *calls, written] if idle else [*asked, written, *calls]
    return sorted(order, key=lambda entry: ("likely", "possible", "offered").index(entry.trust))


def _is_for_eight(source: Source) -> bool:
    return any(it.value in (_EIGHT, _EIGHT + 1) for it in source.every(ast.Constant))


def _every_rank() -> str:
    """A well-known exercise asks for solutions of eight queens by their places in order."""
    count = solution_count(_EIGHT) or 0
    return "".join(f"{number}\n" for number in (count, *range(1, count + 1)))


def _pauses(source: Source) -> list[ast.expr]:
    statements = source.every(ast.Expr)
    return [it.value for it in statements if isinstance(it.value, ast.Call) and _is_read(it.value)]


def _is_read(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        opens_stdin = called(node) == "open" and [ast.unparse(it) for it in node.args[:1]] == ["0"]
        return called(node) in ("input", "raw_input") or opens_stdin
    return last_name(node) == "stdin"


def _reads(source: Source) -> list[ast.AST]:
    pauses = _pauses(source)
    return [node for node in source.nodes if _is_read(node) and node not in pauses]


def _reads_cases(source: Source, reads: list[ast.AST]) -> bool:
    """Whether a loop that reads runs as often as an earlier read says."""
    counts = {
        last_name(assignment.targets[0])
        for assignment in source.every(ast.Assign)
        if any(node in reads for node in ast.walk(assignment.value))
    }
    readers = {it.name for it in source.functions if any(node in reads for node in ast.walk(it))}
    for loop in source.nodes:
        if not isinstance(loop, ast.For | ast.While):
            continue
        head = loop.iter if isinstance(loop, ast.For) else loop.test
        body = [node for statement in loop.body for node in ast.walk(statement)]
        stored = {it.id for it in body if isinstance(it, ast.Name) and type(it.ctx) is ast.Store}
        counted_down = {last_name(it.target) for it in body if isinstance(it, ast.AugAssign)}
        counted = names_in(head) & counts - (stored - counted_down)
        if (counted or any(node in reads for node in ast.walk(head))) and any(
            node in reads or last_name(node) in readers for node in body
        ):
            return True
    return False


def _arguments(source: Source) -> tuple[str, ...]:
    """The command line that gives N, if the program reads one."""
    options = [call for call in source.calls if called(call) == "add_argument" and call.args]
    flags = [str(getattr(call.args[0], "value", "")) for call in options]
    named = [flag for flag in flags if SIZE_NAME.fullmatch(flag.strip("-").replace("-", "_"))]
    whole = [flag for flag, call in zip(flags, options, strict=True) if "int" in names_in(call)]
    for flag in (named or whole or flags)[:1]:
        return (flag, "{n}") if re.fullmatch(r"-[-\w]+", flag) else ("{n}",)
    names = names_in(source.tree)
    indexed = any(
        last_name(item.value) == "argv" and ast.unparse(item.slice) == "1"
        for item in source.every(ast.Subscript)
    )
    converts = any(called(call) in ("int", "eval", "map") for call in source.calls)
    return ("{n}",) if "argv" in names and (indexed or converts) else ()


def _does_work(source: Source) -> bool:
    """Whether running the file does more than define things."""
    classes = {node.name for node in source.every(ast.ClassDef)}
    return any(
        called(call) in source.defined | {"print", "main"} - classes
        for statement in source.tree.body
        if not isinstance(statement, Function | ast.ClassDef)
        for call in within(statement, ast.Call)
    )


def _calls(source: Source) -> Iterator[Entry]:
    """Calls of the functions and methods that could take N alone."""
    found: list[tuple[Function, str, str]] = []
    for node in source.tree.body:
        if isinstance(node, Function) and (size := _size_parameter(node, 0)):
            found.append((node, size, f"{node.name}({{n}})"))
        elif isinstance(node, ast.ClassDef):
            found += _methods(node)
    found.sort(key=lambda it: (_is_used(source, it[0]), not QUEEN.search(it[0].name)))
    for function, size, call in found[:12]:
        fits = SIZE_NAME.fullmatch(size) or (QUEEN.search(function.name) and len(size) < 3)
        if not fits or _HELPER.search(function.name):
            yield Entry("call", "offered", call=call)
        elif _is_used(source, function) or _does_work(source):
            used_inside = any(
                function.name in names_in(other) and not re.search("main|test", other.name, re.I)
                for other in source.functions
                if other is not function
            )
            yield Entry("call", "offered" if used_inside else "possible", call=call)
        else:
            yield Entry("call", "likely", call=call)


def _methods(owner: ast.ClassDef) -> Iterator[tuple[Function, str, str]]:
    methods = {node.name: node for node in owner.body if isinstance(node, Function)}
    maker = methods.pop("__init__", None)
    built_with = maker and _size_parameter(maker, 1)
    for method in methods.values():
        skip = 0 if "staticmethod" in map(last_name, method.decorator_list) else 1
        size = _size_parameter(method, skip)
        if size and not (maker and _required(maker, 1)):
            yield method, size, f"{owner.name}().{method.name}({{n}})"
        elif built_with and not _required(method, skip):
            yield method, built_with, f"{owner.name}({{n}}).{method.name}()"


def _required(function: Function, skip: int) -> int:
    arguments = function.args
    return len(arguments.posonlyargs + arguments.args) - len(arguments.defaults) - skip


def _size_parameter(function: Function, skip: int) -> str | None:
    """The name of the first parameter, if the function can be called with that one alone."""
    parameters = (function.args.posonlyargs + function.args.args)[skip:]
    return parameters[0].arg if parameters and _required(function, skip) <= 1 else None


def _is_used(source: Source, function: Function) -> bool:
    inside = set(ast.walk(function))
    return any(last_name(node) == function.name and node not in inside for node in source.nodes)
