"""Each mistake is made by one edit of a right program, and must be named at its line."""

# The tables of programs read best with one case a line.
# ruff: noqa: E501

import pytest

from app.programs import examples, judging
from app.search.squares import bit
from tests.programs.hearing import judged, marked, said
from tests.programs.styles import STYLES

SAVING = """
def queens(n):
    cols, found = [], []
    def go(row):
        if row == n:
            found.append(cols[:])
            return
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
                cols.append(col)
                go(row + 1)
                cols.pop()
    go(0)
    return found
"""
PROGRAMS = {name: text for name, (_, text) in STYLES.items()} | {"saving": SAVING}

# The program, the mistake, and then pairs of a text and what replaces it.
EDITS = [
    ("list", "attacked", "abs(row - r) == abs(col - c)", "row - r == col - c", "d(col)", "d(col)  # here"),
    ("list", "attacked", "c == col or ", "", "d(col)", "d(col)  # here"),
    ("list", "attacked", "abs(row - r) == abs(col - c)", "row - r == 1 == abs(col - c)", "d(col)", "d(col)  # here"),
    ("list", "attacked", "(cols):", "(cols[:-1]):", "d(col)", "d(col)  # here"),
    ("list", "refused", "abs(row - r) == abs(col - c)", "row - r >= abs(col - c)", "n False", "n False  # here"),
    ("list", "refused", "    return True", "    return row == 0  # here"),
    ("list", "not_undone", "            cols.pop()\n", "", "d(col)", "d(col)  # here"),
    ("list", "attacked", "c == col or", "c > col or", "d(col)", "d(col)  # here"),
    ("list", "attacked", "return False", "pass", "d(col)", "d(col)  # here", "total += ", ""),
    ("never cleared", "attacked", "x[j] == x[k] or", "x[j] == x[k] - 1 or", "x[k] = i", "x[k] = i  # here"),
    ("never cleared", "attacked", "== k - j", "== k - 1", "x[k] = i", "x[k] = i  # here"),
    ("map of attacks", "untried", "col in range(n):", "col in range(n - 1):  # here"),
    ("sets in a comprehension", "late", "r == n:", "r > n:  # here"),
    ("tested on entry", "late", "x == n - 1:", "x == n:  # here"),
    ("flags", "attacked", " or right[r - c + n]", "", " = right[r - c + n]", "", "= True", "= True  # here"),
    ("list", "early", "row == n:", "row == n - 1:  # here"),
    ("list", "late", "row == n:", "row > n:  # here"),
    ("list", "untried", "range(n):", "range(1, n):  # here"),
    ("list", "untried", "range(n):", "range(n - 1):  # here"),
    ("list", "off_board", "range(n):", "range(n + 1):", "d(col)", "d(col)  # here"),
    ("list", "leaves", "cols.pop()", "cols.pop()\n            return total  # here"),
    ("list", "miscounted", "total +=", "total =", "(0))", "(0))  # here"),
    ("list", "miscounted", "return 1", "return 2", "(0))", "(0))  # here"),
    ("never cleared", "attacked", "abs(x[j] - x[k])", "x[j] - x[k]", "x[k] = i", "x[k] = i  # here"),
    ("never cleared", "early", "k == n:", "k == n - 1:  # here"),
    ("never cleared", "untried", "i in range(n):", "i in range(1, n):  # here"),
    ("iterative from 1", "attacked", "abs(x[j] - x[k])", "x[j] - x[k]"),
    ("grid by columns", "not_undone", "            board[i][col] = 0\n", "", "] = 1", "] = 1  # here"),
    ("grid by columns", "attacked", ", row + away", "", "] = 1", "] = 1  # here"),
    ("grid by columns", "early", "col == len(board):", "col == len(board) - 1:  # here"),
    ("grid by columns", "leaves", "col] = 0", "col] = 0\n            return False  # here"),
    ("leetcode", "not_undone", '                board[r][c] = "."\n', "", '= "Q"', '= "Q"  # here'),
    ("leetcode", "attacked", ', ("a", r + c)', "", '= "Q"', '= "Q"  # here'),
    ("leetcode", "overwritten", '["".join(row) for row in board])', "board)  # here"),
    ("flags", "attacked", " or left[r + c]", "", "= True", "= True  # here"),
    ("flags", "not_undone", "= right[r - c + n] = False", "= False", "= True", "= True  # here"),
    ("flags", "early", "r == n:", "r == n - 1:  # here"),
    ("flags", "miscounted", "total += 1", "total = 1", "print(total)", "print(total)  # here"),
    ("bitmasks", "attacked", "cols | left | right", "cols | left", ">> 1)", ">> 1)  # here"),
    ("generator", "attacked", "abs(old - pos)", "old - pos"),
    ("pairs from argv", "attacked", "abs(c - col)", "c - col", "]], n)", "]], n)  # here"),
    ("map of attacks", "wiped", "+= by", "= max(by, 0)"),
    ("whole boards", "taken", " == len({c - r for r, c in enumerate(order)})", "", "+= 1", "+= 1  # here"),
    ("tested on entry", "attacked", " or x - y in downs", "", "downs.remove", "downs.discard"),
    ("saving", "overwritten", "cols[:])", "cols)  # here"),
    ("saving", "repeated", "    go(0)", "    go(0)\n    go(0)", "d(col)", "d(col)  # here"),
]  # fmt: skip


def edited(name, *edits):
    text = PROGRAMS[name]
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: f"{edit[0]}: {edit[1]}")
def test_the_first_wrong_move_is_named(edit, monkeypatch):
    if "pass" in edit:  # a search with no test at all takes N to the N steps
        monkeypatch.setattr(judging, "SIZES", (4, 5))
    name, kind, *edits = edit
    text = edited(name, *edits)
    report, run = judged(text)
    assert (report.verdict, report.say[0].keys) == ("wrong", [f"mistake.{kind}"]), said(report.say)
    assert report.line == marked(text) if "# here" in text else report.line
    assert report.watched == report.n
    (frame,) = run.frames("steps", report.step, 0, True)
    assert frame["scene"]["tone"] == "bad"
    assert "moves" in frame["raises"]


def test_an_attacked_queen_is_explained_on_the_board_in_the_programs_own_numbers():
    report, run = judged(edited("list", "abs(row - r) == abs(col - c)", "row - r == col - c"))
    assert said(report.say) == (
        "Line 16 places a queen that is attacked. "
        "Row 2, column 1 is on the anti-diagonal of the queen in row 1, column 2. "
        "ok(2, 1) returned True. "
        "Your test refuses other attacks, but never one along this diagonal."
    )
    assert said(report.notes) == "N = 4: gives 7, should be 2 N = 5, 6, 7, 8 also fail"
    assert (report.n, report.origin, sorted(report.lines)) == (4, 0, [8, 15])
    scene = run.frames("steps", report.step, 0, False)[0]["scene"]
    assert list(scene["queens"]) == [(1, 1), (3, 2), (2, 3)]
    assert scene["lines"] == [((3, 2), (2, 3))]


def test_the_smallest_failing_n_is_opened():
    report, _ = judged(edited("list", "range(n):", "range(min(n, 5)):  # here"))
    assert (report.verdict, report.n, report.watched, report.line) == ("wrong", 6, 6, 14)


def test_a_queen_that_is_not_undone_is_drawn_with_the_next_in_her_row():
    report, run = judged(edited("leetcode", '                board[r][c] = "."\n', ""))
    rows = [row for _, row in run.frames("steps", report.steps, 0, False)[0]["scene"]["queens"]]
    assert len(rows) > len(set(rows))


def test_the_queen_that_is_left_is_lit_where_the_grid_has_her():
    report, run = judged(edited("grid by columns", "            board[i][col] = 0\n", ""))
    scene = run.frames("steps", report.step, 0, False)[0]["scene"]
    assert (list(scene["queens"]), scene.get("ghost")) == ([(1, 1), (2, 3)], None)
    assert int(scene["lit"], 16) == bit(4, 2, 3)
    assert "the safe square in row 1, column 2 is later refused" in said(report.say)


def test_a_queen_off_the_board_is_drawn_there():
    report, run = judged(edited("list", "range(n):", "range(n + 1):"))
    assert run.frames("steps", report.step, 0, False)[0]["scene"]["queens"][-1][0] == 5


def test_turning_the_reading_turns_the_explanation():
    text = edited("list", "abs(row - r) == abs(col - c)", "row - r == col - c")
    turned = judged(text)[0].reading.replace("rows", "columns")
    report, _ = judged(text, reading=turned)
    assert (report.reading, report.by_rows, report.line) == (turned, False, 16)
    assert "Row 1, column 2 is on the anti-diagonal" in said(report.say)


def test_one_solution_is_wrong_only_if_all_are_demanded():
    text = PROGRAMS["grid by columns"]
    assert judged(text, finds="first")[0].verdict == "right"
    report, _ = judged(text, finds="all")
    assert (report.verdict, report.say[0].keys) == ("wrong", ["mistake.leaves"])


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("missing_diagonal", "attacked"),
        ("no_undo", "not_undone"),
        ("base_case", "early"),
        ("uncopied_list", "overwritten"),
        ("early_return", "leaves"),
    ],
)
def test_each_classic_mistake_among_the_examples_is_found(name, kind):
    report, _ = judged(examples.source(name))
    assert (report.verdict, report.n, report.say[0].keys) == ("wrong", 4, [f"mistake.{kind}"])
