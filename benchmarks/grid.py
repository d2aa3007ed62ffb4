"""Time the teacher's grid in Chromium, while a large class works and when its files are dropped.

    python -m benchmarks.grid [--students 400]

The students are Socket.IO clients on loopback, in one process of their own. Each does Be the
algorithm at N = 8, and sends its whole record after every move, as a page does.
"""

import asyncio
import json
from functools import cache
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from time import perf_counter, sleep
from typing import Any

import click
from playwright.sync_api import Page

from app.practice.questions import case, ending_after
from app.search.squares import Square
from app.search.strategies import plan
from tests.classroom.class_work import hand_in_file, program, quiz_work
from tests.harness import ROOT, chromium, connected

from .classroom import PATIENCE, Lesson, N, call, prepare
from .report import fresh_server, heading, ms, row, spread

MOVE_EVERY = 3  # seconds, on average
PROBES, JUDGED = 40, 5
PROGRAM = (ROOT / "app/programs/examples/three_arrays.py").read_text(encoding="utf-8")


@cache
def moves() -> list[list[Square]]:
    """The right answers, up to the first solution."""
    search, step, answers = plan(N), 0, list[list[Square]]()
    while not (answers and ending_after(search, step)):
        truth = case(search, step, None).truth
        answers.append(truth.squares)
        step = truth.step
    return answers


def exercise(length: int) -> dict[str, object]:
    return {"task": f"be.{N}", "attempt": 1, "answers": moves()[:length]}


async def keep_working(client: Any, code: str, number: int, stop: asyncio.Event) -> None:
    chance = Random(number)
    who = {"code": code, "member": str(number), "name": f"Student {number}"}
    for length in range(chance.randrange(1, len(moves()) // 2), len(moves())):
        await asyncio.sleep(chance.uniform(0, 2 * MOVE_EVERY))
        if stop.is_set():
            return
        await call(client, "class:work", work=exercise(length), **who)


async def teach(url: str, students: int, parent: Connection) -> None:
    """Once the grid is open, steps until the parent has its own figures, and sends the delays."""
    lesson, stop = Lesson(url), asyncio.Event()
    await lesson.gather(students)
    async with asyncio.timeout(4 * PATIENCE), asyncio.TaskGroup() as group:
        for number, client in enumerate(lesson.students):
            group.create_task(keep_working(client, lesson.code, number, stop))
        await asyncio.sleep(2 * MOVE_EVERY)
        parent.send((lesson.code, lesson.key))
        await asyncio.to_thread(parent.recv)
        delays: list[float] = []
        while not parent.poll():
            await asyncio.sleep(0.2)
            delays.append(await lesson.step(len(delays) + 1))
        stop.set()
    parent.send(delays)
    await lesson.dismiss()


def run_class(url: str, students: int, parent: Connection) -> None:
    asyncio.run(teach(url, students, parent))


def open_grid(page: Page, url: str, code: str, key: str) -> None:
    page.goto(url)
    owned = json.dumps({"format": 1, "value": [{"code": code, "key": key}]})
    page.evaluate("text => localStorage['queenstep.classes'] = text", owned)
    for name in ("More", "Classes and results", "Students"):
        page.get_by_role("button", name=name, exact=True).click()
    page.locator("#add-files").wait_for(state="attached")


def until(page: Page, selector: str, text: str) -> None:
    shows = """([selector, text]) => new Promise(function look(done) {
        if (document.querySelector(selector)?.textContent.includes(text)) done();
        else setTimeout(look, 10, done);
        setTimeout(done, %d, "late");
    })"""
    if page.evaluate(shows % (1000 * PATIENCE), [selector, text]):
        raise click.ClickException(f"The grid never showed {text!r}.")


def while_working(page: Page, url: str, students: int) -> None:
    ours, theirs = get_context("spawn").Pipe()
    process = get_context("spawn").Process(target=run_class, args=(url, students, theirs))
    process.start()
    theirs.close()
    try:
        code, key = ours.recv()
        open_grid(page, url, code, key)
        ours.send("open")
        changes, chance = [], Random(0)
        with connected(url) as probe:
            for length in range(1, PROBES + 1):
                sleep(chance.uniform(0, 0.3))
                started = perf_counter()
                body = {"code": code, "member": "probe", "name": "A", "work": exercise(length)}
                probe.call("class:work", body)
                until(page, "#grid tbody tr", f"{length}/{length}")
                changes.append(perf_counter() - started)
        ours.send("done")
        steps = ours.recv()
        process.join(PATIENCE)
    finally:
        process.kill()
    heading(f"{students} students working", "median", "95th percentile", "slowest")
    row("a student's move is drawn in the grid", *spread(changes), ms(max(changes)))
    row("a teacher's step reaches the last student", *spread(steps), ms(max(steps)))


def with_files(page: Page, url: str, students: int) -> None:
    with connected(url) as teacher:
        created = teacher.call("class:create", {"n": 4, "algo": "mark"})
    open_grid(page, url, code := created["code"], created["key"])
    chance, files = Random(0), []
    for number in range(students):
        quiz = quiz_work("".join(chance.choices("rrrw", k=8)), seed=7)
        work = (quiz, exercise(len(moves())), program(f"{PROGRAM}# {number}\n"))
        files.append(hand_in_file(code, str(number), f"Student {number}", *work))
    page.evaluate(
        """texts => {
            const held = globalThis.held = new DataTransfer();
            texts.forEach((text, at) => held.items.add(new File([text], `${at}.json`)));
        }""",
        files,
    )
    started = perf_counter()
    page.evaluate("dispatchEvent(new DragEvent('drop', {dataTransfer: held}))")
    until(page, "#files", f"{students} of {students} files loaded")
    until(page, "#grid", f"{students} done of {students}")
    loaded = perf_counter() - started
    until(page, "#judging", "programs: 1 of")
    started = perf_counter()
    until(page, "#judging", f"programs: {1 + JUDGED} of")
    each = (perf_counter() - started) / JUDGED
    heading("files", "size of each", "all in the grid after", "then each program is judged in")
    row(str(students), f"{len(files[0]) / 1000:.1f} kB", ms(loaded), ms(each))


@click.command(help=__doc__)
@click.option("--students", default=400, type=click.IntRange(10, 1000), show_default=True)
def main(students: int) -> None:
    prepare()
    with chromium() as browser:
        for measure in (while_working, with_files):
            with fresh_server() as server, browser.new_context(locale="en") as context:
                measure(context.new_page(), server.url, students)


if __name__ == "__main__":
    main()
