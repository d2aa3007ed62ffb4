from collections import Counter
from itertools import islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.refusal import Refusal
from app.search.events import DeadEnd, Place, Solution
from app.search.squares import squares_of
from app.search.strategies import STRATEGIES, plan
from app.search.walk import walk
from app.timeline import sizes
from app.timeline.frames import scene_of
from app.timeline.seek import OPENING, moments, seek
from tests import brute_force

COMPLETE = [name for name in STRATEGIES if name != "min-conflicts"]


def found(search):
    return [each.event.queens for each in walk(search) if isinstance(each.event, Solution)]


@pytest.mark.parametrize("algo", COMPLETE)
@pytest.mark.parametrize("n", range(1, 9))
def test_complete_strategies_find_every_solution_once(algo, n):
    assert sorted(found(plan(n, algo))) == brute_force.solutions(n)


def test_the_textbook_search_of_eight_queens():
    types = Counter(moment.event.type for moment in walk(plan(8, "recursive")))
    assert (types.total(), types["try"], types["solution"]) == (33_589, 15_720, 92)


@pytest.mark.parametrize("n", range(4, 33))
def test_the_default_seed_of_min_conflicts_solves(n):
    [rows] = found(plan(n, "min-conflicts"))
    assert len(rows) == n
    assert brute_force.is_solution(rows)


def test_min_conflicts_gives_up_and_says_that_this_proves_nothing():
    *earlier, gave_up, done = walk(plan(3, "min-conflicts"))
    assert sum(moment.event.type == "move" for moment in earlier) == 300
    assert (gave_up.event.type, done.event.type) == ("give_up", "done")
    assert "local.proves_nothing" in scene_of(done).say.keys


@pytest.mark.parametrize("n", [13, 20, 32])
def test_forward_checking_ends_at_its_first_solution_from_thirteen(n):
    *_, solution, done = walk(plan(n, "forward"))
    assert brute_force.is_solution(solution.event.queens)
    assert done.counts.solutions == 1


@given(st.integers(1, 32), st.integers(0, 1900))
def test_a_column_being_chosen_from_has_crosses_exactly_on_its_attacked_squares(n, step):
    run = list(moments(plan(n), "steps", step, 12))
    for before, moment in pairwise(run):
        if isinstance(moment.event, Place | DeadEnd):
            scene, col = scene_of(before), moment.event.col
            column = {(col, row) for row in range(1, n + 1)}
            attacked = {at for at in column for q in scene.queens if brute_force.attacks(at, q)}
            assert column & set(squares_of(n, scene.marks)) == attacked


def test_tried_squares_tell_apart_steps_with_the_same_queens_and_crosses():
    scenes = [scene_of(seek(plan(4), step)) for step in (4, 10, 21)]
    assert len({(tuple(scene.queens), scene.marks) for scene in scenes}) == 1
    assert [squares_of(4, scene.tried) for scene in scenes] == [[], [(2, 3)], [(2, 3), (2, 4)]]


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (3, "mark.off_board"),
        (10, "step.after_dead_end"),
        (21, "step.used_up"),
        (37, "step.after_solution"),
        (33, "mark.off_board"),
        (13, "mark.adds"),
        (18, "mark.adds_none"),
    ],
)
def test_sentences_give_the_reason(step, reason):
    assert reason in scene_of(seek(plan(4), step)).say.keys


def test_a_line_that_meets_only_given_columns_is_not_said_to_leave_the_board():
    assert "mark.only_given" in scene_of(seek(plan(6, "mark", [(2, 4)]), 35)).say.keys


def test_a_search_from_given_queens_finds_their_completions():
    queens = [(3, 5), (7, 2)]
    for algo in ("mark", "forward"):
        assert sorted(found(plan(8, algo, queens))) == brute_force.completions(8, queens)


def test_the_largest_board_starts_without_waiting_for_the_kernel(monkeypatch):
    def kernel(jobs, budget):
        raise TimeoutError

    monkeypatch.setattr(sizes, "_kernel", kernel)
    search = plan(32, given=[(32, 7)])  # No other test has left its sizes in the cache.
    opening = moments(search, "steps", OPENING, 500)
    assert list(opening) == list(islice(walk(search), OPENING - 1, OPENING + 500))
    with pytest.raises(TimeoutError):
        seek(search, OPENING + 1)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((0,), "bad_n"),
        ((33,), "bad_n"),
        ((4, "quick"), "bad_algo"),
        ((17, "permutations"), "n_too_large"),
        ((4, "mark", [(1, 1), (2, 2)]), "bad_given"),
        ((4, "rows", [(1, 1)]), "bad_given"),
        ((4, "mark", [(5, 1)]), "off_board"),
        ((4, "min-conflicts", [], -1), "bad_seed"),
    ],
)
def test_impossible_searches_are_refused(arguments, code):
    with pytest.raises(Refusal, match=code):
        plan(*arguments)
