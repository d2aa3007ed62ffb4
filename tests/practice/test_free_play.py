from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.practice import completions, free_play
from app.practice.typed_boards import read_squares
from app.search.squares import squares_of
from tests import brute_force


@st.composite
def boards(draw):
    """Mostly queens that do not attack each other, as those are the boards worth asking about."""
    n = draw(st.integers(1, 8))
    queens, careless = [], draw(st.integers(0, 4)) == 0
    for queen in draw(st.lists(st.tuples(*[st.integers(1, n)] * 2), max_size=5, unique=True)):
        if careless or not any(brute_force.attacks(queen, other) for other in queens):
            queens.append(queen)
    return n, queens


@given(boards())
def test_counts_and_hints_agree_with_brute_force(board):
    n, queens = board
    expected = brute_force.completions(n, queens)
    assert completions.count(n, queens) == (len(expected), True)
    further = completions.complete(n, queens)
    if expected:
        assert [row for _, row in sorted(queens + further)] in expected
    else:
        assert further is None


@given(boards())
def test_conflicts_and_attacked_squares_are_all_shown(board):
    n, queens = board
    scene = free_play.inspect(n, queens)
    assert set(scene.lines) == {two for two in combinations(queens, 2) if brute_force.attacks(*two)}
    assert (scene.tone == "good") == (len(queens) == n and not scene.lines)
    empty = set(product(range(1, n + 1), repeat=2)) - set(queens)
    attacked = {at for at in empty for queen in queens if brute_force.attacks(at, queen)}
    assert scene.tone == "good" or set(squares_of(n, scene.marks)) == attacked


def test_completions_are_counted_past_the_size_at_which_the_player_stops():
    given_queens = list(enumerate([1, 3, 5, 2, 4, 13, 15, 12, 18, 20], 1))

    def ways(queens):
        if len(queens) == 20:
            return 1
        squares = ((len(queens) + 1, row) for row in range(1, 21))
        safe = (at for at in squares if not any(brute_force.attacks(at, each) for each in queens))
        return sum(ways([*queens, at]) for at in safe)

    assert ways(given_queens) > 1
    assert completions.count(20, given_queens) == (ways(given_queens), True)


DEAD_ROW = read_squares(
    32, "r14c4-r10c9-r18c11-r23c12-r29c14-r25c17-r5c18-r26c20-r17c22-r24c24-r13c28"
)


def test_a_wholly_attacked_row_or_column_is_seen_before_any_queen_is_tried():
    dead_column = [(row, col) for col, row in DEAD_ROW]
    for queens, why in ((DEAD_ROW, {"row": 16}), (dead_column, {"col": 16})):
        assert completions.complete(32, queens, budget=1) is None
        advice = free_play.advise(32, queens, "hint")
        assert (advice["possible"], advice["say"].values) == (False, why)


@pytest.mark.parametrize("n", range(4, 33))
def test_hints_lead_to_a_solution_at_every_size(n):
    queens = []
    while len(queens) < n:
        queens.append(free_play.advise(n, queens, "hint")["hint"])
    assert brute_force.is_solution([row for _, row in sorted(queens)])


def test_a_search_that_runs_out_claims_nothing(monkeypatch):
    complete = completions.complete
    monkeypatch.setattr(completions, "complete", lambda n, queens: complete(n, queens, budget=5))
    advice = free_play.advise(32, [], "count")
    assert (advice["possible"], advice["say"].keys) == (None, ["free.could_not_tell"])
    assert "count" not in advice


def test_a_count_that_runs_out_is_not_given_as_exact():
    assert completions.count(28, [(1, 1)], seconds=0) == (1, False)
