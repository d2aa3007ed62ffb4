from random import Random

import numpy as np
import pytest
from counting_cases import SOLUTIONS

from app.counting import kernel, tally
from app.counting.crosses import plan
from app.counting.solutions import count_compiled, count_solutions


@pytest.mark.parametrize("n", SOLUTIONS)
def test_counts(n):
    assert count_solutions(n)[:2] == (n, SOLUTIONS[n])


@pytest.mark.parametrize("n", range(5, 12))
def test_crosses_add_up_on_small_boards(n):
    """Most queens of a small cross stand where lines meet, or in a symmetric pattern."""
    assert count_compiled(n).solutions == SOLUTIONS[n]


def test_symmetry_leaves_about_an_eighth():
    weights = plan(16).searches[:, 2]
    assert 7.5 < weights.mean() <= 8


@pytest.mark.parametrize("n", range(12, 21))
def test_order_and_pruning_lose_no_solution(n):
    """From 17 on, the diagonals fit in 32 bits only because of the filling order."""
    columns, searches, margin = plan(n)
    random = Random(n)
    found = 0
    for start, stop, _ in random.sample(list(searches), 8):
        thinned = columns[start:stop].copy()
        for column in thinned:  # Closing squares keeps the unpruned search short.
            column[1] &= ~sum(1 << row for row in random.sample(range(n), max(0, n - 15)))
        expected = kernel.tally(sorted(thinned.tolist()), kernel.UNLIMITED).solutions
        whole = np.array([[0, len(thinned), 1]], np.int64)
        assert kernel.weighted_solutions(thinned, whole, margin) == expected
        found += expected
    assert found


def test_any_order_within_the_margin_finds_the_same_solutions():
    random = Random(0)
    for _ in range(200):
        n = random.randint(1, 9)
        columns = [(col, random.getrandbits(n) | random.getrandbits(n)) for col in range(n)]
        shuffled = np.array(random.sample(columns, n), np.int64)
        found = kernel.weighted_solutions(shuffled, np.array([[0, n, 3]], np.int64), 32 - n)
        assert found == 3 * tally(columns).solutions, shuffled


def test_progress_rises_from_nothing_to_all():
    reports = []
    count_solutions(13, reports.append)
    assert reports == sorted(set(reports))
    assert (reports[0], reports[-1]) == (0, 1)
    assert len(reports) > 20
