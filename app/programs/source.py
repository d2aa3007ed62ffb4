"""What a program's text tells before it is run."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar

Function = ast.FunctionDef | ast.AsyncFunctionDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_N = TypeVar("_N", bound=ast.AST)

# Calls of these change nothing that the program can see.
_HARMLESS = re.compile(
    r"abs|all|any|bin|bool|copy|count|deepcopy|dict|enumerate|fabs|format|get|index|int|items|join"
    r"|keys|len|list|max|min|print|range|reversed|set|sorted|str|sum|tuple|values|zip|bit_length"
)
_ARRANGEMENTS = {"permutations", "product", "combinations"}


def within(node: ast.AST, kind: type[_N]) -> list[_N]:
    return [part for part in ast.walk(node) if isinstance(part, kind)]


def called(call: ast.Call) -> str:
    """The last name of what is called: `solve` for `self.solve(0)`."""
    return last_name(call.func)


def last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def names_in(node: ast.AST) -> set[str]:
    return {last_name(part) for part in ast.walk(node)} - {""}


def holds(statement: ast.stmt, line: int) -> bool:
    return statement.lineno <= line <= (statement.end_lineno or 0)


def _heading(statement: ast.stmt) -> list[ast.AST]:
    """The parts of a statement that run on its own lines, which leaves out the block beneath it."""
    blocks = ast.stmt | ast.ExceptHandler | ast.match_case
    return [part for part in ast.iter_child_nodes(statement) if not isinstance(part, blocks)]


class Source:
    """A program that compiles. Making one raises SyntaxError for any other text."""

    def __init__(self, text: str) -> None:
        self.text, self.lines = text, text.split("\n")
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(text)
            # Some faults, such as `return` outside a function, pass the parser.
            compile(text, "<program>", "exec", dont_inherit=True)
        self.nodes = list(ast.walk(self.tree))
        self.functions = [node for node in self.nodes if isinstance(node, Function)]
        self.calls = self.every(ast.Call)
        self.defined = {function.name for function in self.functions}

    def every(self, kind: type[_N]) -> list[_N]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def _statements(self) -> Iterator[tuple[ast.stmt, list[ast.AST], range]]:
        """Each statement, with the nodes and the lines of its heading."""
        for statement in self.every(ast.stmt):
            nodes = [node for part in _heading(statement) for node in ast.walk(part)]
            first = min(getattr(node, "lineno", statement.lineno) for node in [statement, *nodes])
            last = max((getattr(node, "end_lineno", 0) for node in nodes), default=0)
            yield statement, nodes, range(first, max(last, statement.lineno) + 1)

    @cached_property
    def statements(self) -> dict[int, ast.stmt]:
        """The statement of each line; the innermost, if the line has several."""
        return {line: statement for statement, _, lines in self._statements() for line in lines}

    @cached_property
    def followed(self) -> list[int]:
        """The lines of comprehensions that may be the search itself, and not a part of a test."""
        searching = self.defined | _ARRANGEMENTS | self._lambda_names
        return [
            node.lineno
            for node in self.nodes
            if isinstance(node, Comprehension)
            and any(called(call) in searching for call in within(node, ast.Call))
        ]

    @property
    def _lambda_names(self) -> set[str]:
        assigned = self.every(ast.Assign)
        return {last_name(it.targets[0]) for it in assigned if isinstance(it.value, ast.Lambda)}

    @cached_property
    def effects(self) -> dict[int, tuple[list[str], bool]]:
        """For each line that can change anything: the names it binds, and whether it may mutate."""
        found: dict[int, tuple[list[str], bool]] = {}
        for statement, nodes, lines in self._statements():
            hidden = {
                target
                for node in nodes
                if isinstance(node, Comprehension) and node.lineno not in self.followed
                for loop in node.generators
                for target in ast.walk(loop.target)
            }
            stores = [
                node
                for node in nodes
                if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
                and node not in hidden
            ]
            bound = [node.id for node in stores if isinstance(node, ast.Name)]
            if isinstance(statement, ast.ClassDef):
                bound.append(statement.name)
            mutates = any(isinstance(node, ast.Subscript | ast.Attribute) for node in stores)
            mutates |= any(self._may_mutate(node) for node in nodes if isinstance(node, ast.Call))
            for line in lines if bound or mutates else ():
                names, mutated = found.get(line, ([], False))
                found[line] = list(dict.fromkeys(names + bound)), mutated or mutates
        return found

    def _may_mutate(self, call: ast.Call) -> bool:
        # What the program's own function changes is seen at that function's lines. A method may
        # share its name with a list's, though.
        own = isinstance(call.func, ast.Name) and called(call) in self.defined
        return not (own or _HARMLESS.fullmatch(called(call)))

    @cached_property
    def bitmasks(self) -> set[str]:
        """The names that take part in operations on bits, other than as a distance to shift."""

        def operands(node: ast.AST) -> Iterator[str]:
            if isinstance(node, ast.UnaryOp):
                yield from operands(node.operand)
            elif name := last_name(node):
                yield name

        def on_bits(node: ast.AST) -> bool:
            kinds = ast.BitAnd | ast.BitOr | ast.BitXor | ast.LShift | ast.RShift | ast.Invert
            return isinstance(getattr(node, "op", None), kinds)

        names: set[str] = set()
        for node in self.nodes:
            if isinstance(node, ast.BinOp | ast.AugAssign) and on_bits(node):
                left = node.left if isinstance(node, ast.BinOp) else node.target
                right = node.right if isinstance(node, ast.BinOp) else node.value
                names.update(operands(left))
                if not isinstance(node.op, ast.LShift | ast.RShift):
                    names.update(operands(right))
            elif isinstance(node, ast.Assign):
                value = node.value
                if on_bits(value) or (isinstance(value, ast.BinOp) and on_bits(value.left)):
                    names.update(last_name(target) for target in node.targets)
        return names

    @cached_property
    def only_looped(self) -> set[str]:
        """The names that `for` binds and that nothing counts up or down."""
        looped = {name for loop in self.every(ast.For) for name in names_in(loop.target)}
        return looped - {last_name(it.target) for it in self.every(ast.AugAssign)}

    @cached_property
    def totals(self) -> set[str]:
        """The names that add up what calls return."""
        sums = [it for it in self.every(ast.AugAssign) if within(it.value, ast.Call)]
        return {last_name(it.target) for it in sums}

    @cached_property
    def tested(self) -> set[str]:
        """The names on which a decision may depend, unlike a list that only gathers results."""
        tests = [node.test for node in self.nodes if isinstance(node, ast.If | ast.While)]
        loops = [node.iter for node in self.nodes if isinstance(node, ast.For | ast.comprehension)]
        parts: list[ast.AST] = [*tests, *loops, *self.every(ast.Compare), *self.every(ast.BoolOp)]
        return {name for part in parts for name in names_in(part)} | self.bitmasks

    @cached_property
    def self_calls(self) -> list[tuple[Function, ast.Call]]:
        """Each call that a function makes to itself."""
        calls = ((it, call) for it in self.functions for call in within(it, ast.Call))
        return [(function, call) for function, call in calls if called(call) == function.name]

    @cached_property
    def arranges(self) -> bool:
        """Whether a library makes its candidates, so that few of its own lines need to run."""
        return any(called(call) in _ARRANGEMENTS for call in self.calls)

    @cached_property
    def uses_chance(self) -> bool:
        chance = {"randint", "randrange", "shuffle", "choice", "choices", "sample", "random"}
        return any(called(call) in chance for call in self.calls)

    def loop_around(self, line: int) -> ast.For | ast.While | None:
        """The innermost loop that holds this line."""
        loops = [
            node
            for node in self.nodes
            if isinstance(node, ast.For | ast.While) and holds(node, line)
        ]
        return max(loops, key=lambda loop: loop.lineno, default=None)
