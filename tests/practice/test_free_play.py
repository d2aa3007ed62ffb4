from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from app.practice import free_play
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
    assert free_play.count_completions(n, queens) == len(expected)
    further = free_play.completion(n, queens)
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
    assert free_play.count_completions(20, given_queens) > 1
