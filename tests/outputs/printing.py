"""The ways in which programs print a board, given as each row's column counting from 0."""

import json
from itertools import permutations
from pprint import pformat

from tests import brute_force


def solutions(n):
    return [[col - 1 for col in cols] for cols in brute_force.solutions(n)]


def one_diagonal(n):
    """What a program finds if it leaves out the other diagonal."""
    boards = permutations(range(n))
    return [list(cols) for cols in boards if len({col + row for row, col in enumerate(cols)}) == n]


def cells(cols, queen="Q", empty="."):
    return [[queen if at == col else empty for at in range(len(cols))] for col in cols]


def grid(queen, empty, gap=" ", left="", right="", rule=None, end="\n"):
    def write(cols):
        lines = [left + gap.join(row) + right for row in cells(cols, queen, empty)]
        if rule:
            border = rule(len(cols))
            lines = [border, *(part for line in lines for part in (line, border))]
        return end.join(lines) + "\n"

    return write


def strings(cols):
    return ["".join(row) for row in cells(cols)]


def pairs(template, gap=" ", origin=1):
    return lambda cols: gap.join(
        template.format(row=row + origin, col=col + origin) for row, col in enumerate(cols)
    )


def numbers(gap, origin=1):
    return lambda cols: gap.join(str(col + origin) for col in cols)


def with_axes(cols):
    rows = (f"{at} {' '.join(row)}" for at, row in enumerate(cells(cols)))
    return "\n".join(["  " + " ".join(map(str, range(len(cols)))), *rows])


def chequered(cols):
    return "\n".join(
        "".join("♛" if at == col else "□■"[(at + row) % 2] for at in range(len(cols)))
        for row, col in enumerate(cols)
    )


ONE_BOARD = {
    "dots": grid("Q", "."),
    "tight": grid("Q", ".", ""),
    "dashes": grid("Q", "-", ""),
    "ones": grid("1", "0"),
    "tight ones": grid("1", "0", ""),
    "double spaced": grid("Q", "*", "\t", end="\n\n"),
    "bars": grid("Q", " ", "|", "|", "|"),
    "framed": grid("Q", " ", " | ", "| ", " |", rule=lambda n: "+---" * n + "+"),
    "box drawing": grid("♕", " ", " │ ", "│ ", " │", rule=lambda n: "├" + "───┼" * n),
    "boxes": grid("[Q]", "[ ]", ""),
    "underscores": grid("Q", "_"),
    "crosses": grid("X", "O"),
    "hashes": grid("#", "+"),
    "chinese": grid("后", "口", ""),
    "emoji": grid("👑", "⬜️", ""),
    "colours": grid("\x1b[31mQ\x1b[0m", "."),
    "axes": with_axes,
    "chequered": chequered,
    "row lists": lambda cols: "\n".join(map(str, cells(cols, 1, 0))),
    "row strings": lambda cols: "\n".join(map(str, cells(cols))),
    "row blanks": lambda cols: str(cells(cols, empty=" ")),
    "joined": pairs("{row},{col}"),
    "numbered": lambda cols: "1) " + numbers(" ")(cols),
    "truth values": lambda cols: "\n".join(map(str, cells(cols, True, False))),
    "numpy": lambda cols: (
        "[" + "\n ".join(f"[{' '.join(r)}]" for r in cells(cols, "1.", "0.")) + "]"
    ),
    "nested": lambda cols: str(cells(cols, 1, 0)),
    "leetcode": lambda cols: json.dumps(strings(cols)),
    "list": str,
    "tuple": lambda cols: str(tuple(cols)),
    "unused entry": lambda cols: str([0, *(col + 1 for col in cols)]),
    "from one": numbers(" "),
    "from zero": numbers(" ", 0),
    "digits": numbers(""),
    "points": numbers("."),
    "hyphens": numbers(" - "),
    "full width": lambda cols: "，".join(chr(0xFF11 + col) for col in cols),
    "dict": lambda cols: str(dict(enumerate(cols))),
    "pair lists": lambda cols: str([list(pair) for pair in enumerate(cols)]),
    "pairs": pairs("({row},{col})"),
    "pair a line": pairs("Queen at ({row}, {col})", "\n", 0),
    "sentences": pairs("Queen {row}: row {row}, column {col}", "\n"),
    "arrows": pairs("Queen {row} -> {col}", "\n"),
    "named": pairs("r{row}c{col}"),
    "chinese pairs": pairs("第{row}行第{col}列"),
    "chess": lambda cols: " ".join(f"{'abcdefgh'[c]}{len(cols) - r}" for r, c in enumerate(cols)),
}

ALL_AT_ONCE = {
    "leetcode": lambda boards: str([strings(cols) for cols in boards]),
    "pretty": lambda boards: pformat([strings(cols) for cols in boards], width=30),
    "lists": str,
    "indented": lambda boards: json.dumps(boards, indent=2),
    "grids": lambda boards: str([cells(cols, 1, 0) for cols in boards]),
    "pairs": lambda boards: str([list(enumerate(cols)) for cols in boards]),
}

LAYOUTS = {
    "plain": lambda texts: "\n".join(texts),
    "spaced": lambda texts: "\r\n\r\n".join(texts),
    "ruled": lambda texts: "".join(f"{text}\n--------\n" for text in texts),
    "labelled": lambda texts: (
        "Enter the value of N (4 to 12): "
        + "".join(f"Solution {at}:\n{text}\n" for at, text in enumerate(texts, 1))
        + f"Total solutions: {len(texts)}\nTime: 0.013 s\n"
    ),
    "chinese": lambda texts: (
        "请输入皇后个数："
        + "".join(f"第{at}种解法：{text}\n" for at, text in enumerate(texts, 1))
        + f"共有 {len(texts)} 种解法，耗时 3 毫秒\n"
    ),
}
