"""Mistakes in where queens go: an attacked square is accepted, or a safe one is not."""

import ast
from itertools import islice

from ...search.scene import Say, say
from ...search.squares import Along, Square
from ..choices import NEVER
from ..queens.rules import attackers, is_legal, on_board
from ..source import called, holds
from ..watched import Trial
from .evidence import Evidence, Mistake
from .slips import first_refusal


def attacked(seen: Evidence) -> Mistake | None:
    """A right program may store a queen before it tests her, or test only whole boards."""
    queens = seen.queens
    taken = {queens.top(step): step for step in seen.takings}
    full = [at for at, height in enumerate(queens.height[:30_000]) if height == seen.n]
    if full and _tests_whole_boards(seen, full, taken):
        wrongly = (at for at in full if at not in seen.legal and (at in taken or seen.is_given(at)))
        return next((_taken(seen, at, taken.get(at)) for at in wrongly), None)
    for choice in seen.illegal:
        goes_on = queens.after(choice) > choice + 1 or choice in taken or seen.is_given(choice)
        if not seen.watched.stores_first or goes_on or _is_searched_under(seen, choice):
            return _accepted(seen, choice)
    return None


def _tests_whole_boards(seen: Evidence, full: list[int], taken: dict[int, int]) -> bool:
    """Whether diagonals play no part until a board is full, and then some boards are refused."""
    queens = seen.queens
    if seen.watched.fit.stepwise < 0.5:
        return True
    dropped = (
        at for at in seen.illegal if queens.height[at] < seen.n and queens.after(at) == at + 1
    )
    attacks = (attackers(seen.legal[queens.parent[at]], queens.squares[at]) for at in dropped)
    lines = _refused_attacks(seen).union(
        *({line for _, line in it} for it in attacks if len(it) == 1)
    )
    if lines & {"main_diagonal", "anti_diagonal"}:
        return False
    spoilt = [
        at
        for at in full
        if queens.parent[at] not in seen.legal
        and not attackers(queens.board(queens.parent[at]), queens.squares[at])
    ]
    if taken:
        return not taken.keys() >= set(spoilt[:-1])
    return len(spoilt) > (seen.claimed or 0)


def _is_searched_under(seen: Evidence, choice: int) -> bool:
    call = seen.watched.call_under(choice)
    end = call and (seen.recording.left(call) or NEVER)
    return any(call and end and call.entered < it.first < end for it in seen.watched.trials(choice))


def _attack_words(seen: Evidence, square: Square, attacker: Square, line: Along) -> Say:
    named = seen.watched.named
    return say(f"mistake.on_{line}", **named(square), **named(attacker, "r", "c"))


def _accepted(seen: Evidence, choice: int) -> Mistake:
    queens, watched = seen.queens, seen.watched
    square, parent = queens.squares[choice], queens.parent[choice]
    step, placing = queens.made[choice], watched.placing_step(choice)
    line = seen.recording.line(placing)
    if not on_board((square,), seen.n):
        words = [say("mistake.off_board", line=line)]
        words.append(say("mistake.off_board_why", n=seen.n, **watched.named(square)))
        return Mistake("off_board", step, line, words, square=square, choice=choice)
    found = attackers(seen.legal[parent], square)
    tried = [trial.first for trial in watched.trials(parent) if trial.first <= placing]
    answer, lines = seen.test_before(max(tried, default=max(0, placing - 4)), placing - 1)
    words = [say("mistake.attacked", line=line), _attack_words(seen, square, *found[0]), *answer]
    if (refused := _refused_attacks(seen)) and found[0][1] not in refused:
        words.append(say(f"mistake.never_{found[0][1]}"))
    by = tuple(queen for queen, _ in found)
    return Mistake("attacked", step, line, words, lines, square, by, choice)


def _refused_attacks(seen: Evidence) -> set[Along]:
    """The lines for whose sake alone the program has kept a queen from some square."""
    queens, refused = seen.queens, set()
    for choice, board in islice(seen.legal.items(), 300) if queens.fills is not None else ():
        placed = {queens.squares[child] for child in queens.children(choice)}
        last = max((square[1 - (queens.fills or 0)] for square in placed), default=0)
        last = last if queens.span(choice)[1] == NEVER else seen.n + 1
        for square in {queens.square(len(board) + 1, place) for place in range(1, last)} - placed:
            if len(lines := {line for _, line in attackers(board, square)}) == 1:
                refused |= lines
    return refused


def _taken(seen: Evidence, choice: int, step: int | None) -> Mistake:
    """A whole board that breaks a rule passes for a solution."""
    board = seen.queens.board(choice)
    count = next(count for count in range(len(board)) if not is_legal(board[: count + 1], seen.n))
    square, found = board[count], attackers(board[:count], board[count])
    at = step or seen.queens.made[choice]
    line = seen.recording.line(step or seen.watched.placing_step(choice))
    answer, lines = seen.test_before(seen.queens.made[choice], at - 1)
    words = [say("mistake.taken" if step else "mistake.built", line=line)]
    words += [_attack_words(seen, square, *attack) for attack in found[:1]]
    by = tuple(queen for queen, _ in found)
    return Mistake("taken", at, line, words + answer, lines, square, by)


def passed_over(seen: Evidence) -> Mistake | None:
    """The first safe square that gets no queen, in a search that misses solutions."""
    queens, n = seen.queens, seen.n
    # A search may rightly stop at its first solution, unless the fault is that some are missing.
    content = queens.solved and seen.verdict.reason not in ("missing", "count", "none")
    if queens.fills is None or seen.reaches_all or content or not seen.recording.whole:
        return None
    if not queens.made:
        return _no_queen(seen)
    if _tries_every_square(seen):
        return None
    # Nothing shows of a last queen that is never stored, or of the mirror half of a first row.
    tallest = n - 2 if queens.most == n - 1 and seen.claimed != 0 else n - 1
    lowest = 1 if "//2" in seen.source.text.replace(" ", "") and queens.solved else 0
    first: Mistake | None = None
    for choice, board in seen.legal.items():
        if first and queens.span(choice)[0] > first.step:
            break
        if not lowest <= len(board) <= tallest:
            continue
        placed = {queens.squares[child]: child for child in queens.children(choice)}
        for square in (queens.square(len(board) + 1, place) for place in range(1, n + 1)):
            if attackers(board, square):
                continue
            child = placed.get(square)
            found = _not_placed(seen, choice, square) if child is None else _taken_back(seen, child)
            first = found if found and (not first or found.step < first.step) else first
    return first


def _tries_every_square(seen: Evidence) -> bool:
    """Whether each call loops over rows and columns, so that it fills no one row in particular."""
    line = seen.recording.line(seen.watched.placing_step(0))
    around = (loop for loop in seen.source.every(ast.For) if holds(loop, line))
    ranges = [it for it in around if isinstance(it.iter, ast.Call) and called(it.iter) == "range"]
    return bool(seen.recording.recursive) and len(ranges) > 1


def _taken_back(seen: Evidence, choice: int) -> Mistake | None:
    """A safe queen is stored to be tested, and the search does not go on from her."""
    queens, watched = seen.queens, seen.watched
    first, end = queens.span(choice)
    is_leaf = queens.after(choice) == choice + 1 and queens.height[choice] < seen.n
    if not (is_leaf and watched.stores_first and seen.recording.recursive) or end == NEVER:
        return None
    if watched.call_under(choice) or any(first <= step < end for step in seen.takings):
        return None
    answer, lines = seen.test_before(first, end - 1)
    if not lines:
        return None
    square = queens.squares[choice]
    words = [say("mistake.refused", line=lines[0]), say("mistake.safe", **watched.named(square))]
    return Mistake("refused", end - 1, lines[0], words + answer, lines[1:], square)


def _not_placed(seen: Evidence, choice: int, square: Square) -> Mistake | None:
    watched, recording, queens = seen.watched, seen.recording, seen.queens
    trials, named = watched.trials(choice), watched.named(square)
    safe = say("mistake.safe", **named)
    if trial := next((it for it in trials if it.square == square), None):
        if seen.height(choice) == seen.n - 1 == queens.most and _fares_better(seen, trial, trials):
            return None  # a last queen who is accepted, and never stored
        step = max(trial.first, trial.last if trial is not trials[-1] else _loop_end(seen, trial))
        answer, lines = seen.test_before(trial.first, step)
        line = lines[0] if lines else recording.line(step)
        words = [say("mistake.refused", line=line), safe, *answer]
        return Mistake("refused", step, line, words, lines[1:], square)
    later = [it.first for it in trials if it.square > square] or [
        queens.made[child] for child in queens.children(choice) if queens.squares[child] > square
    ]
    first, last = list(watched.turns(choice))[-1]
    step = later[0] if later else min(_loop_end(seen, trials[-1]) + 1, last) if trials else last
    if not later and (leaving := _leaving(seen, trials[-1].first if trials else first, last)):
        line = recording.line(leaving)
        words = [say("mistake.leaves", line=line), safe, say("mistake.leaves_why")]
        return Mistake("leaves", leaving, line, words, square=square)
    loop = seen.source.loop_around(recording.line(trials[0].first if trials else step))
    placing = recording.line(watched.placing_step(len(queens.made) - 1))
    loop = loop or seen.source.loop_around(placing)
    line = loop.lineno if loop else placing  # a comprehension is a loop in one line
    # Only the loop's own variable can tell a square that is never tried from one that is refused.
    is_seen = watched.loop_variable and loop
    words = [say("mistake.untried" if is_seen else "mistake.passed", line=line), safe]
    return Mistake("untried", step, line, words, square=square)


def _fares_better(seen: Evidence, trial: Trial, trials: list[Trial]) -> bool:
    """Whether the loop runs a line for this square that it runs for no other in the row."""
    loop = seen.source.loop_around(seen.recording.line(trial.first))

    def ran(turn: Trial) -> set[int]:
        lines = seen.recording.lines[turn.first : _loop_end(seen, turn) + 1]
        return {line for line in lines if loop and holds(loop, line)}

    refusing = ast.If | ast.Continue | ast.Break
    tests = {line for line, it in seen.source.statements.items() if isinstance(it, refusing)}
    return bool(ran(trial).difference(tests, *(ran(it) for it in trials if it is not trial)))


def _loop_end(seen: Evidence, trial: Trial) -> int:
    """The last step of a loop's last turn."""
    first, last, _ = trial
    loop, depth = seen.recording.line(first), len(seen.recording.stack(first))
    for step in range(first + 1, min(last, first + 5000) + 1):
        if seen.recording.lines[step] == loop or len(seen.recording.stack(step)) < depth:
            return step - 1
    return last


def _leaving(seen: Evidence, first: int, last: int) -> int | None:
    """The step at which `return` or `break` leaves the loop that was at work at `first`."""
    recording = seen.recording
    call = recording.stack(first)[-1]
    loop = seen.source.loop_around(recording.line(first))
    end = recording.left(call) or last + 1
    for step in range(end - 1, max(first, end - 12) - 1, -1):
        line = recording.line(step)
        leaves = isinstance(seen.watched.statement(step), ast.Return | ast.Break)
        if leaves and loop and seen.source.loop_around(line) is loop:
            return step if recording.stack(step)[-1] == call else None
    return None


def _no_queen(seen: Evidence) -> Mistake | None:
    recording = seen.recording
    if not recording.call_tracks:
        return None
    square = seen.queens.square(1, 1)
    words = [say("mistake.no_queen"), say("mistake.no_queen_why")]
    if not (refusal := first_refusal(seen.source, recording)):
        return Mistake("no_queen", recording.steps, None, words)
    step, answer, lines = refusal
    return Mistake("no_queen", step, lines[0], words + answer, lines[1:], square)
