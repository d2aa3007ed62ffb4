"""How N is given, and the programs that must not be called right or wrong by mistake."""

# The tables of programs read best with one case a line.
# ruff: noqa: E501

import pytest

from app.programs import examples
from tests.programs.hearing import judged, marked, said
from tests.programs.styles import STYLES

COUNTING = STYLES["list"][1]
SEARCH = """
def place(n, cols=()):
    if len(cols) == n:
        return [list(cols)]
    found = []
    for col in range(n):
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            found += place(n, (*cols, col))
    return found
"""
FAULTY = SEARCH.replace("abs(c - col)", "c - col")

GIVEN = {
    "a prompt": ("input", "print(len(place(int(input('N, at least 4: ')))))"),
    "all of the input": ("input", "print(len(place(int(open(0).read()))))"),
    "bytes": ("input", "import sys\nprint(len(place(int(sys.stdin.buffer.readline()))))"),
    "again and again": ("input", "while (n := int(input())):\n    print(len(place(n)))"),
    "a file as input": ("input", "import sys\nsys.stdin = open('input.txt')\nprint(len(place(int(input()))))"),
    "a pause": ("input", "for it in place(int(input())):\n    print(it)\n    input('Enter')"),
    "a thread": ("input", "import threading\nthreading.Thread(target=lambda: print(place(int(input())))).start()"),
    "cases": ("cases", "t = int(input())\nwhile t:\n    t -= 1\n    print(len(place(int(input()))))"),
    "argv": ("argv", "import sys\nprint(place(int(sys.argv[1])))"),
    "an option": ("argv", "import argparse\np = argparse.ArgumentParser()\np.add_argument('--size', type=int)\nprint(place(p.parse_args().size))"),
    "nothing calls it": ("place(N)", ""),
    "a method": ("Solution().totalNQueens(N)", "class Solution:\n    def totalNQueens(self, n: int) -> int:\n        return len(place(n))"),
    "only a self-test": ("place(N)", "assert len(place(1)) == 1"),
    "rewrapped output": ("input", "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf8')\nprint(place(int(input())))"),
}  # fmt: skip


@pytest.mark.parametrize("way", GIVEN)
def test_n_reaches_the_program_as_it_asks(way):
    entry, ending = GIVEN[way]
    report, _ = judged(SEARCH + ending)
    assert (report.verdict, report.n, report.entry) == ("right", 8, entry), said(report.say)
    report, _ = judged(FAULTY + ending)
    assert (report.verdict, report.n, report.entry) == ("wrong", 4, entry), said(report.say)


@pytest.mark.parametrize(
    "ending", ["n = 6\nprint(len(place(n)))", "print(len(place(6)))", "print(*place(6), sep='\\n')"]
)
def test_a_written_n_is_judged_as_written(ending):
    for text, verdict in ((SEARCH, "right"), (FAULTY, "wrong")):
        report, _ = judged(text + ending, only=8)
        assert (report.verdict, report.n, report.watched) == (verdict, 6, 6), said(report.say)


def test_the_student_can_correct_how_n_is_given():
    text = SEARCH + "print(len(place(5)))"
    assert "place(N)" in [entry.id for entry in judged(text)[0].entries]
    report, _ = judged(text, entry="place(N)")
    assert (report.verdict, report.n, report.entry, report.finds) == ("right", 8, "place(N)", "all")
    assert judged(text, entry="gone(N)")[0].entry == "written"


def test_one_n_alone_can_be_judged():
    report, _ = judged(COUNTING, only=6, watch=None)
    assert (report.verdict, report.n, report.drawn) == ("right", 6, 4)


@pytest.mark.parametrize("ends", ["\r\n", "\r"])
def test_line_ends_and_a_byte_order_mark_change_nothing(ends):
    report, _ = judged("\ufeff" + FAULTY.lstrip().replace("\n", ends))
    assert (report.verdict, report.line) == ("wrong", judged(FAULTY)[0].line)


@pytest.mark.parametrize(
    "text",
    [
        "print([1, 0, 0, 2, 10, 4, 40, 92][int(input()) - 1])",
        "n = 6\nqueens = []\nfor c in (*range(1, n, 2), *range(0, n, 2)):\n    queens.append(c)\nprint(queens)",
    ],
)
def test_a_right_answer_without_a_search_is_said_to_be_one(text):
    report, _ = judged(text)
    assert (report.verdict, report.say[-1].keys) == ("right", ["verdict.no_search"])


NOT_QUEENS = {
    "orders of N": """
        # Like N-Queens, but with less to test.
        n = int(input())
        def arrange(order):
            if len(order) == n:
                print(order)
            for item in range(n):
                if item not in order:
                    arrange(order + [item])
        arrange([])
    """,
    "neighbours apart": """
        n = int(input())
        def arrange(order):
            if len(order) == n:
                return 1
            free = [it for it in range(n) if it not in order]
            return sum(arrange(order + [it]) for it in free if not order or abs(order[-1] - it) != 1)
        print(arrange([]))
    """,
    "a ring of primes": """
        n, primes = int(input()), {2, 3, 5, 7, 11, 13}
        def extend(ring):
            if len(ring) == n:
                print(ring)
            for item in range(1, n + 1):
                if item not in ring and (not ring or ring[-1] + item in primes):
                    extend(ring + [item])
        extend([])
    """,
    "a sum that is 92": "print(sum([40, 52]))",
    "a count that is 2": "n = 4\nprint(n // 2)",
    "half of N": "print(int(input()) // 2)",
    "fibonacci": "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)",
    "a crash": "print(1 / 0)",
    **{it: examples.source(it) for it, group in examples.EXAMPLES.items() if group == "other"},
}


@pytest.mark.parametrize("name", NOT_QUEENS)
def test_a_program_that_is_not_about_queens_gets_no_verdict_and_no_board(name):
    report, run = judged(NOT_QUEENS[name])
    assert (report.verdict, report.reading, report.drawn, run.n) == ("unknown", None, None, 0)


DOUBTFUL = {
    "prints nothing": SEARCH + "queens = place(int(input()))",
    "prints a picture that is no board": SEARCH + "for queens in place(int(input())):\n    print(hex(hash(tuple(queens))))",
    "reads more than N": SEARCH + "n, queens = map(int, input().split())",
    "reads the first queen, not N": SEARCH + "queen = int(input())\nprint(len(place(8, (queen - 1,))))",
    "ignores N": SEARCH + "n = int(input())\nprint(place(4))",
    "needs a library": SEARCH + "import queens_toolkit",
    "needs a file": SEARCH + "queens = open('/no/such/queens.txt')",
    "is Python 2": SEARCH + "print len(place(8))",
    "uses Python 2's names": SEARCH + "queens = place(int(raw_input()))",
    "solves in silence": SEARCH + "queens = place(int(input()))\nif not queens:\n    print('none')",
    "is C++": "#include <cstdio>\nint main() { puts(\"92\"); }",
    "is empty": " \n",
    "is too long": "x = 1\n" * 20_000,
    "nests too deeply": "-" * 50_000 + "1",
    "throws dice": "import random\nn = int(input())\nqueens = list(range(n))\nrandom.shuffle(queens)\nprint(queens)",
    "deals cards": "queen = 12\nprint(int(input()) + queen)",
    "mirrors one solution": SEARCH + "queens = place(int(input()))[0]\nprint(queens, queens[::-1], sep='\\n')",
    "prints maps until it is stopped": "def queens(n):\n    print([[1] * n] + [[1] + [0] * (n - 1)] * (n - 1))\n    queens(n)\nqueens(int(input()))",
    "calls nothing": "def solve(board, row):\n    return 'queens'",
}  # fmt: skip


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_has_an_innocent_explanation_is_unknown(name):
    report, _ = judged(DOUBTFUL[name])
    assert report.verdict == "unknown", said(report.say)
    assert "about queens" not in said(report.say)


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("if row == n:", "if row == n  # here", "syntax.colon"),
        ("if row == n:", "if row == n：  # here", "syntax.full_width"),
        ("dfs(row + 1)", "dfs（row + 1）  # here", "syntax.full_width"),
        ("cols = []", "cols = 【】  # here", "syntax.full_width"),
        ("print(dfs(0))", "print(“n”, dfs(0))  # here", "syntax.full_width"),
        ("    total = 0", "    total\u3000= 0  # here", "syntax.wide_space"),
        ("    total = 0", "    total\u00a0= 0  # here", "syntax.invisible"),
        ("print(dfs(0))", "print(dfs(0)  # here", "syntax.unclosed"),
        ("    total = 0", "     total = 0  # here", "syntax.indent"),
        ("if row == n:", "if row = n:  # here", "syntax.equals"),
        ("    return total", "return total  # here", "syntax.outside"),
    ],
)
def test_a_syntax_error_is_named_at_its_line(old, new, key):
    text = COUNTING.replace(old, new)
    report, run = judged(text)
    assert (report.verdict, report.line, report.say[0].keys) == ("wrong", marked(text), [key])
    assert (report.steps, run) == (0, None)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("cols.pop()", "colls.pop()  # here", "colls, which has not been defined. There is a similar name: cols."),
        ("cols.append(col)", "cols[row] = col  # here", "a place that the list does not have"),
        ("    total = 0\n    for col in range(n):", "    for col in range(n or total):\n        total += 0  # here", "reads total before"),
    ],
)  # fmt: skip
def test_an_exception_is_named_at_its_line_and_the_run_ends_there(old, new, words):
    text = COUNTING.replace(old, new)
    report, run = judged(text)
    assert (report.verdict, report.n, report.line) == ("wrong", 4, marked(text))
    assert words in said(report.say)
    error, done = run.frames("steps", report.step, 5, True)
    assert (error["program"].state.line, done["type"]) == (marked(text), "done")
    assert error["program"].state.stack[-1].label.startswith("dfs(")


def test_a_greedy_program_is_wrong_even_if_it_prints_its_board_before_and_after():
    report, _ = judged("""
        n, queens = 6, []
        def show(label):
            print(label)
            for row in range(n):
                print(*[int((row, col) in queens) for col in range(n)])
        show("Before")
        for row in range(n):
            for col in range(n):
                if all(r != row and c != col and row - r != abs(col - c) for r, c in queens):
                    queens.append((row, col))
        show("After")
    """)
    assert (report.verdict, report.n, report.drawn) == ("wrong", 6, 0)


def test_another_number_with_the_name_of_a_size_is_not_taken_for_n():
    report, _ = judged(SEARCH + "num = 5\nprint(len(place(8)))")
    assert (report.verdict, report.n) == ("right", 8)


def test_generators_within_a_returned_list_are_read():
    text = "def queens(n):\n    return [('.' * c + 'Q' + '.' * (n - c - 1) for c in it) for it in place(n)]"
    assert judged(SEARCH + text)[0].verdict == "right"


@pytest.mark.parametrize("size", ["n = 8", "pass"])
def test_seven_queens_of_eight_are_not_taken_for_a_solution_of_seven(size):
    text = """
        SIZE
        def place_queens(cols):
            if len(cols) == N - 1:
                print(cols)
                return True
            for col in range(N):
                if all(abs(c - col) not in (0, len(cols) - r) for r, c in enumerate(cols)):
                    if place_queens(cols + [col]):
                        return True
        place_queens([])
    """
    report, _ = judged(text.replace("SIZE", size).replace("N", "8" if size == "pass" else "n"))
    assert (report.verdict, report.n, report.line) == ("wrong", 8, 3), said(report.say)
    report, _ = judged(text.replace("SIZE", "n = int(input())").replace("N", "n"), only=8)
    assert (report.verdict, report.n, report.line) == ("wrong", 8, 3), said(report.say)


def test_a_grid_printed_without_its_first_column_is_no_smaller_solution():
    ending = (
        "queens = place(8)[0]\nfor c in queens:\n    print(*[int(c == at) for at in range(1, 8)])"
    )
    assert judged(SEARCH + ending)[0].verdict != "right"


@pytest.mark.parametrize(
    "text",
    [
        # It counts from 1, so only 9 is written in it.
        """
        at = [0] * 9
        def queens(row):
            if row >= 9:
                return 1
            total = 0
            for at[row] in range(1, 9):
                if all(abs(at[r] - at[row]) not in (0, row - r) for r in range(1, row)):
                    total += queens(row + 1)
            return total
        print(queens(1))
        """,
        # Without its first row and column, its board solves N = 7.
        """
        def count(queens):
            free = [(len(queens), c) for c in range(8)]
            safe = [it for it in free if all(abs(it[1] - c) not in (0, it[0] - r) for r, c in queens)]
            return 1 if len(queens) == 8 else sum(count([*queens, it]) for it in safe)
        print(count([]))
        """,
    ],
)
def test_a_written_n_is_not_read_one_off(text):
    report, _ = judged(text)
    assert (report.verdict, report.n, report.drawn) == ("right", 8, 92), said(report.say)


def test_a_search_that_shares_one_board_and_so_prints_nothing_is_wrong():
    report, _ = judged("""
        n, rows = 4, [0]  # the rows that wait for their queens
        board = [0] * n
        for row in rows:
            if row == n:
                print(board)
            for col in range(n * (row < n)):
                if all(abs(board[r] - col) not in (0, row - r) for r in range(row)):
                    board[row] = col
                    rows.append(row + 1)
        queens = board
    """)
    assert (report.verdict, report.n, report.drawn) == ("wrong", 4, 0), said(report.say)


@pytest.mark.parametrize("row", ["n, COUNT", "f'N = {n}: {COUNT} solutions'"])
def test_a_table_of_sizes_is_right_only_if_every_row_is(row):
    text = SEARCH + f"for n in range(1, 9):  # queens\n    print({row})"
    report, _ = judged(text.replace("COUNT", "len(place(n))"))
    assert (report.verdict, report.n) == ("right", 8)
    assert "only" not in said(report.say)
    for spoilt in (5, 8):
        report, _ = judged(text.replace("COUNT", f"len(place(n)) + (n == {spoilt})"))
        assert report.verdict != "right", said(report.say)


RANKED = """
queens = place(8)
for _ in range(int(input())):
    print("".join(str(col + 1) for col in queens[int(input()) - 1]))
"""


def test_solutions_of_eight_queens_are_asked_for_by_number():
    report, _ = judged(SEARCH + RANKED)
    assert (report.verdict, report.n, report.entry) == ("right", 8, "ranks"), said(report.say)
    assert "order was not checked" in said(report.say)
    report, _ = judged(FAULTY + RANKED)
    assert (report.verdict, report.n) == ("wrong", 8), said(report.say)


def test_numbers_that_mean_something_else_make_no_program_wrong():
    by_first_queen = """
    def complete(cols):
        if len(cols) == 8:
            return cols
        for col in range(8):
            if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
                if queens := complete([*cols, col]):
                    return queens
    for _ in range(int(input())):
        print(complete([(int(input()) - 1) % 8]))
    """
    assert judged(by_first_queen)[0].verdict == "unknown"


def test_a_search_over_every_square_is_explained_in_its_own_rows_and_columns():
    text = """
    n = int(input())
    board = [[0] * n for _ in range(n)]
    def is_safe(row, col):
        queens = [(r, c) for r in range(n) for c in range(n) if board[r][c]]
        return all(r != row and abs(r - row) != abs(c - col) for r, c in queens)
    def put(count):
        if count == n:
            return True
        for i in range(n):
            for j in range(n):
                if is_safe(i, j):
                    board[i][j] = 1  # here
                    if put(count + 1):
                        return True
                    board[i][j] = 0
        return False
    put(0)
    for line in board:
        print("".join(map(str, line)), " ")
    """
    report, _ = judged(text)
    assert (report.verdict, report.line) == ("wrong", marked(text)), said(report.say)
    assert "Row 1, column 0 is in the same column" in said(report.say)
