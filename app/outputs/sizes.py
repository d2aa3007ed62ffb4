"""Judges a program's outputs for several N together, and finds out which N an output is about."""

from collections.abc import Sequence

from msgspec import structs

from ..search.scene import Say, say
from ..search.strategy import LARGEST_N
from . import puzzle
from .judging import Judge
from .reading import read
from .remarks import TIMING
from .verdict import Finds, Output, Verdict

_SAMPLE = 6_000  # characters from each end of an output are enough to tell its N
_CLASSIC_N = 8
_BY_CHANCE = 10


def judge(outputs: Sequence[Output], finds: Finds | None = None) -> Verdict:
    """The verdict on one program, from its output for each N."""
    first = outputs[0]
    if first.n is None:
        return _of_written_n(first, finds)
    verdict = judge_as_given(outputs, finds)
    if verdict.verdict == "right":
        return verdict
    # A program with N written in it gives boards of that size, whichever N it is handed.
    if len(outputs) == 1:
        written = _of_written_n(first, finds)
        if written.finds == "first" and (written.verdict, written.n) == ("right", first.n - 1):
            words = say("output.unknown", "output.one_short", n=first.n, smaller=written.n)
            return Verdict("unknown", words, first.n - 1, reason="one_short")
        is_better = written.verdict == "right" or (verdict.verdict == "unknown" and written.queens)
        return written if is_better and written.n != first.n else verdict
    size = _size_of_boards(_text(first))
    if size and all(_size_of_boards(_text(each)) == size for each in outputs[1:]):
        return _of_written_n(first, finds)
    if len({TIMING.sub("", _text(each)) for each in outputs}) == 1:
        written = _of_written_n(first, finds)
        # No N that is worth writing in has fewer than two solutions.
        return verdict if written.n is None and verdict.counts.get(first.n, 2) < 2 else written
    return verdict


def judge_as_given(outputs: Sequence[Output], finds: Finds | None) -> Verdict:
    """As `judge`, for a program that is known to have taken each N."""
    return _across({each.n: each for each in outputs if each.n}, finds)


def size_of(text: str) -> int | None:
    """The N of the boards in a text, or else the one N that its words name."""
    if size := _size_of_boards(text):
        return size
    reading = read(_sample(text), _CLASSIC_N)
    typed = [each.value for each in reading.counts[:-1] if each.wording == "prompted"]
    sizes = set(typed or reading.sizes)
    return sizes.pop() if len(sizes) == 1 and 1 <= min(sizes) <= LARGEST_N else None


def _across(outputs: dict[int, Output], finds: Finds | None) -> Verdict:
    judges = [Judge(outputs[n], n) for n in sorted(outputs)]
    # The 2 of "Exercise 2" is the count for N = 4 by chance, but not for a second N as well.
    count = judges[0].count
    if len(judges) == 1 and count and count.wording == "loose" and count.value <= _BY_CHANCE:
        judges[0].count = None
    verdicts = [each.verdict(finds) for each in judges]
    # One solution is a whole answer only from a program that never gives more.
    if any(each.finds == "all" and each.counts.get(each.n or 0, 0) > 1 for each in verdicts):
        verdicts = [
            judged.verdict("all") if (each.verdict, each.finds) == ("right", "first") else each
            for judged, each in zip(judges, verdicts, strict=True)
        ]
    # And silence is an answer from a program that has shown how it gives a board.
    if any(each.queens and each.verdict != "unknown" for each in verdicts):
        for at, judged in enumerate(judges):
            if verdicts[at].reason == "nothing" and judged.is_silent:
                judged.says_none = True
                verdicts[at] = judged.verdict(finds)
    counts = {n: count for each in verdicts for n, count in each.counts.items()}
    short = [each for each in verdicts if each.reason in ("count", "missing")]
    if short and not finds and _are_families(counts):
        last = short[-1]
        words = Say(["output.unknown", "output.families"], last.say.values)
        return Verdict("unknown", words, last.n, reason="families")
    for worst in ("wrong", "unknown"):
        if failed := [each for each in verdicts if each.verdict == worst]:
            return structs.replace(failed[0], counts=counts)
    last = verdicts[-1]
    if len(verdicts) > 1:
        sizes = {"sizes": ", ".join(str(each.n) for each in verdicts)}
        last = _adding(last, "output.checked", **sizes)
    return structs.replace(last, counts=counts)


def _are_families(counts: dict[int, int]) -> bool:
    """Some exercises count turned and mirrored boards as one solution."""
    agree = all(count == puzzle.family_count(n) for n, count in counts.items())
    return agree and max(counts.values()) > 1


def _of_written_n(output: Output, finds: Finds | None) -> Verdict:
    text = _text(output)
    reading = read(_sample(text), _CLASSIC_N)
    named = {each.n for each in reading.counts if each.n and each.n <= LARGEST_N}
    if len(named) > 1:
        return _across(dict.fromkeys(named, output), finds)
    if size := size_of(text):
        return _adding(_across({size: output}, finds), "output.size_read")
    # With nothing to go by, the number may be the count for some N.
    count = Judge(output, _CLASSIC_N).count
    if count is None or not output.ended:
        classic = _across({_CLASSIC_N: output}, finds)
        reason = classic.reason if classic.verdict == "unknown" else "no_size"
        return Verdict("unknown", say("output.unknown", f"output.{reason}"), None, reason=reason)
    # A smaller count is too easily hit by chance.
    for n in range(_CLASSIC_N, puzzle.LARGEST_COUNTED + 1):
        total = puzzle.solution_count(n) or 0
        if total == count.value:
            return _adding(_across({n: output}, finds), "output.size_guessed")
        if total > count.value:
            break
    # The number is kept for the classic N, where it may still point to a classic mistake.
    words = say("output.unknown", "output.no_size")
    return Verdict("unknown", words, None, "count", "no_size", counts={_CLASSIC_N: count.value})


def _size_of_boards(text: str) -> int | None:
    sample = _sample(text)
    weight, n = max((_weight_of_boards(sample, n), n) for n in range(4, LARGEST_N + 1))
    return n if weight else None


def _weight_of_boards(text: str, n: int) -> int:
    """How much of a text is explained by boards of this size. Solutions explain most."""
    reading = read(text, n)
    solutions, others = set(), 0
    for board in reading.boards:
        flaw = puzzle.flaw(n, board.queens)
        if not flaw:
            solutions.add(board.queens)
        elif board.form.startswith("grid"):
            others += bool(board.queens)
        elif flaw == "clash" and len(board.queens) == n and board.form not in ("digits", "loose"):
            # An array that is much longer than N has mostly zeros.
            others += 2 * len({col for col, _ in board.queens}) > n
    # [0, 2, 4, 1, 3] solves N = 5, and N = 4 if entry 0 is unused. Only the rest can tell.
    is_whole = len(solutions) > 1 and n <= _CLASSIC_N and len(solutions) == puzzle.solution_count(n)
    return n * (3 * len(solutions) + others) * (2 if is_whole or n in reading.sizes else 1)


def _text(output: Output) -> str:
    return f"{output.printed}\n\n{output.returned}"


def _sample(text: str) -> str:
    return text if len(text) <= 2 * _SAMPLE else f"{text[:_SAMPLE]}\n…\n{text[-_SAMPLE:]}"


def _adding(verdict: Verdict, key: str, **values: object) -> Verdict:
    words = Say([*verdict.say.keys, key], verdict.say.values | values)
    return structs.replace(verdict, say=words)
