import hashlib
import json
import signal
import socket
import subprocess
import sys
from itertools import zip_longest
from urllib.request import urlopen

import pytest

from tests.harness import ROOT, Server

RUN = [sys.executable, str(ROOT / "run.py")]
FIXED_FIELDS = {"step", "type", "col", "row", "cells", "queens", "by", "along"}


def run(*args, **options):
    return subprocess.run([*RUN, *args], capture_output=True, encoding="utf-8", **options)


# Links depend on these step numbers. The files show where a trace differs, and the digests keep
# the files from being rewritten to fit.
@pytest.mark.parametrize(
    ("algo", "n", "length", "digest"),
    [
        ("mark", 1, 4, "f600702521755839"),
        ("mark", 3, 29, "ece7215bcf68d491"),
        ("mark", 4, 81, "449219358a816498"),
        ("mark", 5, 250, "cb99f75f0b9f1a7e"),
        ("recursive", 4, 139, "432398258084a6f9"),
        ("iterative", 4, 139, "432398258084a6f9"),
        ("rows", 3, 42, "865543f0d4d00519"),
        ("rows", 4, 139, "418f69db1096f812"),
    ],
)
def test_traces_equal_the_reference(algo, n, length, digest):
    lines = run("trace", str(n), "--algo", algo, check=True).stdout.splitlines()
    events = [{k: v for k, v in json.loads(line).items() if k in FIXED_FIELDS} for line in lines]
    reference = ROOT / "tests/search/traces" / f"{algo.replace('iterative', 'recursive')}-{n}.jsonl"
    expected = reference.read_text(encoding="utf-8").splitlines()
    for step, (line, wanted) in enumerate(zip_longest(lines, expected), 1):
        assert line == wanted, f"step {step} differs"
    assert len(events) == length
    assert hashlib.sha256(json.dumps(events, sort_keys=True).encode()).hexdigest()[:16] == digest


def test_trace_reads_arguments_as_people_type_them():
    clean = run("trace", "5", "--algo", "min-conflicts").stdout
    assert '"solution"' in clean
    assert run("trace", " ０５", "--algo", "Min_Conflicts ").stdout == clean


def test_trace_streams_and_stops_quietly_when_its_pipe_closes():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*RUN, "trace", "16"], **pipes) as process:
        assert json.loads(process.stdout.readline())["type"] == "place"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["trace", "0"], "from 1 to 32"),
        (["trace", "-1"], "from 1 to 32"),
        (["trace", "four"], "from 1 to 32"),
        (["trace", "4", "--algo", "quick"], "mark, iterative"),
        (["trace", "17", "--algo", "permutations"], "limited to N = 16"),
        (["--port", "70000"], "from 1 to 65535"),
    ],
)
def test_bad_arguments_name_what_is_allowed(args, cause):
    done = run(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = run("--no-browser", "--port", str(busy.getsockname()[1]), timeout=60)
    assert done.returncode == 1
    assert "another program is using it" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_server(tmp_path):
    with Server(tmp_path) as server:
        urlopen(server.url).close()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(10) == 0
    assert "Traceback" not in server.log.read_text(encoding="utf-8")
