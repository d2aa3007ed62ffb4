"""Judges the output for one N by the rules of the puzzle.

A false verdict is worse than none. So a flaw counts only where the output plainly offers the board
or the number as its answer, and whatever has an innocent explanation is unknown.
"""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from ..search.scene import Say, say_clash
from ..search.squares import Square, clashes
from . import puzzle
from .claims import claimed_count
from .offers import Offer, Queens, lists_nothing, offers_of, without_echoes
from .reading import read
from .verdict import Finds, Judgement, Output, Verdict

_USUAL_LIMITS = (2, 3, 5, 10, 20)  # as in "print only the first three"


class Judge:
    """Reads one output once, and can then judge it with or without a demand."""

    def __init__(self, output: Output, n: int) -> None:
        self.n, self.ended, self.total = n, output.ended, puzzle.solution_count(n)
        # The last line of a run that was cut short may be cut short too.
        printed = read(output.printed if output.ended else output.printed.rpartition("\n")[0], n)
        returned = read(output.returned, n)
        self.notes = printed.notes + returned.notes
        self.unread = printed.unread + returned.unread
        self.count = claimed_count(printed, returned, n)
        self.printed = offers_of(printed, n, self.count, is_returned=False)
        self.returned = offers_of(returned, n, self.count, is_returned=True)
        self.says_none = (
            "no_solution" in self.notes or lists_nothing(printed) or lists_nothing(returned)
        )
        self.ends_denying = printed.ends_denying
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
        is_denied = self.ends_denying and not (self._is_count_right or self.returned)
        if verdict.verdict == "right" and verdict.queens and is_denied:
            return self._give("unknown", "denied")
        return verdict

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

    def _of_offer(self, offer: Offer, finds: Finds | None) -> Verdict:
        flawed = [queens for queens in offer.boards if offer.flaws[queens]]
        if flawed and not offer.is_working:
            return self._of_flawed(offer, flawed, finds)
        if not offer.is_working:
            return self._of_solutions(offer.solutions, offer, finds)
        return self._of_working(offer, flawed, finds)

    def _of_working(self, offer: Offer, flawed: list[Queens], finds: Finds | None) -> Verdict:
        """A board shown on the way proves nothing wrong, and a solution may be shown twice."""
        solutions = list(dict.fromkeys(offer.solutions))
        if not solutions or (self.count and self.count.wording in ("total", "stated")):
            verdict = self._of_count(finds)
            if verdict.verdict != "right" and verdict.reason != "not_asked":
                return verdict if verdict.verdict == "wrong" else self._give("unknown", "working")
            if not solutions:
                return verdict
        # A full board with a flaw may have been rejected, or printed as a solution.
        is_settled = self._is_count_right or offer.boards[-1:] == solutions
        is_disowned = self.says_none and not self._is_count_right
        if is_disowned or (not is_settled and any(len(queens) >= self.n for queens in flawed)):
            return self._give("unknown", "working")
        return self._of_solutions(solutions, offer, finds)

    def _of_flawed(self, offer: Offer, flawed: list[Queens], finds: Finds | None) -> Verdict:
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

    def _may_excuse(self, offer: Offer, full: list[Queens]) -> bool:
        """Whether the flawed boards may be something other than the program's answer."""
        boards, solutions = offer.boards, offer.solutions
        is_repaired = solutions == boards[-1:]
        # Each candidate is printed, and each solution once more.
        are_solutions_twice = 0 < 2 * len(set(solutions)) == len(solutions)
        are_candidates = are_solutions_twice and len(set(full)) == len(full)
        may_be_no_boards = offer.is_guessed or (self.unread >= self.n and not solutions)
        has_partial = len(full) + len(solutions) < len(boards)
        may_be_steps = has_partial and (not self.ended or (bool(solutions) and not full))
        may_be_start = not any(boards) and not self.is_silent
        excuses = is_repaired, are_candidates, may_be_no_boards, may_be_steps, may_be_start
        return self._is_count_right or any(excuses)

    def _of_solutions(self, solutions: list[Queens], offer: Offer, finds: Finds | None) -> Verdict:
        if not offer.is_answer:
            solutions = without_echoes(solutions)
        count, total, different = self.count, self.total, set(solutions)
        given, first = len(solutions), solutions[0]
        if given > len(different):
            if not offer.is_answer and (self._is_count_right or given == len(different) + 1):
                return self._of_count(finds) if self.count else self._give("unknown", "unclear")
            repeated, times = Counter(solutions).most_common(1)[0]
            return self._give("wrong", "repeated", repeated, given, "all", times=times)
        if count and not self._is_count_right and count.value != given:
            is_plain = count.wording in ("total", "stated")
            return self._of_count(finds) if is_plain else self._give("unknown", "unclear")
        # Much that was not read may be further boards, and wrong ones.
        if self.unread > 2 * self.n + 2 and not (offer.is_working or self._is_count_right):
            return self._give("unknown", "unclear")
        if given == total and (finds != "count" or count):
            return self._right(finds or "all", first, given)
        if self._is_count_right and finds in (None, "count"):
            return self._right("count", first, total)
        is_called_total = count is not None and count.wording == "total"
        if finds == "first" or (given == 1 and not finds and not is_called_total):
            if self.notes["counts_one"] and not finds and total:
                return self._give("unknown", "excerpt", given=given)
            return self._right("first", first)
        if finds == "count" and not count:
            return self._give("wrong", "not_asked", first, finds=finds)
        return self._of_some(solutions, offer, finds)

    def _of_some(self, solutions: list[Queens], offer: Offer, finds: Finds | None) -> Verdict:
        given = len(solutions)
        if self.total is None:
            return self._give("unknown", "too_large", most=puzzle.LARGEST_COUNTED)
        if self.unread or offer.is_guessed:
            return self._give("unknown", "unclear")
        if not finds and not offer.is_answer and given > 1:
            is_limited = given in _USUAL_LIMITS and puzzle.are_the_first(self.n, solutions)
            if is_limited or self.notes["excerpt"] or puzzle.are_one_family(solutions):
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
