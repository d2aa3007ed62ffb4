"""Beginners' slips, and programs whose wrong move is easily misread. What is said must be true."""

import textwrap

import pytest

from app.programs import judging
from tests.programs.hearing import judged, marked, said

GRID = """
n = int(input())
board = [[0] * n for _ in range(n)]
def safe(r, c):
    for i in range(r):
        for j in range(n):
            if board[i][j] and (j == c or abs(j - c) == r - i):
                return False
    return True
def solve(r):
    if r == n:
        return True
    for c in range(n):
        if safe(r, c):
            board[r][c] = 1
            if solve(r + 1):
                return True
            board[r][c] = 0
    return False
print(board if solve(0) else "No solution")
"""
STORED_FIRST = """
n = int(input())
queens = [0] * n
def check(k):
    for i in range(k):
        if queens[i] == queens[k] or abs(queens[i] - queens[k]) == k - i:
            return False
    return True
def put(k):
    if k == n:
        print(queens)
        return
    for i in range(n):
        queens[k] = i
        if check(k):
            put(k + 1)
put(0)
"""
SETS = """
n = int(input())
cols = set()
ups, downs = set(), set()
def queens(r, count):
    if r == n:
        count += 1
        return count
    for c in range(n):
        if not (c in cols or r + c in ups or r - c in downs):
            cols.add(c), ups.add(r + c), downs.add(r - c)
            count = queens(r + 1, count)
            cols.discard(c), ups.discard(r + c), downs.discard(r - c)
    return count
print(queens(0, 0) or 0)
"""
GENERATOR = """
def queens(n, cols=()):
    if len(cols) == n:
        yield cols
    for c in range(n):
        if all(c != q and abs(c - q) != len(cols) - r for r, q in enumerate(cols)):
            yield from queens(n, cols + (c,))
print(len(list(queens(int(input())))))
"""
FROM_ONE = """
n = int(input())
q, total = {}, 0
def dfs(i):
    global total
    if i > n:
        total += 1
    for j in range(1, n + 1):
        if all(q[r] != j and abs(q[r] - j) != i - r for r in range(1, i)):
            q[i] = j
            dfs(i + 1)
dfs(1)
print(f"{n}皇后问题一共有{total}种方案，用时0.01秒")
"""
WHOLE_BOARDS = """
from itertools import permutations
n, found = int(input()), []
for queens in permutations(range(n)):
    if all(abs(queens[i] - queens[j]) != j - i for j in range(n) for i in range(j)):
        found.append(queens)
print(len(found), "solutions")
for queens in found:
    print(queens)
"""
QUEUE = """
n, todo, count = int(input()), [[]], 0
while todo:
    queens = todo.pop(0)
    count += len(queens) == n
    for c in range(n):
        if all(c != q and abs(c - q) != len(queens) - r for r, q in enumerate(queens)):
            todo.append(queens + [c])
print(count)
"""
FIRST_QUEEN_OUTSIDE = """
n = int(input())
def queens(r, cols, ups, downs):
    total = r == n
    for c in range(n):
        if not (c in cols or r + c in ups or r - c in downs):
            total += queens(r + 1, cols | {c}, ups | {r + c}, downs | {r - c})
    return total
total = 0
for c in range(n):
    total += queens(1, {c}, {c}, {-c})
print(total)
"""
RIGHT = [GRID, STORED_FIRST, SETS, GENERATOR, FROM_ONE, WHOLE_BOARDS, QUEUE, FIRST_QUEEN_OUTSIDE]

# The program, words of its explanation, and then pairs of a text and what replaces it.
# ruff: noqa: E501
SLIPS = {
    "rows that are one list": (GRID, "every row of board the same list", " for _ in range(n)]", "] * n  # here"),
    "two names for one set": (SETS, "ups and downs two names", "ups, downs = set(), set()", "ups = downs = set()  # here"),
    "a test that returns nothing": (STORED_FIRST, "never reached. check(0) returned None", "    return True\n", "", "put(k + 1)", "put(k + 1)  # here"),
    "the second of two tests": (GRID, "free(0) returned None", "def solve", "def free(c):\n    pass  # here\ndef solve", "if safe(r, c):", "if safe(r, c) and free(c):"),
    "a search that is never called": (FROM_ONE, "never calls dfs", "def dfs(i):", "def dfs(i):  # here", "dfs(1)", "    dfs(1)"),
    "a silent program that refuses everything": (STORED_FIRST, "never reached", "return True", "return False", "put(k + 1)", "put(k + 1)  # here", "n = int", "# N queens\nn = int", "queens[k] = i\n        if check(k):", "if check(k):\n            queens[k] = i"),
    "a queen tested against herself": (STORED_FIRST, "check(0) returned False", "range(k)", "range(k + 1)", "put(k + 1)", "put(k + 1)  # here"),
    "the same row again": (GRID, "with the same r", "solve(r + 1):", "solve(r):  # here", "range(r)", "range(n)", "== r - i", "== abs(r - i) or i == r"),
    "an ignored answer": (GRID, "lets it go", "if solve(r + 1):\n                return True", "solve(r + 1)  # here"),
    "a dropped generator": (GENERATOR, "is a generator", "yield from ", "", "(c,))", "(c,))  # here"),
    "a count in a parameter": (SETS, "each call has a count of its own", "return count", "return", "count = q", "q", "or 0)", "or 0)  # here"),
    "N left as text": (GENERATOR, "Line 1 keeps what input() gives in size", "def q", "size = input()\ndef q", "int(input())", "size", "range(n):", "range(n):  # here"),
    "no return in the base case": (STORED_FIRST, "Nothing stops the search before the loop in line 11", "        return\n", "", "[k] = i", "[k] = i  # here"),
    "another board printed": (STORED_FIRST, "does not print its board", "print(queens)", "print([[0] * n] * n)  # here"),
    "every queen in one column": (GRID, "in the same column", "j == c or ", "", "] = 1", "] = 1  # here"),
    "a stored queen refused": (STORED_FIRST, "refuses a safe square", "[i] == q", "[i] >= q", "False", "False  # here"),
    "a stored queen off the board": (STORED_FIRST, "no row 2, column 4", "range(n)", "range(n + 1)", "[k] = i", "[k] = i  # here", "print(queens)", "found.append(k)", "put(0)", "found = []\nput(0)\nprint(len(found))"),
    "a dict that counts from 1": (FROM_ONE, "attacks row 2, column 4", "range(1, n + 1):", "range(1, n):  # here"),
    "a solution that fails its test": (WHOLE_BOARDS, "does not take it as one", "range(j)):", "range(j + 1)):  # here"),
}  # fmt: skip


@pytest.fixture(autouse=True)
def small_boards(monkeypatch):
    monkeypatch.setattr(judging, "SIZES", (4, 5))


def edited(text, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("text", RIGHT, ids=range(len(RIGHT)))
def test_each_program_is_right_before_it_is_edited(text):
    report, _ = judged(text)
    assert report.verdict == "right", said(report.say)
    assert "no search" not in said(report.say)


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_named_at_its_line(slip):
    text, words, *edits = SLIPS[slip]
    text = edited(text, *edits)
    report, run = judged(text)
    assert words in said(report.say)
    assert (report.verdict, report.n, report.line) == ("wrong", 4, marked(text))
    assert run.frames("steps", report.step, 0, True)


def test_shared_rows_are_not_blamed_if_each_is_replaced_whole():
    rows = "board[r] = [int(j == c) for j in range(n)]"
    edits = " for _ in range(n)]", "] * n", "board[r][c] = 1", rows, "board[r][c] = 0", "pass"
    report, _ = judged(edited(GRID, *edits, "abs(j - c)", "j - c"))
    assert report.say[0].keys == ["mistake.attacked"]


@pytest.mark.parametrize(
    "text",
    [
        edited(QUEUE, "range(n)", "range(n - 1)"),
        edited(FIRST_QUEEN_OUTSIDE, "total += queens(1", "total = queens(1"),
    ],
    ids=["a queue", "a first queen outside the recursion"],
)
def test_no_move_is_blamed_on_a_board_that_is_not_the_programs(text):
    report, _ = judged(text)
    assert (report.verdict, report.line) == ("wrong", None), said(report.say)


def test_a_last_queen_who_is_accepted_and_never_stored_is_not_called_refused():
    last = (
        "if r == n - 1:\n                count += 1\n                continue\n            cols.add"
    )
    report, _ = judged(edited(SETS, "cols.add", last, "count = q", "q"))
    assert report.verdict == "wrong"
    assert "refuses" not in said(report.say)


def test_five_queens_on_a_board_of_eight_are_no_solution_for_five():
    greedy = """
        queens = []
        for row in range(8):
            for col in range(8):
                if all(c != col and abs(c - col) != row - r for r, c in enumerate(queens)):
                    queens.append(col)
                    break
            else:
                break
        print(queens)
    """
    assert judged(greedy)[0].verdict != "right"
    assert judged(greedy.replace("8", "5"))[0].verdict == "right"


def test_one_solved_size_does_not_speak_for_an_unsolved_one():
    table = "for n in (4, 5):\n    print(f'N = {n}:', next(queens(n), None))"
    text = GENERATOR.rpartition("print")[0] + table
    assert judged(text)[0].verdict == "right"
    assert judged(edited(text, "range(n)", "range(n if cols else 1)"))[0].verdict == "unknown"


def test_a_comprehension_is_not_quoted_as_a_test():
    own = "def clash(a, b, gap):\n    return a == b or a - b == gap\n"
    test = "c != q and abs(c - q) != len(cols) - r", "not clash(c, q, len(cols) - r)"
    report, _ = judged(own + edited(GENERATOR, *test))
    assert report.say[0].keys == ["mistake.attacked"]
    assert "genexpr" not in said(report.say)


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("f'N = {n}: {count} solutions'", "right"),
        ("f'N = {n}: {total} solutions'", "wrong"),
        ("f'N = {n}: {total + 15} partial solutions, {count} complete'", "right"),
        ("f'{count} solutions\\nwere found for N = {n}'", "unknown"),
    ],
)
def test_a_count_among_several_sizes_is_wrong_only_on_the_line_of_its_size(line, verdict):
    table = f"""
        total = 0
        for n in range(4, 8):
            count = len(list(queens(n)))
            total += count
            print({line})
    """
    report, _ = judged(GENERATOR.rpartition("print")[0] + textwrap.dedent(table))
    assert report.verdict == verdict, said(report.say)


def test_a_program_that_may_be_about_queens_is_told_how_to_say_so():
    text = edited(QUEUE, "queens", "cols", "range(n)", "range(n - 1)")
    report, _ = judged(text)
    assert (report.say[0].keys, report.is_other) == (["verdict.maybe"], False)
    assert judged("# Queens" + text)[0].verdict == "wrong"


def test_a_program_that_only_mentions_queens_is_told_what_it_lacks():
    report, _ = judged(
        "# N queens" + edited(FROM_ONE, " and abs(q[r] - j) != i - r", "", "皇后", "")
    )
    assert (report.verdict, report.say[1].keys) == ("unknown", ["verdict.no_diagonals"])


@pytest.mark.parametrize("ending", ["print(down(3))", "print(dwon(3))"])
def test_a_program_with_no_sign_of_queens_is_shown_no_verdict(ending):
    report, _ = judged(f"def down(k):\n    return k and down(k - 1)\n{ending}")
    assert (report.verdict, report.is_other) == ("unknown", True)
