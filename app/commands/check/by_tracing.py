"""`check FILE.py`: the page's judge, with a child process in the place of its sandbox."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from ...outputs import Finds
from ...programs import recorder
from ...programs.jobs import SOURCE, Ended, Job
from ...programs.judging import judge
from ...programs.report import Wishes
from ...search.scene import say
from .result import Result, in_words
from .running import Limits, run

_MEGABYTES = 200  # of trace and output together
_COMPILED = (".c", ".cc", ".cpp", ".cs", ".go", ".java", ".rs")


def judge_file(file: Path, only: int | None, finds: Finds | None) -> Result:
    if file.suffix.lower() in _COMPILED:
        raise click.UsageError(f"{file} is not Python. Compile it, and use --run 'COMMAND'.")
    with file.open(encoding="utf-8-sig", errors="replace") as stream:
        text = stream.read(SOURCE + 1)  # enough for the judge to say that it is too long
    if "\0" in text:
        raise click.UsageError(f"{file} is not text in UTF-8. Save it as UTF-8, and check again.")
    report = judge(text, execute, Wishes(only=only, finds=finds))
    return Result(
        verdict=report.verdict,
        n=report.n,
        finds=report.finds,
        line=report.line,
        drawn=report.drawn,
        message="\n- ".join(
            [
                in_words([say(f"output.{report.verdict}"), *report.say]),
                *(in_words([each]) for each in report.notes),
            ]
        ),
    )


def execute(job: Job, emit: Callable[[str], object]) -> Ended:
    unfinished = bytearray()

    def take(chunk: bytes) -> None:
        unfinished.extend(chunk)
        if b"\n" in chunk:
            *pieces, unfinished[:] = unfinished.split(b"\n")
            for piece in pieces:
                emit(piece.decode(errors="replace").rstrip("\r"))

    # Like the page, it has the standard library and nothing else.
    command = [sys.executable, "-I", "-S", *recorder.__path__]
    ran = run(command, job.text, Limits(job.seconds, _MEGABYTES), take)
    if ran.ending == "timed_out":
        return "timeout"
    return "crashed" if ran.status else "finished"
