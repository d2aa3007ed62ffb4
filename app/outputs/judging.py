"""Judges the output for one N by the rules of the puzzle.

A false verdict is worse than none. So a flaw counts only where the output plainly offers the board
or the number as its answer, and whatever has an innocent explanation is unknown.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from ..search.scene import Say, say_clash
from ..search.squares import Square, clashes
from ..timeline.waiting import pause
from . import puzzle
from .boards import Board
from .reading import Reading, read
from .remarks import Count
from .verdict import Finds, Judgement, Output, Verdict

Queens = tuple[Square, ...]
_USUAL_LIMITS = (2, 3, 5, 10, 20)  # as in "print only the first three"


class _Offer(NamedTuple):
    """The boards that a program gives in one form, as it may print both a list and a grid."""

    boards: list[Queens]
    flaws: dict[Queens, puzzle.Flaw | None]
    is_answer: bool  # every board is offered as a solution, beyond doubt
    is_working: bool  # the search shows its boards on the way
    is_guessed: bool  # the form could be something other than boards

    @property
    def solutions(self) -> list[Queens]:
        return [queens for queens in self.boards if not self.flaws[queens]]


class Judge:
    def __init__(self, output: Output, n: int) -> None:
        self.n, self.ended, self.total = n, output.ended, puzzle.solution_count(n)
        # The last line of a run that was cut short may be cut short too.
        printed = read(output.printed if output.ended else output.printed.rpartition("\n")[0], n)
        returned = read(output.returned, n)
        self.notes = printed.notes + returned.notes
        self.unread = printed.unread + returned.unread
        self.count = _claim(printed, returned, n, self.total)
        self.printed, self.returned = self._offers(printed, False), self._offers(returned, True)
        self.says_none = "no_solution" in self.notes or _is_empty(printed) or _is_empty(returned)
        self.is_silent = not (printed.counts or returned.counts)

    def verdict(self, finds: Finds | None = None) -> Verdict:
        printed, returned = (
            [self._of_offer(offer, finds) for offer in offers]
            for offers in (self.printed, self.returned)
        )
        # What a program prints beside a right returned value is its own affair.
        verdicts = [each for each in returned if each.verdict == "right"] or returned + printed
        verdict = self._agreed(verdicts) if verdicts else self._of_count(finds)
        if not self.ended and verdict.reason not in ("clash", "off_board", "too_many"):
            return self._give("unknown", "cut_short")
        return verdict

    def _offers(self, reading: Reading, is_returned: bool) -> list[_Offer]:
        by_form: dict[str, list[Queens]] = {}
        for board in [] if _is_empty(reading) else reading.boards:
            by_form.setdefault(board.form, []).append(board.queens)
        if any(map(any, by_form.values())):  # so an empty grid is only the board before the search
            by_form.pop("grid ", None)
        offers = [self._offer(form, boards, is_returned) for form, boards in by_form.items()]
        return [each for each in offers if each.solutions or not each.is_guessed]

    def _offer(self, form: str, boards: list[Queens], is_returned: bool) -> _Offer:
        if not is_returned and not boards[0] and any(boards):
            boards = boards[1:]
        if not is_returned and any(len(queens) == self.n for queens in boards):
            boards = [queens for queens in boards if not self._solves_smaller(queens)]
        flaws = {}
        for queens in set(boards):
            pause()
            flaws[queens] = puzzle.flaw(self.n, queens)
        is_answer = is_returned or (self.count is not None and self.count.value == len(boards) > 1)
        shows_steps = self.notes["working"] >= min(3, len(boards)) > 1 or _go_step_by_step(boards)
        has_start = self.notes["start"] > 0 and len(set(boards)) <= 2
        is_guessed = form == "loose" or (form == "digits" and len(boards) < 3)
        return _Offer(
            boards, flaws, is_answer, (shows_steps or has_start) and not is_answer, is_guessed
        )

    def _solves_smaller(self, queens: Queens) -> bool:
        """A program may test itself on a smaller board first."""
        return 4 <= len(queens) < self.n and not puzzle.flaw(len(queens), queens)

    def _agreed(self, verdicts: list[Verdict]) -> Verdict:
        """One verdict from those of several forms."""
        right = [each for each in verdicts if each.verdict == "right"]
        wrong = [each for each in verdicts if each.verdict == "wrong"]
        # A program may list all its solutions and draw only some of them.
        flawed = [each for each in wrong if each.reason not in ("missing", "not_asked")]
        if (whole := [each for each in right if each.finds != "first"]) and not flawed:
            return min(whole, key=lambda each: each.finds != "all")
        if len(right) == len(verdicts):
            return right[0]
        if wrong and all(each.finds == "first" for each in right) and len(wrong) >= len(right):
            return wrong[0] if not right or not flawed else self._give("unknown", "unclear")
        return self._give("unknown", "unclear") if right or wrong else verdicts[0]

    def _of_offer(self, offer: _Offer, finds: Finds | None) -> Verdict:
        solutions = offer.solutions
        flawed = [queens for queens in offer.boards if offer.flaws[queens]]
        if flawed and not offer.is_working:
            return self._of_flawed(offer, flawed, finds)
        if not offer.is_working:
            return self._of_solutions(solutions, offer, finds)
        solutions = list(dict.fromkeys(solutions))
        if not solutions or (self.count and self.count.wording in ("total", "stated")):
            verdict = self._of_count(finds)
            if verdict.verdict != "right" and verdict.reason != "not_asked":
                return verdict if verdict.verdict == "wrong" else self._give("unknown", "working")
            if not solutions:
                return verdict
        # A full board with a flaw may have been rejected, or printed as a solution.
        is_settled = self._is_count_right or offer.boards[-1:] == solutions
        if not is_settled and any(len(queens) >= self.n for queens in flawed):
            return self._give("unknown", "working")
        return self._of_solutions(solutions, offer, finds)

    def _of_flawed(self, offer: _Offer, flawed: list[Queens], finds: Finds | None) -> Verdict:
        boards = offer.boards
        full = [queens for queens in flawed if len(queens) >= self.n]
        if len(boards) > 1 and len(set(boards)) == 1 and (offer.is_answer or not self.count):
            return self._give("wrong", "overwritten", boards[0], len(boards), "all")
        if not offer.is_answer and not any(boards) and (self.count or self.says_none):
            return self._of_count(finds)
        if (self.unread and not full) or (not offer.is_answer and self._may_excuse(offer, full)):
            return self._give("unknown", "unclear")
        queens = (full or flawed)[0]
        flaw = offer.flaws[queens] or ""
        kind: Finds = "all" if len(boards) > 1 else "first"
        return self._give("wrong", flaw, queens, len(boards), kind, board=boards.index(queens) + 1)

    def _may_excuse(self, offer: _Offer, full: list[Queens]) -> bool:
        """Whether the flawed boards may be something other than the program's answer."""
        boards, solutions = offer.boards, offer.solutions
        is_repaired = solutions == boards[-1:]
        # Each candidate is printed, and each solution once more.
        are_candidates = 0 < 2 * len(set(solutions)) == len(solutions) and len(set(full)) == len(
            full
        )
        may_be_no_boards = offer.is_guessed or (self.unread >= self.n and not solutions)
        has_partial = len(full) + len(solutions) < len(boards)
        may_be_steps = has_partial and (not self.ended or (bool(solutions) and not full))
        may_be_start = not any(boards) and not self.is_silent
        excuses = is_repaired, are_candidates, may_be_no_boards, may_be_steps, may_be_start
        return self._is_count_right or any(excuses)

    def _of_solutions(self, solutions: list[Queens], offer: _Offer, finds: Finds | None) -> Verdict:
        count, total, different = self.count, self.total, list(dict.fromkeys(solutions))
        if not offer.is_answer and solutions == different * 2:
            solutions = different  # the search was run twice, or its result shown again
        given, first = len(solutions), solutions[0]
        if given > len(different):
            if not offer.is_answer and (self._is_count_right or given == len(different) + 1):
                return self._of_count(finds) if self.count else self._give("unknown", "unclear")
            repeated, times = Counter(solutions).most_common(1)[0]
            return self._give("wrong", "repeated", repeated, given, "all", times=times)
        if count and not self._is_count_right and count.value != given:
            is_plain = count.wording in ("total", "stated")
            return self._of_count(finds) if is_plain else self._give("unknown", "unclear")
        if given == total and (finds != "count" or count):
            return self._right(finds or "all", first, given)
        if self._is_count_right and finds in (None, "count"):
            return self._right("count", first, total)
        if finds == "first" or (
            given == 1 and not finds and not (count and count.wording == "total")
        ):
            # Much that was not read may be further boards, and wrong ones.
            if self.unread > 2 * self.n + 2 and not offer.is_working:
                return self._give("unknown", "unclear")
            return self._right("first", first)
        if finds == "count" and not count:
            return self._give("wrong", "not_asked", first, finds=finds)
        return self._of_some(solutions, offer, finds)

    def _of_some(self, solutions: list[Queens], offer: _Offer, finds: Finds | None) -> Verdict:
        given = len(solutions)
        if self.total is None:
            return self._give("unknown", "too_large", most=puzzle.LARGEST_COUNTED)
        if self.unread or offer.is_guessed:
            return self._give("unknown", "unclear")
        if not finds and not offer.is_answer and given > 1:
            is_limited = given in _USUAL_LIMITS and puzzle.are_the_first(self.n, solutions)
            if is_limited or self.notes["excerpt"]:
                return self._give("unknown", "excerpt", given=given)
        return self._give("wrong", "missing", puzzle.first_missing(self.n, solutions), given, "all")

    def _of_count(self, finds: Finds | None) -> Verdict:
        count, total = self.count, self.total
        if count is None and not self.says_none:
            return self._give("unknown", "unclear" if self.unread else "nothing")
        value = count.value if count else 0
        if value == total:
            if total and finds in ("all", "first"):
                return self._give("wrong", "not_asked", finds=finds)
            return self._right("count", given=value)
        if self.unread and not (count and count.wording in ("total", "stated")):
            return self._give("unknown", "unclear")
        if value == 0 and self.n > 1:  # for N = 1, a 0 may be the one queen's column
            return self._give("wrong", "none", puzzle.first_missing(self.n, []) if total else (), 0)
        if total is None:
            return self._give("unknown", "too_large", most=puzzle.LARGEST_COUNTED)
        if value == 0:
            return self._give("unknown", "unclear")
        return self._give("wrong", "count", given=value, finds="count")

    @property
    def _is_count_right(self) -> bool:
        return self.count is not None and self.count.value == self.total

    def _right(self, finds: Finds, queens: Queens = (), given: int | None = None) -> Verdict:
        found = self._give("right", "counted" if finds == "count" else finds, queens, given, finds)
        return structs.replace(found, reason=None)

    def _give(
        self,
        verdict: Judgement,
        reason: str,
        queens: Sequence[Square] = (),
        given: int | None = None,
        finds: Finds | None = None,
        **values: object,
    ) -> Verdict:
        n = self.n
        values |= {"n": n, "total": self.total, "given": given, "queens": len(queens)}
        keys = [f"output.{verdict}", f"output.{reason}"]
        if reason == "not_asked":
            keys[1] += f"_{finds}"
        if reason == "clash":
            clash = say_clash("output.attacked", *next(clashes(queens)))
            keys, values = keys + clash.keys, values | clash.values
        counts = {} if given is None else {n: given}
        return Verdict(verdict, Say(keys, values), n, finds, reason, [*queens], counts)


def _is_empty(reading: Reading) -> bool:
    """Whether the only board is `[]`, which is a list of no solutions."""
    return reading.boards == [Board((), "list")]


def _go_step_by_step(boards: list[Queens]) -> bool:
    """Whether the boards grow from one queen, or each differs from the last by one move."""
    if len(set(boards)) < 3:
        return False
    sample = boards[:200]
    if {1, 2} <= {len(queens) for queens in sample} or {1, 3} <= {len(each) for each in sample}:
        return True
    moves = [len(set(after) - set(before)) <= 1 for before, after in pairwise(sample)]
    return sum(moves) >= 0.9 * len(moves)


def _claim(printed: Reading, returned: Reading, n: int, total: int | None) -> Count | None:
    """The number of solutions that a program states, if it states just one."""
    has_boards = bool(printed.boards or returned.boards)
    # Beside boards, a returned 0 or 1 only says whether the search succeeded.
    counts = printed.counts + [each for each in returned.counts if each.value > 1 or not has_boards]
    if n in (sizes := {each.n for each in counts}) and len(sizes - {None}) > 1:
        counts = [each for each in counts if each.n == n]
    stated = [each for each in counts if each.wording in ("total", "stated")]
    bare = [each for each in counts if each.wording in ("bare", "prompted")]
    if has_boards or len(bare) > 1 or (bare and bare[0].wording == "prompted"):
        # N itself is echoed, and that is never the right count.
        echo = next((each for each in bare if each.value == n != total), None)
        bare = [each for each in bare if each is not echo]
    if not (candidates := stated or bare):
        return next((each for each in counts if each.value == total), None)
    values = list(dict.fromkeys(each.value for each in candidates))
    if len(values) == 1 or all(after == before + 1 for before, after in pairwise(values)):
        return candidates[-1]  # a running count ends at the total
    if set(values) == {total, puzzle.family_count(n)}:
        return next(each for each in candidates if each.value == total)
    return None
