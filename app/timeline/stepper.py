"""Runs one of our own listings a line at a time.

Each function is rewritten as a generator that yields after every line, and yields its calls.
Unlike a tracer, that can wait while other requests are served, and can skip a call. It does not
follow calls made inside comprehensions, so listings make none there.
"""

import ast
from collections.abc import Generator
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType, GeneratorType
from typing import Any

from msgspec import structs

from .program import ProgramState, StackFrame, Value, changes

_Body = Generator[tuple[int, object], object, object]


@dataclass
class _OpenCall:
    body: _Body
    label: str
    line: int = 0
    seen: dict[str, Value] = field(default_factory=dict)  # its variables when last shown
    waiting: StackFrame | None = None  # how it is shown until it runs again


class Stepper:
    def __init__(self, lines: list[str]) -> None:
        self.globals: dict[str, Any] = {"print": self._print}
        exec(_compiled("\n".join(lines)), self.globals)
        self._lines = lines
        self._calls = [_OpenCall(self.globals.pop("top_level")(), "")]
        self._value: object = None  # of the expression that the last line stopped at
        self._printed = ""

    @property
    def about_to_call(self) -> bool:
        return isinstance(self._value, GeneratorType)

    def skip_call(self) -> None:
        self._value = None

    def advance(self) -> int | None:
        """Run one line and give its number, or None if the program has ended."""
        value = self._value
        if isinstance(value, GeneratorType):
            self._calls.append(_OpenCall(value, _label(value)))
            value = None
        while True:
            call = self._calls[-1]
            try:
                call.line, self._value = call.body.send(value)
            except StopIteration as end:
                if len(self._calls) == 1:
                    return None
                self._calls.pop()
                value = end.value
            else:
                call.waiting = None
                return call.line

    def state(self) -> ProgramState:
        """The calls and variables now, with what has changed since this was last asked."""
        top, *calls = self._calls
        stack = [_frame(top, self.globals), *map(_waiting_frame, calls[:-1])]
        if calls:
            frame = _frame(calls[-1], _locals(calls[-1].body))
            if (
                self._lines[frame.line - 1].lstrip().startswith("return")
                and self._value is not None
            ):
                frame = structs.replace(frame, returned=str(self._value))
            stack.append(frame)
        return ProgramState(stack[-1].line, stack, self._printed)

    def _print(self, value: object) -> None:
        self._printed += f"{value}\n"


def _locals(body: Any) -> dict[str, Any]:
    return dict(body.gi_frame.f_locals)


def _label(body: Any) -> str:
    code, given = body.gi_code, _locals(body)
    arguments = (given[name] for name in code.co_varnames[: code.co_argcount])
    written = (str(each) if isinstance(each, int) else "…" for each in arguments)
    return f"{code.co_name}({', '.join(written)})"


def _frame(call: _OpenCall, variables: dict[str, Any]) -> StackFrame:
    """Constants and functions are left out."""
    before = call.seen
    call.seen = {
        name: _copied(value)
        for name, value in variables.items()
        if name.islower() and name[0] != "_" and isinstance(value, int | list | tuple | dict)
    }
    return StackFrame(call.label, call.line, call.seen, changes(before, call.seen))


def _waiting_frame(call: _OpenCall) -> StackFrame:
    """A waiting call shows only its numbers, which keeps a deep stack small."""
    if call.waiting:
        return call.waiting
    frame = _frame(call, _locals(call.body))
    numbers = {name: value for name, value in frame.variables.items() if isinstance(value, int)}
    call.waiting = StackFrame(call.label, call.line, dict(numbers))
    changed = tuple(change for change in frame.changed if change.name in numbers)
    return structs.replace(call.waiting, changed=changed)


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        is_flat = not value or isinstance(value[0], int)
        return value.copy() if is_flat else [_copied(each) for each in value]
    return value if isinstance(value, int) else str(value)


@lru_cache(200)
def _compiled(source: str) -> CodeType:
    """The listing as the body of a function `top_level`, whose variables stay global."""
    tree = ast.parse(source)
    names = compile(tree, "listing", "exec").co_names
    functions = {each.name for each in tree.body if isinstance(each, ast.FunctionDef)}
    module: Any = ast.parse(f"def top_level(): global {', '.join(names)}")
    module.body[0].body += _Pausing(functions).visit(tree).body
    return compile(ast.fix_missing_locations(module), "listing", "exec")


def _pause(node: ast.stmt | ast.expr, value: ast.expr | None = None) -> ast.expr:
    """`(yield line, value)`. The stepper sends back the value, or the result if it is a call."""
    return ast.Yield(
        ast.Tuple([ast.Constant(node.lineno), value or ast.Constant(None)], ast.Load())
    )


class _Pausing(ast.NodeTransformer):
    def __init__(self, functions: set[str]) -> None:
        self._functions = functions

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name)) if name in self._functions:
                return _pause(node, node)
            case ast.FunctionDef():
                node.body.insert(0, ast.Expr(_pause(node)))
            case ast.If() | ast.While():
                node.test = _pause(node, node.test)
            case ast.For():  # Its line runs for each item, and once more to find that none is left.
                node.body.insert(0, ast.Expr(_pause(node)))
                node.orelse.insert(0, ast.Expr(_pause(node)))
            case ast.Return():
                node.value = _pause(node, node.value)
            case ast.Break() | ast.Continue():
                return [ast.Expr(_pause(node)), node]
            case ast.Assign() | ast.AugAssign() | ast.Expr():
                return [node, ast.Expr(_pause(node))]
        return node
