"""The `check` command, with real processes and a real compiler."""

import json
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from app.commands.check import by_output
from app.programs.examples import source
from tests.harness import ROOT, eventually

CHECK = [sys.executable, "-c", "from app.cli import main; main()", "check"]
PYTHON = f'"{sys.executable}" -I -S'

CPP = r"""
#include <cstdio>
#include <cstdlib>
int n, q[32], total;
bool safe(int row, int col) {
  for (int r = 0; r < row; r++)
    if (q[r] == col || DIAGONAL) return false;
  return true;
}
void solve(int row) {
  if (row == n) {
    printf("Solution %d:\n", ++total);
    for (int r = 0; r < n; r++, puts(""))
      for (int c = 0; c < n; c++) printf("%c ", q[r] == c ? 'Q' : '.');
    return;
  }
  for (int col = 0; col < n; col++)
    if (safe(row, col)) q[row] = col, solve(row + 1);
}
int main(int argc, char **argv) {
  printf("Enter N: ");
  if (argc > 1) n = atoi(argv[1]); else if (scanf("%d", &n) != 1) return 1;
  solve(0);
  printf("Total solutions: %d\n", total);
}
"""

# Starts a grandchild that leaves the process group, and writes down both process ids.
PARENT = """
import os, subprocess, sys, time
sleep = [sys.executable, "-I", "-S", "-c", "import time; time.sleep(120)"]
child = subprocess.Popen(sleep, start_new_session=sys.platform == "linux")
with open(sys.argv[1] + ".part", "w") as file:
    print(os.getpid(), child.pid, file=file)
os.replace(file.name, sys.argv[1])
print(2, flush=True)
time.sleep(float(sys.argv[2]))
"""


def check(*arguments):
    done = subprocess.run([*CHECK, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done


def result(*arguments):
    done = check(*arguments, "--json")
    return done.returncode, json.loads(done.stdout)


def compiled(folder, diagonal):
    if not shutil.which("g++"):
        pytest.skip("needs g++")
    (folder / "queens.cpp").write_text(CPP.replace("DIAGONAL", diagonal))
    subprocess.run(["g++", "queens.cpp", "-o", "queens"], cwd=folder, check=True)
    return f'"{folder / "queens"}"'


@pytest.fixture
def family(tmp_path):
    """A command that sleeps so long, and a way to ask which of its processes are left."""
    (tmp_path / "parent.py").write_text(PARENT)
    ids = tmp_path / "ids"

    def left():
        return [pid for pid in map(int, ids.read_text().split()) if psutil.pid_exists(pid)]

    return lambda seconds: f'{PYTHON} "{tmp_path / "parent.py"}" "{ids}" {seconds}', ids, left


def test_a_right_program_in_cpp(tmp_path):
    program = compiled(tmp_path, "abs(q[r] - col) == row - r")
    status, answer = result("--run", program)
    assert "4, 5, 6, 7, 8" in answer.pop("message")
    expected = {"verdict": "right", "n": 8, "finds": "all", "line": None, "drawn": None}
    assert (status, answer) == (0, expected)
    status, answer = result("--run", program + " {n}", "--n", "９", "--finds", "Count")
    assert (status, answer["n"], answer["finds"]) == (0, 9, "count")


def test_a_wrong_program_in_cpp(tmp_path):
    done = check("--run", compiled(tmp_path, "q[r] - col == row - r"))
    assert done.returncode == 1
    assert "For N = 4, board 1 is not a solution" in done.stdout
    assert "only one of the two diagonals" in done.stdout
    assert done.stdout.endswith("  Q . . .\n  . Q . .\n  . . Q .\n  . . . Q\n")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("no-such-program-here", "failed with status"),
        (f'{PYTHON} -c "print([1, 3, 0, 2]); 1 / 0"', "ZeroDivisionError"),
        (f"{PYTHON} -c \"while True: print('again ' * 99)\"", "stopped after 16 MB"),
    ],
)
def test_a_run_that_fails_is_unknown_and_says_why(command, words):
    status, answer = result("--run", command)
    assert (status, answer["verdict"]) == (3, "unknown")
    assert words in answer["message"]


@pytest.mark.parametrize("arguments", [[], ["--run", " "], ["README.md", "--run", "x"], ["no.py"]])
def test_a_mistyped_command_has_a_status_of_its_own(arguments):
    assert check(*arguments).returncode == 2


@pytest.mark.parametrize(("extra", "status"), [(0, 0), (1, 1)])
def test_a_program_that_reads_a_number_of_cases_first(tmp_path, extra, status):
    (tmp_path / "contest.py").write_text(
        "import sys\ncases, *sizes = map(int, sys.stdin.read().split())\n"
        "for n in (sizes + [0] * cases)[:cases]:\n"
        f"    print([1, 1, 0, 0, 2, 10, 4, 40, 92][n] + {extra} * (n == 6))"
    )
    found, answer = result("--run", f'{PYTHON} "{tmp_path / "contest.py"}"')
    assert (found, answer["n"]) == (status, 6 if extra else 8)


def test_a_python_file_is_traced(tmp_path):
    path = tmp_path / "八 皇后.py"
    path.write_text(source("slope_test"), encoding="utf-8-sig", newline="\r\n")
    status, answer = result(str(path), "--n", "6")
    assert answer.pop("message")
    expected = {"verdict": "right", "n": 6, "finds": "all", "line": None, "drawn": 4}
    assert (status, answer) == (0, expected)
    path.write_text(source("slope_test").replace("return True", "return true"))
    status, answer = result(str(path))
    assert (status, answer["verdict"], answer["n"], answer["line"]) == (1, "wrong", 4, 8)
    path.write_text(source("subsets"))
    assert result(str(path))[0] == 3


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [("a.py", "print(2)".encode("utf-16"), "UTF-8"), ("a.cpp", b"int main() {}", "not Python")],
)
def test_a_file_that_is_no_python_text_gets_no_verdict(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    done = check(str(tmp_path / name))
    assert (done.returncode, words in done.stderr) == (2, True)


def test_the_help_warns_of_other_peoples_files():
    words = " ".join(check("--help").stdout.split())
    assert "your own rights" in words
    assert "other people's files in the page" in words


def test_nothing_is_left_running_after_a_command_ends(family):
    command, _, left = family
    assert check("--run", command(0), "--n", "4").returncode == 0
    eventually(lambda: not left())


def test_nothing_is_left_running_when_time_is_up(family, monkeypatch):
    command, ids, left = family
    monkeypatch.setattr("app.commands.check.running.monotonic", lambda: 60 * ids.exists())
    answer = by_output.judge_command(command(120), None, None)
    assert answer["verdict"] == "unknown"
    assert "stopped after 10 seconds" in answer["message"]
    eventually(lambda: not left())


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_nothing_is_left_running_after_an_interrupt(family, name):
    command, ids, left = family
    with subprocess.Popen([*CHECK, "--run", command(120)], cwd=ROOT) as process:
        eventually(ids.exists)
        assert len(left()) == 2
        process.send_signal(getattr(signal, name))
    assert process.returncode == 128 + getattr(signal, name)
    eventually(lambda: not left())
