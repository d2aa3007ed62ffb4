"""A real server, socket client and browser, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil
import pytest
import socketio
from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
_T = TypeVar("_T")

# Environments in which Numba compiles for another processor than this one.
AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+popcnt"}
AVX512 = {"NUMBA_CPU_NAME": "skylake-avx512", "NUMBA_CPU_FEATURES": "+avx512f,+popcnt"}
GENERIC = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(condition: Callable[[], _T], seconds: float = 30) -> _T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {seconds} s")
        time.sleep(0.01)
    return result


def counting_services(parent: int | None = None) -> list[psutil.Process]:
    """An earlier test may have left a child that has ended, whose command line cannot be read."""
    children = (each.as_dict(["pid", "cmdline"]) for each in psutil.Process(parent).children())
    return [
        psutil.Process(child["pid"])
        for child in children
        if (child["cmdline"] or [""])[-1] == "app.counting.service"
    ]


class Server:
    """`python run.py` on a port of its own. It can be killed and started again."""

    def __init__(self, folder: Path, *args: str, **env: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.command = [sys.executable, str(ROOT / "run.py")]
        self._args = ["--no-browser", "--port", str(self.port), *args]
        self._env = os.environ | {"QUEENSTEP_DATA_DIR": str(folder / "data")} | env
        self._folder = folder

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command + self._args, cwd=self._folder, env=self._env, stdout=log, stderr=log
            )
        eventually(lambda: self.is_up() or self.process.poll() is not None, 120)
        if self.process.poll() is not None:
            raise RuntimeError(self.log.read_text(encoding="utf-8"))
        return self

    def is_up(self) -> bool:
        return is_listening(self.port)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()


@contextmanager
def connected(url: str, transport: str = "websocket") -> Iterator[Any]:
    client = socketio.Client(reconnection=False)
    client.connect(url, transports=[transport], wait_timeout=20)
    try:
        yield client
    finally:
        client.disconnect()


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, or else Playwright's. In it, teacher.test is this computer."""
    args = ["--host-resolver-rules=MAP teacher.test 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=args)
        yield browser
        browser.close()


def program_named(name: str) -> str:
    """A program that only some tests need. Without it they are skipped, except in CI."""
    if not (path := shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return str(path)
