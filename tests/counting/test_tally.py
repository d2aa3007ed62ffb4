"""The plain search and the compiled one must give the same answers, and the right ones."""

import subprocess
import sys
from pathlib import Path

import pytest
from counting_cases import TALLIES, empty_board, random_columns, reference_tally

from app.counting import Tally, kernel, tally


def compiled_tally(columns):
    return kernel.tally(columns, kernel.UNLIMITED)


both = pytest.mark.parametrize("search", [tally, compiled_tally])


@both
@pytest.mark.parametrize("n", [3, 4, 8, 10])
def test_empty_boards(search, n):
    assert search(empty_board(n)) == TALLIES[n]


@pytest.mark.parametrize("n", [14, 16])
def test_large_empty_boards(n):
    assert compiled_tally(empty_board(n)) == TALLIES[n]


@both
@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ([(5, 0)], Tally(0, 1, 0)),
        ([(1, 0), (2, 0b111)], Tally(0, 1, 0)),
        ([(1, 0b101), (2, 0)], Tally(2, 2, 0)),
        ([(32, 2**32 - 1)], Tally(32, 0, 32)),
        ([(1, 1), (32, 1 << 31)], Tally(1, 1, 0)),  # along the longest diagonals
        ([(1, 1 << 31), (32, 1)], Tally(1, 1, 0)),
        ([(1, 1 << 31), (2, 1)], Tally(2, 0, 1)),  # which do not wrap round
        ([(1, 1), (2, 1 << 31)], Tally(2, 0, 1)),
    ],
)
def test_edges(search, columns, expected):
    assert search(columns) == expected


def test_random_masks_and_gaps():
    for columns in map(random_columns, range(150)):
        assert tally(columns) == compiled_tally(columns) == reference_tally(columns), columns


def test_stacks_hold_when_every_board_survives():
    columns = [(col, 2**32 - 1) for col in (1, 11, 22, 32)]
    assert compiled_tally(columns) == tally(columns)


def test_the_budget_is_exact():
    for columns in [empty_board(10), *map(random_columns, range(50))]:
        whole = tally(columns)
        assert kernel.tally(columns, whole.placements) == whole
        assert kernel.tally(columns, whole.placements - 1) is None


def test_an_endless_search_gives_up():
    assert kernel.tally(empty_board(32), 1_000_000) is None


def test_small_boards_load_no_compiler():
    script = (
        "import sys; from app.commands.count import count; count(['10'], standalone_mode=False);"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert printed.split() == ["724", "set()"]
