"""Programs that never end or that lie, each in a real process of its own."""

# The tables of programs read best with one case a line.
# ruff: noqa: E501

import base64
import json
import random
import subprocess
import sys
from array import array
from subprocess import PIPE

import pytest

from app.commands.check.by_tracing import execute
from app.programs import jobs, recorder
from tests.programs.hearing import hear, judged, said
from tests.programs.styles import STYLES

COUNTING = STYLES["list"][1]
FAULTY = COUNTING.replace("abs(row - r) == abs(col - c)", "row - r == col - c")


def impatient(job, emit):
    """Time is up as soon as the trace is full, or the program warns that it is about to hang."""
    command = [sys.executable, "-I", "-S", *recorder.__path__]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as child:
        child.stdin.write(job.text)
        child.stdin.close()
        for piece in child.stdout:
            if "hanging" in emit(piece) or json.loads(piece).get("cut"):
                child.kill()
                return "timeout"
    return "crashed" if child.returncode else "finished"


@pytest.mark.parametrize(
    ("ending", "key"),
    [
        ("while True:\n    pass", "limit.timeout"),
        ("print('hanging')\nqueens = 9 ** 9 ** 99", "limit.timeout"),
        ("import os\nfor queens in range(200):\n    pass\nos._exit(1)", "limit.crashed"),
    ],
)
def test_a_run_that_never_ends_is_unknown_and_can_be_watched(ending, key):
    report, run = judged(COUNTING.replace("print(dfs(0))", f"dfs(0)\n{ending}"), impatient)
    assert (report.verdict, report.say[0].keys) == ("unknown", [key])
    assert run.totals().solutions == 2


@pytest.mark.parametrize(
    ("ending", "key"),
    [
        ("import sys\nsys.setrecursionlimit(10**6)\ndef f(queens):\n    f(queens + 1)\nf(0)", "limit.depth_at"),
        ("while True:\n    print('queens' * 10_000)", "limit.output"),
    ],
)  # fmt: skip
def test_depth_and_output_are_bounded(monkeypatch, ending, key):
    monkeypatch.setattr(jobs, "OUTPUT", 200_000)
    report, run = judged(ending, execute)
    assert (report.verdict, report.say[0].keys) == ("unknown", [key])
    assert len(run.frames("steps", report.steps, 0, True)[0]["program"].state.stack) <= 40


def test_a_wrong_move_is_enough_even_if_the_run_never_ends():
    def at_13(text):
        return judged(text.replace("int(input())", "13"), impatient)[0]

    assert at_13(COUNTING).verdict == "unknown"
    report = at_13(FAULTY)
    assert (report.verdict, report.n, report.line) == ("wrong", 13, 16), said(report.say)


def test_trying_every_board_is_no_wrong_move():
    text = """
        n, cols, total = 12, [], 0
        def place_queens(row):
            global total
            if row == n:
                total += all(abs(cols[a] - cols[b]) not in (0, a - b) for a in range(n) for b in range(a))
                return
            for col in range(n):
                cols.append(col)
                place_queens(row + 1)
                cols.pop()
        place_queens(0)
        print(total)
    """
    assert judged(text, impatient)[0].verdict == "unknown"


def test_a_run_too_long_to_record_is_judged_untraced(monkeypatch):
    monkeypatch.setattr(jobs, "FIRST_LOOK", 5000)
    monkeypatch.setattr(jobs, "MOST_STEPS", 30_000)
    report, _ = judged(COUNTING.replace("int(input())", "8"), execute)
    assert (report.verdict, report.n, report.say[-1].keys) == ("right", 8, ["verdict.cut"])
    assert 0 < report.drawn < 92


def test_stop_ends_the_hearing_with_what_was_recorded():
    def stopped(job, emit):
        pieces = []
        recorder.run(job.text, pieces.append)
        for piece in pieces[:-3]:
            emit(piece)
        return "stopped"

    report, run = judged(COUNTING, stopped)
    assert (report.verdict, report.say[0].keys) == ("unknown", ["limit.stopped"])
    assert run.totals().placements > 5


def test_a_program_cannot_send_its_own_verdict():
    forged = json.dumps({"verdict": "right", "report": {"verdict": "right"}, "end": {}})
    text = f"""
        import sys
        queens = sys.stdout.buffer.sender
        queens.emit({forged!r})
    """
    assert judged(text, execute)[0].verdict == "unknown"
    assert judged(FAULTY + f"print({forged!r})", execute)[0].verdict != "right"


def _tampered(piece, dice):
    """The piece with one thing in it changed, mostly so that its shape is still right."""
    fields = json.loads(piece)

    def numbers(packed):
        values = array("i", base64.b64decode(packed))
        for _ in range(dice.randint(1, 3) * bool(values)):
            values[dice.randrange(len(values))] = dice.choice(
                [0, 1, 3, 5, 6, 9, -7, 2**31 - 1, -(2**31)]
            )
        return base64.b64encode(values).decode()

    match dice.choice(
        ["lines", "changes", "changes", "values", "prints", "tracks", "junk", "drop"]
    ):
        case "lines" | "prints" as name if name in fields:
            fields[name] = numbers(fields[name])
        case "changes" if fields.get("changes"):
            change = dice.choice(fields["changes"])
            change[1] = numbers(change[1])
        case "values" if fields.get("values"):
            junk = [
                "[" * 5000,
                "[[1], 2, [[]]]",
                '{"kind": "dict", "items": [1, [], [[], 2]]}',
                "[99999, -3]",
            ]
            fields["values"][0] = dice.choice(junk)
        case "tracks" if fields.get("tracks"):
            fields["tracks"][0][0] = dice.randrange(6)
        case "junk":
            return dice.choice(["", "null", "[", '{"lines": "AAA="}', '{"end": {"line": 99999}}'])
        case "drop":
            return "{}"
    return json.dumps(fields)


@pytest.mark.parametrize("seed", range(4))
def test_no_forged_trace_breaks_the_judge_or_makes_a_wrong_answer_right(seed):
    dice = random.Random(seed)
    texts = [FAULTY, STYLES["flags"][1].replace("= right[r - c + n] = False", "= False")]
    texts += [STYLES["leetcode"][1].replace('["".join(row) for row in board]', "board")]
    texts += ["def f(a):\n    for i in range(2):\n        len(a) < 3 and f(a + [i])\nf([])"]
    recorded = {}

    def tampering(job, emit):
        key = job.n, 'steps":0' in job.text, json.loads(job.text)["source"]
        if key not in recorded:
            recorder.run(job.text, recorded.setdefault(key, []).append)
        for piece in recorded[key]:
            emit(_tampered(piece, dice) if dice.random() < 0.12 else piece)
        return "finished"

    for _ in range(120):
        report, run = hear(dice.choice(texts), tampering, only=4).report(None)
        assert report.verdict != "right"
        run.frames("steps", dice.randrange(report.steps), 30, True)
        run.frames("moves", 3, 1, True)
        run.tree(0, report.steps)


def test_a_slow_program_is_told_which_sizes_it_got_right():
    slow = COUNTING.replace("print(dfs(0))", "while n > 6:\n    print('hanging')\nprint(dfs(0))")
    report, _ = judged(slow, impatient)
    assert report.verdict == "unknown"
    assert "right for N = 4, 5, 6." in said(report.say)
