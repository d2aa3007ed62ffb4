"""Time a live class: one server process, and real Socket.IO clients on loopback.

    python -m benchmarks.classroom [STUDENTS ...]

All the clients share this process, so each time includes their own work of reading the messages.
"""

import asyncio
import gc
import json
import os
import platform
import resource
from contextlib import closing, suppress
from multiprocessing import get_context
from statistics import median
from threading import Thread
from time import perf_counter, sleep
from typing import Any

import click
import psutil
import socketio
import websocket

from tests.harness import Server

from .report import fresh_server, heading, ms, row, spread

N, QUESTIONS, USUAL_CLASS = 8, 5, 40
PATIENCE = 60  # seconds, after which a run fails
# Each is a request, and the seconds between one and the next.
FLOODS = {
    "small requests, as fast as it can": (["class:leave", {}], 0.0),
    "1,000 steps of N = 20, 200 times a second": (
        ["steps", {"n": 20, "algo": "mark", "after": 0, "count": 1000}],
        0.005,
    ),
}


class Lesson:
    def __init__(self, url: str) -> None:
        self._url = url
        self.students: list[Any] = []
        self._missing, self._all_arrived = 0, asyncio.Event()

    async def gather(self, students: int) -> None:
        self._teacher = await connect(self._url)
        created = await call(self._teacher, "class:create", n=N, algo="mark")
        self.code, self.key = created["code"], created["key"]
        for first in range(0, students, 50):
            numbers = range(first, min(first + 50, students))
            self.students += await asyncio.gather(*map(self._join, numbers))
        gc.freeze()  # or the clients' own collections would be timed

    async def teach(self, request: str, **fields: object) -> tuple[float, Any]:
        """Seconds from the teacher's request until the last student has the state; that state."""
        self._missing = len(self.students)
        self._all_arrived.clear()
        started = perf_counter()
        asking = call(self._teacher, request, code=self.code, key=self.key, **fields)
        answer, _ = await asyncio.gather(
            asking, asyncio.wait_for(self._all_arrived.wait(), PATIENCE)
        )
        return perf_counter() - started, answer["state"]

    async def step(self, step: int) -> float:
        await asyncio.sleep(0.02)
        return (await self.teach("class:set", step=step))[0]

    async def question(self) -> float:
        """Seconds until every student's answer, all sent at once, is acknowledged as stored."""
        _, state = await self.teach("class:ask", kind="move")
        about = {"code": self.code, "question": state["question"]["id"]}
        started = perf_counter()
        await asyncio.gather(
            *(
                call(each, "class:answer", member=str(at), squares=[[1, at % N + 1]], **about)
                for at, each in enumerate(self.students)
            )
        )
        seconds = perf_counter() - started
        _, state = await self.teach("class:reveal")
        if state["question"]["reveal"]["answered"] != len(self.students):
            raise click.ClickException("An acknowledged answer is missing from the reveal.")
        return seconds

    async def dismiss(self) -> None:
        await asyncio.gather(*(each.disconnect() for each in [self._teacher, *self.students]))

    async def _join(self, number: int) -> Any:
        student = await connect(self._url)
        student.on("class:state", self._arrived)
        await call(student, "class:join", code=self.code, member=str(number))
        return student

    def _arrived(self, _state: object) -> None:
        self._missing -= 1
        if not self._missing:
            self._all_arrived.set()


async def connect(url: str) -> Any:
    client = socketio.AsyncClient(reconnection=False, handle_sigint=False)
    await client.connect(url, transports=["websocket"], wait_timeout=PATIENCE)
    return client


async def call(client: Any, request: str, **body: object) -> Any:
    answer = await client.call(request, body, timeout=PATIENCE)
    if "error" in answer:
        raise click.ClickException(answer["error"]["message"])
    return answer


async def measure(server: Server, students: int, steps: int) -> list[str]:
    process, lesson = psutil.Process(server.process.pid), Lesson(server.url)
    await lesson.gather(students)
    delays, megabytes = [], []
    for step in range(1, steps + 1):
        delays.append(await lesson.step(step))
        megabytes.append(process.memory_info().rss / 1e6)
    answering = [await lesson.question() for _ in range(QUESTIONS)]
    at_end = process.memory_info().rss / 1e6
    await lesson.dismiss()
    return [
        f"{students:,}",
        *spread(delays),
        ms(median(answering)),
        f"{megabytes[0]:.0f}, {megabytes[steps // 2]:.0f}, {megabytes[-1]:.0f} MB",
        f"{at_end:.0f} MB",
    ]


def flood(port: int, request: object, gap: float) -> None:
    """A client that keeps sending, and comes back whenever it is dropped."""
    url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
    packet, deadline = f"421{json.dumps(request)}", perf_counter() + PATIENCE
    dropped = suppress(OSError, websocket.WebSocketException)

    def read(ws: websocket.WebSocket) -> None:
        with dropped:
            while ws.recv():
                pass

    while perf_counter() < deadline:
        with dropped, closing(websocket.create_connection(url, skip_utf8_validation=True)) as ws:
            ws.send("40")
            Thread(target=read, args=(ws,), daemon=True).start()
            while perf_counter() < deadline:
                ws.send(packet)
                sleep(gap)


async def measure_beside(server: Server, kind: str, steps: int) -> list[str]:
    lesson = Lesson(server.url)
    await lesson.gather(USUAL_CLASS)
    flooder = get_context("spawn").Process(target=flood, args=(server.port, *FLOODS[kind]))
    flooder.start()
    try:
        await asyncio.sleep(2)  # for it to start
        delays = [await lesson.step(step) for step in range(1, steps + 1)]
        if not flooder.is_alive():
            raise click.ClickException("The flood ended before the steps did.")
    finally:
        flooder.kill()
    await lesson.dismiss()
    return [kind, *spread(delays)]


def prepare() -> None:
    """Allow this process a socket for each student, and name the machine."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_240), hard))
    click.echo(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")


@click.command(help=__doc__)
@click.argument("students", nargs=-1, type=click.IntRange(1, 2000))
@click.option("--steps", default=300, type=click.IntRange(2, 10_000), show_default=True)
def main(students: tuple[int, ...], steps: int) -> None:
    prepare()
    timed = ("step, median", "step, 95th percentile")
    memory = ("memory at the first, middle and last step", "after the questions")
    heading("students", *timed, "all answers stored, median", *memory)
    for count in students or (USUAL_CLASS, 400, 1000):
        with fresh_server() as server:
            row(*asyncio.run(measure(server, count, steps)))
    heading(f"{USUAL_CLASS} students, beside a client that sends", *timed)
    for kind in FLOODS:
        with fresh_server() as server:
            row(*asyncio.run(measure_beside(server, kind, min(steps, 100))))


if __name__ == "__main__":
    main()
