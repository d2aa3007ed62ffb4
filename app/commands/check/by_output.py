"""`check --run`: judges a command by what it prints for each N."""

from collections.abc import Sequence

from ...outputs import Finds, Output, Verdict, judge
from ...programs.examples import with_likely_cause
from ...programs.judging import SIZES
from ...search.scene import Say, say
from .result import Result, in_words
from .running import COMMAND_LIMITS, Ran, run

_READ_IF_STOPPED = 1_000_000  # bytes; only an illegal board can decide such a run
_SHELL_FAILURES = 126  # from here on a status says "not started" or "killed"


def judge_command(command: str, only: int | None, finds: Finds | None) -> Result:
    sizes = [only] if only else SIZES
    outputs, mishaps = _outputs(command, sizes, "{n}\n")
    found = judge(outputs, finds)
    if found.verdict != "right" and all(map(_repeats_n_times, outputs)):
        # A program for a contest first reads how many cases there are, and took N for that.
        again, new_mishaps = _outputs(command, sizes, "1\n{n}\n")
        second = judge(again, finds)
        took_n = len({each.printed for each in again}) > 1
        if took_n or (second.verdict, second.n) == ("right", only):
            found, mishaps = second, new_mishaps
    message = in_words([with_likely_cause(found.say, found.counts), *mishaps]) + _picture(found)
    return Result(
        verdict=found.verdict, n=found.n, finds=found.finds, line=None, drawn=None, message=message
    )


def _outputs(command: str, sizes: Sequence[int], given: str) -> tuple[list[Output], list[Say]]:
    """The output for each N up to the first run that does not end well, and what befell that."""
    outputs: list[Output] = []
    for n in sizes:
        printed = bytearray()
        ran = run(command.replace("{n}", str(n)), given.format(n=n), COMMAND_LIMITS, printed.extend)
        if mishap := _mishap(ran, n):
            text = printed[:_READ_IF_STOPPED].decode(errors="replace")
            return [*outputs, Output(n, text, ended=False)], [mishap]
        outputs.append(Output(n, printed.decode(errors="replace")))
    return outputs, []


def _repeats_n_times(output: Output) -> bool:
    words, n = output.printed.split(), output.n or 1
    return output.ended and bool(words) and words == words[: len(words) // n] * n


def _picture(found: Verdict) -> str:
    """The board that is wrong, missing or repeated."""
    if found.verdict != "wrong" or not (found.n and found.queens):
        return ""
    span = range(1, found.n + 1)
    rows = (" ".join("Q" if (col, row) in found.queens else "." for col in span) for row in span)
    return "\n  ".join([f"\n{in_words([found.caption])}", *rows])


def _mishap(ran: Ran, n: int) -> Say | None:
    if ran.ending != "finished":
        return say(f"output.{ran.ending}", size=n, **COMMAND_LIMITS._asdict())
    # A status alone is no failure: `void main` ends with whatever a register happens to hold.
    if ran.status and (ran.complaint or not 0 < ran.status < _SHELL_FAILURES):
        complaint = "".join(filter(str.isprintable, ran.complaint))[-200:]
        return say("output.failed", size=n, status=str(ran.status), complaint=complaint)
    return None
