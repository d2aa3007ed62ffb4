"""The puzzle by its definition, sharing no code with the app."""

from functools import cache
from itertools import combinations, permutations


def attacks(one, other):
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return one != other and (across == 0 or down == 0 or across == down)


def is_solution(rows):
    return not any(attacks(*pair) for pair in combinations(enumerate(rows, 1), 2))


@cache
def solutions(n):
    """In dictionary order."""
    return [list(rows) for rows in permutations(range(1, n + 1)) if is_solution(rows)]


def completions(n, queens):
    return [rows for rows in solutions(n) if all(rows[col - 1] == row for col, row in queens)]
