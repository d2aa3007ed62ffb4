import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.commands.count import count

COMMAND = [sys.executable, str(Path(__file__).parents[2] / "run.py"), "count"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def invoke(*args, stdin=b""):
    return CliRunner().invoke(count, args, input=stdin)


@contextmanager
def on_a_terminal(n):
    """The command's process, and the terminal that its standard error goes to."""
    screen, device = os.openpty()
    with (
        os.fdopen(screen, "rb", buffering=0) as terminal,
        subprocess.Popen([*COMMAND, n], stdout=subprocess.PIPE, stderr=device) as process,
    ):
        try:
            yield process, terminal
        finally:
            process.kill()
            os.close(device)


def read_until(terminal, text):
    shown = b""
    while text not in shown:
        shown += terminal.read(1000)
    return shown


@pytest.mark.parametrize(("n", "printed"), [("1", "1\n"), ("2", "0\n"), ("12", "14200\n")])
def test_prints_the_count_alone(n, printed):
    result = invoke(n)
    assert (result.exit_code, result.stdout, result.stderr) == (0, printed, "")


@pytest.mark.parametrize("n", ["8", "13"])
def test_json(n):
    answer = json.loads(invoke(n, "--json").stdout)
    assert answer.pop("seconds") > 0
    assert answer == {"n": int(n), "solutions": int(invoke(n).stdout)}


@pytest.mark.parametrize(
    "typed",
    ["8", "8\n", "8\r\n", "8\r", " \t8 \n\n", "\n\r\n8\n", "\ufeff8\r\n", "008", "８\n", "8\nend"],
)
def test_reads_standard_input(typed):
    result = invoke(stdin=typed.encode())
    assert (result.exit_code, result.stdout, result.stderr) == (0, "92\n", "")


def test_answers_while_standard_input_stays_open():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"6\n")
        process.stdin.flush()
        assert process.wait(timeout=30) == 0
        assert int(process.stdout.read()) == 4


@pytest.mark.parametrize(
    ("args", "stdin", "reason"),
    [
        (["21"], b"", "too long"),
        ([], b"1000000\n", "too long"),
        (["0"], b"", "from 1 to 20"),
        (["-3"], b"", "'-3'"),
        (["8.5"], b"", "whole number"),
        ([""], b"8", "empty"),
        ([], b"", "empty"),
        ([], b"-8\n", "'-8'"),
        ([], b"8 9\n", "whole number"),
        ([], b"\x1b[2J\x00", "whole number"),
        ([], b"\xff\xfe8\x00", "UTF-8"),
        pytest.param([], b"9" * 10**6, "too long to be N", id="huge"),
        pytest.param([], b"\n" * 10**6, "too long to be N", id="blank"),
        pytest.param([], b" " * 999 + b"12", "too long to be N", id="cut"),
    ],
)
def test_bad_input_gets_one_clear_line(args, stdin, reason):
    result = invoke(*args, stdin=stdin)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in line
    assert line.isprintable()
    assert len(line) < 200


@posix_only
def test_a_terminal_shows_progress():
    with on_a_terminal("13") as (process, terminal):
        assert b"  0%" in read_until(terminal, b"100%")
        assert process.communicate(timeout=30)[0] == b"73712\n"


@posix_only
def test_ctrl_c_stops_a_long_count():
    with on_a_terminal("20") as (process, terminal):
        read_until(terminal, b"0%")
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=10)[0] == b""
        assert process.returncode == -signal.SIGINT
