"""start.py, `count` and the server under Wine, which runs Windows' Python 3.11 but not 3.12."""

import os
import platform
import shutil
import subprocess
import sys

import pytest

from tests.browser.screen import Screen
from tests.classroom.class_people import people
from tests.harness import ROOT, Server, chromium, connected, program_named

pytestmark = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="needs Wine on x86-64"
)

# pip reads markers for the computer that it runs on, so it would not download these.
WINDOWS_ONLY = ("cffi", "colorama")


class Windows:
    """A Windows with Python and a copy of the project, which start.py has not yet set up."""

    def __init__(self, folder):
        self.wine, self.folder = program_named("wine"), folder
        self.start = [
            self.wine,
            str(folder / "python/python.exe"),
            str(folder / "课堂 copy/start.py"),
        ]
        self.env = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's own C runtime. With no .NET or browser, Wine fetches none.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
            "LC_ALL": "C.UTF-8",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(folder / "wheels"),
        }

    def install(self):
        conda = [program_named("micromamba"), "create", "--yes", "--quiet", "--platform=win-64"]
        conda += ["--override-channels", "--channel=conda-forge", "python=3.11"]
        subprocess.run([*conda, "--prefix", self.folder / "python"], check=True)
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
        pip += ["--platform=win_amd64", "--python-version=3.11", "--dest", self.folder / "wheels"]
        subprocess.run(
            [*pip, "--requirement", ROOT / "requirements.txt", *WINDOWS_ONLY], check=True
        )
        # With no deno.json, the page that is already built is served as it is.
        unwanted = shutil.ignore_patterns(".*", "__pycache__", "tests", "node_modules", "deno.json")
        shutil.copytree(ROOT, self.folder / "课堂 copy", ignore=unwanted)

    def boot(self):
        """Wine's services stay up from now on, so that they inherit no later command's pipe."""
        env = os.environ | self.env
        (self.folder / "wine").mkdir()
        subprocess.run([program_named("wineserver"), "--persistent"], env=env, check=True)
        subprocess.run([self.wine, "winecfg", "-v", "win10"], env=env, check=True)

    def run(self, *command):
        streams = {"input": "", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        env = os.environ | self.env
        done = subprocess.run(command, env=env, timeout=600, errors="replace", **streams)
        return done.returncode, done.stdout


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    computer = Windows(tmp_path_factory.mktemp("windows"))
    try:
        computer.install()
        computer.boot()
        status, output = computer.run(*computer.start, "--help")
        assert status == 0, output
        yield computer
    finally:
        computer.run(program_named("wineserver"), "--kill")  # It ends this WINEPREFIX alone.
        shutil.rmtree(computer.folder)  # pytest would keep it, and it takes over a gigabyte.


def test_count_compiles_and_counts(windows):
    assert windows.run(*windows.start, "count", "12") == (0, "14200\n")


def test_the_page_a_class_and_a_deep_seek(windows, server, tmp_path):
    on_windows = Server(tmp_path, **windows.env)
    # Under Wine, Python cannot write to a file that it inherits, so the log goes through a pipe.
    on_windows.command = ["bash", "-c", 'exec "$@" > >(cat) 2>&1', "bash", *windows.start]
    with on_windows, chromium() as browser, people() as person:
        screen = Screen(browser.new_page(), on_windows.url).open("/?n=6&step=4")
        screen.click("Step forward")
        screen.shows(5)

        teacher, student = person(on_windows), person(on_windows)
        teacher.create(n=6)
        student.join(teacher, "a")
        teacher.set(step=4)
        student.sees(teacher.do("ask")["state"])
        student.do("answer", question=1, squares=[[2, 3]])
        assert teacher.counts(present=1, answered=1)

        deep = {"n": 13, "algo": "mark", "by": "solutions", "number": 50_000}
        with connected(server.url) as on_linux:
            frame = on_linux.call("seek", deep, timeout=120)["frame"]
        assert student.client.call("seek", deep, timeout=120)["frame"] == frame

        status, output = windows.run(*windows.start, "--no-browser", f"--port={on_windows.port}")
        assert status == 1 and "another program is using it" in output, output
    log = on_windows.log.read_text(encoding="utf-8", errors="replace")
    assert "Warning" not in log and "Traceback" not in log, log
