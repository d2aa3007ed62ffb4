"""Outputs that invite a false verdict, one for each kind."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.api.outputs import requests
from app.outputs import Output, judge
from app.translations import LANGUAGES, sentence
from tests.harness import ROOT
from tests.outputs.printing import ONE_BOARD, one_diagonal, solutions

GRID = ONE_BOARD["dots"]
SIZES = range(4, 9)


def lines(items):
    return "".join(f"{item}\n" for item in items)


def outcome(*outputs, finds=None):
    """The verdict with what was found, or with its reason. Its sentences must be complete."""
    verdict = judge(outputs, finds)
    for lang in LANGUAGES:
        assert all(sentence(lang, key, **verdict.say.values) for key in verdict.say.keys)
    return f"{verdict.verdict} {verdict.reason or verdict.finds} {verdict.n}"


def across(write, finds=None):
    return outcome(*(Output(n, write(n, solutions(n))) for n in SIZES), finds=finds)


def table(n, row):
    return lines(row.format(at=at, count=len(solutions(at))) for at in range(1, n + 1))


def on_the_way(n, show):
    """Each board that a search passes through."""

    def below(cols):
        for col in range(n):
            if all(abs(col - c) not in (0, len(cols) - r) for r, c in enumerate(cols)):
                yield show([*cols, col])
                yield from below([*cols, col])

    return lines(below([]))


COUNTS = [
    "{count}",
    "Enter N: {count}",
    "Enter the number of queens (4-12): {n}\n{count}",
    "请输入皇后的个数：{count}",
    "N = {n}: {count}",
    "Total solutions: {count}",
    "Total number of solutions for N={n} is {count}.",
    "The number of solutions to the {n}-queens problem is: {count}",
    "There are {count} ways to place {n} queens on a {n}x{n} board.",
    "Found {count} solution(s) in 0.004 seconds, after 2,057 calls",
    "{n} queens: {count} distinct solutions",
    "Elapsed time: 12 ms\nRecursive calls: 2057\ncount = {count}",
    "{n}皇后问题共有{count}种解法",
    "解的个数：{count}\n耗时：3毫秒",
    "Número de soluciones: {count}",
    "\ufeffans={count}\r\n",
]


@pytest.mark.parametrize("wording", COUNTS)
def test_a_count_is_read_in_any_wording(wording):
    assert across(lambda n, all_: wording.format(n=n, count=len(all_))) == "right count 8"
    assert across(lambda n, all_: wording.format(n=n, count=len(all_) + 1)) == "wrong count 4"


@pytest.mark.parametrize(
    ("write", "expected"),
    [
        # Right, in spite of appearances.
        (lambda n, s: GRID(s[0]), "right first 8"),
        (lambda n, s: GRID(s[0]) + "True", "right first 8"),
        (lambda n, s: GRID(s[0]) + "Backtracks: 105\nTime: 1000", "right first 8"),
        (lambda n, s: GRID([-1] * n) + "\n" + GRID(s[0]), "right first 8"),
        (lambda n, s: f"Initial:\n{GRID([0] * n)}\nFinal:\n{GRID(s[0])}", "right first 8"),
        (lambda n, s: f"no solution\n[1, 3, 0, 2]\n{s[0]}", "right first 8"),
        (lambda n, s: lines(f"{each}\n{GRID(each)}" for each in s), "right all 8"),
        (lambda n, s: lines(s) + GRID(s[0]), "right all 8"),
        (lambda n, s: lines(s) * 2, "right all 8"),
        (lambda n, s: lines(f"{at} {each}" for at, each in enumerate(s, 1)), "right all 8"),
        (lambda n, s: lines(f"{each}\ncount: {at}" for at, each in enumerate(s, 1)), "right all 8"),
        (lambda n, s: lines(s[:3]) + str(len(s)), "right count 8"),
        (lambda n, s: on_the_way(n, lambda c: c + [-1] * (n - len(c))), "right all 8"),
        (lambda n, s: on_the_way(n, lambda c: GRID(c + [-1] * (n - len(c)))), "right all 8"),
        (lambda n, s: on_the_way(n, str), "right all 8"),
        (
            lambda n, s: GRID(s[0]).replace("Q", "1").replace(".", "2", n).replace(".", "0"),
            "right first 8",
        ),
        (lambda n, s: lines(solutions(6)), "right all 6"),
        (lambda n, s: f"92\n{n / 1000} s", "right count 8"),
        (lambda n, s: "N = 4: 2 solutions\nN = 5: 10 solutions\nN = 6: 4", "right count 6"),
        (lambda n, s: lines(f"Solutions {at}: {each}" for at, each in enumerate(s)), "right all 8"),
        (lambda n, s: f"There are {n**n} possible arrangements\n{len(s)}", "right count 8"),
        (lambda n, s: lines(f"{c}\n{[*map(c.index, range(n))]}" for c in s), "right all 8"),
        (lambda n, s: f"{lines(s)}Here is 1 solution:\n{GRID(s[0])}", "right all 8"),
        (lambda n, s: f"Here is 1 solution:\n{GRID(s[0])}\n{len(s)}", "right count 8"),
        (lambda n, s: f"Here is 1 solution:\n{s[0]}\nTotal: {len(s)} solutions", "right count 8"),
        (lambda n, s: f"Here is 1 solution:\n{s[0]}", "right first 8"),
        (lambda n, s: "size count us\n" + table(n, "{at}, {count}, 1,204"), "right count 8"),
        (lambda n, s: table(7, "{at} | {count}"), "right count 7"),
        # Wrong.
        (lambda n, s: "0", "wrong none 4"),
        (lambda n, s: "[]", "wrong none 4"),
        (lambda n, s: "Solution does not exist", "wrong none 4"),
        (lambda n, s: GRID(s[0]) if n != 6 else "", "wrong none 6"),
        (lambda n, s: str([[] for _ in s]), "wrong overwritten 4"),
        (lambda n, s: str([[-1] * n for _ in s]), "wrong overwritten 4"),
        (lambda n, s: str([[n - 1] * n for _ in s]), "wrong overwritten 4"),
        (lambda n, s: str([["." * n] * n for _ in s]), "wrong overwritten 4"),
        (lambda n, s: lines(each[:-1] for each in s), "wrong too_few 4"),
        (lambda n, s: lines(GRID([*each[:-1], -1]) for each in s), "wrong too_few 4"),
        (lambda n, s: GRID([-1] * n), "wrong too_few 4"),
        (lambda n, s: GRID(s[0]).replace(".", "Q", 1), "wrong too_many 4"),
        (lambda n, s: lines(each for each in s if each[0]), "wrong missing 5"),
        (lambda n, s: lines(s[1:]), "wrong missing 4"),
        (lambda n, s: lines(each for each in s for _ in "ab"), "wrong repeated 4"),
        (lambda n, s: lines(s) + f"Total: {len(s) + 1} solutions", "wrong count 4"),
        (lambda n, s: lines(s[:1]) + "Total solutions: 1", "wrong missing 4"),
        (lambda n, s: lines(one_diagonal(5)), "wrong clash 5"),
        (lambda n, s: "8 queens: 2113 solutions", "wrong count 8"),
        (lambda n, s: lines(one_diagonal(n)[:9]) if n > 4 else "", "wrong none 4"),
        # Each has an innocent explanation.
        (lambda n, s: lines(f"Try {at + 1}" for at in range(len(s) + 5)), "unknown nothing 4"),
        (lambda n, s: lines([s[0], [n - 1 - col for col in s[0]]]), "unknown excerpt 5"),
        (lambda n, s: "", "unknown nothing None"),
        (lambda n, s: "Hello, world", "unknown nothing None"),
        (lambda n, s: lines(each + [0] * (20 - n) for each in s), "unknown unclear 4"),
        (lambda n, s: on_the_way(n, str) + "No solution", "unknown working 4"),
        (lambda n, s: "42", "unknown no_size None"),
        (lambda n, s: lines(s[:3]), "unknown excerpt 5"),
        (lambda n, s: str({4: 1, 5: 2, 6: 1, 7: 6, 8: 12}[n]), "unknown families 8"),
        (lambda n, s: GRID(s[0]) + str(1000 * n + 999), "unknown unclear 4"),
        (lambda n, s: lines([[0] * n, [1] * n, s[0]]), "unknown unclear 4"),
        (lambda n, s: lines(f"Trying {c}" for c in one_diagonal(min(n, 5))), "unknown working 4"),
    ],
)
def test_verdicts_across_sizes(write, expected):
    assert across(write) == expected


@pytest.mark.parametrize(
    ("write", "all_", "count", "first"),
    [
        (lambda n, s: lines(s) + str(len(s)), "right all 8", "right count 8", "right first 8"),
        (lambda n, s: lines(s), "right all 8", "wrong not_asked 4", "right first 8"),
        (lambda n, s: str(len(s)), "wrong not_asked 4", "right count 8", "wrong not_asked 4"),
        (lambda n, s: lines(s[:1]), "wrong missing 4", "wrong not_asked 4", "right first 8"),
    ],
)
def test_what_is_found_can_be_demanded(write, all_, count, first):
    assert [across(write, finds) for finds in ("all", "count", "first")] == [all_, count, first]


def test_what_is_returned_counts_before_what_is_printed():
    right, stale = str(solutions(4)), "[[3, 3, 3, 3], [3, 3, 3, 3]]"
    assert outcome(Output(4, "[0, 0, 1, 1]\n[3, 3, 2, 0]", right)) == "right all 4"
    assert outcome(Output(4, right, "True")) == "right all 4"
    assert outcome(Output(4, right, "0")) == "right all 4"
    assert outcome(Output(4, "", stale)) == "wrong overwritten 4"
    assert outcome(Output(4, right, stale)) == "unknown unclear 4"


def test_a_run_that_was_cut_short_is_never_right():
    assert outcome(Output(4, lines(solutions(4)), ended=False)) == "unknown cut_short 4"
    assert outcome(Output(5, lines(solutions(5))[:40], ended=False)) == "unknown cut_short 5"
    assert outcome(Output(4, lines(one_diagonal(4)), ended=False)) == "wrong clash 4"


@pytest.mark.parametrize(
    ("n", "text", "expected"),
    [
        (1, "Q", "right all 1"),
        (1, "1", "right count 1"),
        (2, "0", "right count 2"),
        (3, "No solution", "right count 3"),
        (3, "Q..\n..Q\n.Q.", "wrong clash 3"),
        (4, "Exercise 2", "unknown nothing 4"),
        (13, "73712", "unknown too_large 13"),
        (14, str([1, 3, 5, 7, 9, 11, 13, 2, 0, 6, 8, 10, 12, 4]), "right first 14"),
    ],
)
def test_the_smallest_and_the_large_sizes(n, text, expected):
    assert outcome(Output(n, text)) == expected


def test_pasted_output_gives_the_board_to_show_and_a_likely_cause():
    answer = requests.answer("output", {"text": lines(map(GRID, one_diagonal(5)))})
    assert (answer["verdict"], answer["n"], answer["scene"]["tone"]) == ("wrong", 5, "bad")
    assert list(answer["scene"]["queens"]) == [(at, at) for at in range(1, 6)]
    assert answer["say"].keys[-1] == "cause.missing_diagonal"
    assert "cause.missing_diagonal" in requests.answer("output", {"text": "2113"})["say"].keys
    assert requests.answer("output", {"text": "92", "n": 0})["error"]["code"] == "bad_n"


_SCRAPS = st.sampled_from(
    [*"0123489Qq.,-|[](){}: \n\nx行列²٣", "-1", "None", "solutions ", "n=", "r"]
)


@given(st.none() | st.integers(1, 9), st.lists(_SCRAPS).map("".join) | st.text())
def test_any_text_gets_a_verdict(n, text):
    assert outcome(Output(n, text)).split()[0] in ("right", "wrong", "unknown")
    assert "error" not in requests.answer("output", {"text": text, "n": n})


def test_the_reader_needs_no_server_and_no_compiler():
    code = (
        "import sys, app.api.outputs as api; api.requests.answer('output', {'text': '92'});"
        "assert not {'flask', 'gevent', 'numba'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_very_long_output_is_read_only_where_it_matters(monkeypatch):
    cut = []
    monkeypatch.setattr("app.outputs.reading.pause", lambda: cut.append(None))
    log = lines(f"step {step}: trying row {step % 8}" for step in range(400_000))
    assert outcome(Output(8, log + "Total solutions: 92")) == "right count 8"
    assert len(cut) < 20_000
    # What was skipped may hold the other solutions, so none is called missing.
    assert outcome(Output(5, lines(solutions(5)[4:]) + log)).startswith("unknown")


def test_seven_queens_for_eight_are_not_called_a_solution_of_seven():
    assert outcome(Output(8, "[0, 2, 4, 6, 1, 3, 5]")) == "unknown one_short 7"
