"""The signs in a program's text that it is about queens."""

import ast
import re
from typing import NamedTuple

from .source import Source, called, last_name, names_in, within

QUEEN = re.compile(
    r"queen|皇后|王后|퀸|여왕|クイーン|ферз|reina|rainha|reine|regin[ae]|hetman|vezir|huanghou"
    r"|(?<![a-z])damen?(?![a-z])|xephau",
    re.IGNORECASE,
)
_PUZZLE = re.compile(r"(n|\d|eight)[-_ ]?queen|queens|皇后", re.IGNORECASE)
_DIAGONAL = re.compile(r"(?i:diag|\banti\b)|对角|斜|대각|['\"][Q♛♕]['\"]")
_OTHER_PUZZLE = re.compile(
    r"sudoku|knight|bishop|rooks|maze|tic.?tac|magic|数独|迷宫", re.IGNORECASE
)


class Signs(NamedTuple):
    in_code: bool  # its names or messages speak of queens
    anywhere: bool  # or its comments do, which may only be comparing
    puzzle: bool  # it speaks of this puzzle, and not just of a queen
    diagonals: bool  # it has the arithmetic by which squares are told to share a diagonal
    attacks: bool  # it is recursive, and tests a column and the diagonals in one condition


def signs_of(source: Source) -> Signs:
    remarks = {node.value for node in source.every(ast.Expr)}
    words = (
        getattr(node, field, None)
        for node in source.nodes
        if node not in remarks
        for field in ("id", "attr", "name", "arg", "value")
    )
    in_code = any(isinstance(word, str) and QUEEN.search(word) for word in words)
    anywhere = bool(QUEEN.search(source.text))
    is_other = not anywhere and _OTHER_PUZZLE.search(source.text)
    diagonals = not is_other and _has_diagonals(source, sums_count=anywhere)
    conditions = source.every(ast.BoolOp) if diagonals and source.self_calls else []
    attacks = any(map(_tests_two_lines, conditions))
    return Signs(in_code, anywhere, bool(_PUZZLE.search(source.text)), diagonals, attacks)


def _tests_two_lines(condition: ast.BoolOp) -> bool:
    """Like `a == b or abs(a - b) == …`: two values are compared, and so is their distance."""
    apart, compared = set(), set()
    for node in ast.walk(condition):
        match node:
            case ast.Call(ast.Name("abs"), [ast.BinOp(left, ast.Sub(), right)]):
                apart.add(frozenset(map(ast.dump, (left, right))))
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                compared.add(frozenset(map(ast.dump, (left, right))))
    return bool(apart & compared)


def _has_diagonals(source: Source, sums_count: bool) -> bool:
    """Many puzzles look a sum up or compare two, as a ring of primes does. Few do so with gaps."""
    shifts = {type(it.op) for it in source.every(ast.BinOp) if isinstance(it.left, ast.BinOp)}
    shifts_masks = bool({ast.LShift, ast.RShift} & shifts) and len(source.bitmasks) > 2
    # A diagonal's number may be given a name before it is used.
    named = {
        last_name(target)
        for assignment in source.every(ast.Assign)
        for target, value in zip(
            *(getattr(it, "elts", [it]) for it in (assignment.targets[0], assignment.value)),
            strict=False,
        )
        if _slants(value) and (sums_count or within(value, ast.Sub))
    }
    nodes = (node for node in source.nodes if _is_about_diagonals(node, named - {""}))
    return (
        shifts_masks
        or bool(_DIAGONAL.search(source.text))
        or any(sums_count or _has_more_than_sums(node) for node in nodes)
    )


def _has_more_than_sums(node: ast.AST) -> bool:
    sums = [it for it in within(node, ast.BinOp) if _slants(it)]
    return not sums or any(isinstance(it.op, ast.Sub) for it in sums)


def _slants(node: ast.AST) -> bool:
    """Like `row - col`, `abs(row - cols[i])` or `row - col + n - 1`."""
    if isinstance(node, ast.Call) and called(node) in ("abs", "fabs") and node.args:
        return _slants(node.args[0])
    return _terms(node) > 1


def _terms(node: ast.AST) -> int:
    """How many variables a sum or a difference has."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        return _terms(node.left) + _terms(node.right)
    return isinstance(node, ast.Name | ast.Subscript | ast.Attribute | ast.Call)


def _is_about_diagonals(node: ast.AST, named: set[str]) -> bool:
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [among]):  # row - col in seen
            is_gap = isinstance(left, ast.Call) and called(left) == "abs"
            return is_gap or any(map(_slants, [left, *getattr(among, "elts", [])]))
        case ast.Compare(left, [operator, *_], [*_, right]):  # abs(c - col) == row - r
            if any(isinstance(side, ast.Call) and _slants(side) for side in (left, right)):
                return all(isinstance(side, ast.Call | ast.BinOp) for side in (left, right))
            return isinstance(operator, ast.Eq | ast.NotEq) and _slants(left) and _slants(right)
        case ast.Subscript(ast.Subscript(slice=ast.BinOp(right=one)), ast.BinOp(right=other)):
            return isinstance(one, ast.Name) and one.id == last_name(other)  # grid[r + i][c - i]
        case ast.Subscript(ast.Name(), index, ast.Store()):  # taken[row + col] = True
            return _slants(index) or last_name(index) in named
        case ast.SetComp(item) | ast.Call(ast.Name("set"), [ast.GeneratorExp(item)]):
            return _slants(item)  # {col + row for row, col in enumerate(cols)}
        case ast.For(iter=ast.Tuple(items)):  # for c in (col - away, col, col + away)
            return any(map(_slants, items))
        case ast.Call(ast.Name("zip"), [ast.Call() as one, ast.Call() as other]):
            return called(one) == called(other) == "range"
        case ast.While():  # that steps both indices of a grid
            stepped = {last_name(it.target) for it in within(node, ast.AugAssign)}
            cells = [it for it in within(node, ast.Subscript) if type(it.value) is ast.Subscript]
            return any(len(names_in(cell) & stepped) > 1 for cell in cells)
    return False
