"""Boards that are read only if they can be nothing else, and what is said beside them."""

import pytest

from app.outputs import Output, judge
from tests.outputs.printing import one_diagonal, solutions


def verdict_on(text, n=4):
    return judge([Output(n, text)])


def blank_grids(boards, width, trimmed=False):
    n = len(boards[0])
    rows = ([f"{'Q' * (at == col):^{width}}" for at in range(n)] for cols in boards for col in cols)
    lines = ["".join(row).rstrip() if trimmed else "".join(row) for row in rows]
    return "\n".join(line + "\n" * (at % n == 0) for at, line in enumerate(lines, 1))


@pytest.mark.parametrize("trimmed", [False, True])
@pytest.mark.parametrize("width", [1, 2, 3])
def test_a_grid_of_queens_and_blanks_is_read(width, trimmed):
    for given in (6, None):
        verdict = verdict_on(blank_grids(solutions(6), width, trimmed), given)
        assert (verdict.verdict, verdict.n, verdict.finds) == ("right", 6, "all")
    assert verdict_on(blank_grids(one_diagonal(4), width, trimmed)).reason == "clash"


def test_blanks_are_no_grid_unless_the_queens_show_every_column():
    assert verdict_on("Q\n  Q\nQ\n  Q\n").verdict == "unknown"


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("between", "ending"), [("", ""), ("\n", ""), ("", "10\n")])
def test_one_number_a_line_is_read(first, between, ending):
    boards = ["".join(f"{col + first}\n" for col in cols) for cols in solutions(5)]
    verdict = verdict_on(between.join(boards) + ending, 5)
    assert (verdict.verdict, verdict.finds) == ("right", "all")
    assert verdict_on(boards[0], 5).finds == "first"


def test_a_column_of_numbers_that_may_be_a_log_is_not_read():
    placed = "0 2 3 1 1 3 0 2 2 0 3 1 3 0 2 1"
    assert verdict_on(placed.replace(" ", "\n")).verdict == "unknown"
    assert verdict_on("1\n3\n0\n2\n\n0\n1\n2\n3\n").verdict == "unknown"


BOTH = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n"
LOG = "trying\n[0]\ntrying\n[0, 2]\ntrying\n[0, 2, 4, 1]\n"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (BOTH + "Total solutions: 24", "wrong"),
        (BOTH + "total 256", "unknown"),
        (BOTH + "There are 24 possible arrangements", "right"),
        (BOTH + "No solution exists", "unknown"),
        (BOTH + "无解", "unknown"),
        (BOTH + "No more solutions", "right"),
        (BOTH + "False", "right"),
        ("No solution for N = 2 or 3\n" + BOTH, "right"),
        ("[1, 3, 0, 2]\ncount: 1", "unknown"),
        ("[1, 3, 0, 2]\n1", "right"),
        (LOG + "[2, 4, 1, 3]\n[3, 1, 4, 2]\n", "unknown"),
        ("4皇后问题一共有0种方案，用时0.01秒", "wrong"),
        ("搜索了17个状态，找到2个解，程序结束", "right"),
        ("尝试次数如下，共9个，\n[1, 3, 0, 2]", "right"),
    ],
)
def test_what_is_said_beside_the_boards_counts(text, verdict):
    assert verdict_on(text).verdict == verdict


def test_a_running_count_passes_n():
    assert verdict_on("\n".join(map(str, range(1, 11))), 5).verdict == "right"


@pytest.mark.parametrize("write", [str, lambda grids: "\n\n".join(map("\n".join, grids))])
def test_all_the_solutions_are_not_right_among_boards_with_a_row_too_long(write):
    boards = [*solutions(4), *[[0, 4, 1, 3], [1, 4, 0, 3], [2, 4, 1, 3], [3, 1, 4, 0]] * 2]
    grids = [["." * col + "Q" + "." * (3 - col) for col in cols] for cols in boards]
    assert verdict_on(write(grids[:2])).verdict == "right"
    assert verdict_on(write(grids)).verdict != "right"


@pytest.mark.parametrize("label", ["{:<2}", "{:>3}: ", "{}|"])
def test_a_grid_of_blanks_may_have_its_rows_numbered(label):
    def written(boards):
        rows = (enumerate(cols, 1) for cols in boards)
        lines = ("".join(f"{label.format(r)}{'  ' * c}Q\n" for r, c in each) for each in rows)
        return "".join(f"Solution\n  0 1 2 3\n{grid}" for grid in lines)

    verdict = verdict_on(written(solutions(4)))
    assert (verdict.verdict, verdict.finds) == ("right", "all")
    assert verdict_on(written(one_diagonal(4))).reason == "clash"


@pytest.mark.parametrize("n", [4, 5, 6, 7, 8])
@pytest.mark.parametrize("end", ["", ",", ",."])
def test_dashed_squares_may_have_only_commas_between_them(n, end):
    lines = (",".join(f"{r}-{c}" for r, c in enumerate(cols)) + end for cols in solutions(n))
    verdict = verdict_on("\n".join(lines), n)
    assert (verdict.verdict, verdict.finds) == ("right", "all")
