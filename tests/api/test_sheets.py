from itertools import product

import pytest

from app.api import requests
from app.search.squares import squares_of


def ask(n, algo, after, count, **more):
    return requests.answer(
        "worksheet", {"n": n, "algo": algo, "after": after, "count": count, **more}
    )


def drawn(n, scene):
    return [*map(tuple, scene["queens"])], set(squares_of(n, int(scene.get("marks", "0"), 16)))


def attacked(queens, col, row):
    return any(r == row or abs(c - col) == abs(r - row) for c, r in queens)


def crosses(n, queens):
    """Each queen's, in the columns that were empty when she was placed."""
    return {
        (col, row)
        for count, (col, row) in product(
            range(1, len(queens) + 1), product(range(1, n + 1), repeat=2)
        )
        if col not in dict(queens[:count]) and attacked(queens[:count], col, row)
    }


def by_hand(n, queens, fewest_first):
    """The board after each placement, by the rules as the sheet words them."""
    empty = [col for col in range(1, n + 1) if col not in dict(queens)]
    rows = {col: [r for r in range(1, n + 1) if not attacked(queens, col, r)] for col in empty}
    if empty:
        col = min(empty, key=lambda col: len(rows[col])) if fewest_first else empty[0]
        for row in rows[col]:
            yield [*queens, (col, row)]
            yield from by_hand(n, [*queens, (col, row)], fewest_first)


@pytest.mark.parametrize("algo", ["mark", "forward"])
def test_the_last_board_has_its_crosses_wherever_the_range_ends(algo):
    for end in range(2, 82):
        queens, marks = drawn(4, ask(4, algo, 0, end)["answers"][-1])
        assert marks == crosses(4, queens)


@pytest.mark.parametrize(
    ("algo", "given"),
    [("mark", []), ("mark", [(3, 2)]), ("forward", []), ("forward", [(5, 1)]), ("recursive", [])],
)
def test_any_range_goes_on_from_its_starting_board_by_the_rules(algo, given):
    boards = [given, *by_hand(7, given, fewest_first=algo == "forward")]
    for after in range(0, 90, 7):
        sheet = ask(7, algo, after, 60, given=given)
        first = sheet["answers"][0]["say"]["values"]["number"]
        found = [drawn(7, each)[0] if each else [] for each in [sheet["start"], *sheet["answers"]]]
        assert found == boards[first - 1 : first - 1 + len(found)]
        rules = {rule.keys[0]: rule.values for rule in sheet["rules"]}
        assert f"rules.{algo}" in rules
        assert ("rules.given" in rules) == bool(given)
        order = [col for col, _ in found[0][len(given) :]]
        said = {"columns": str(order).strip("[]")}
        assert rules.get("rules.order") == (None if order == sorted(order) else said)


@pytest.mark.parametrize(
    ("algo", "after", "count", "code"),
    [
        ("min-conflicts", 0, 20, "left_to_chance"),
        ("permutations", 0, 20, "whole_boards"),
        ("mark", 2, 2, "no_placements"),
        ("mark", 0, 0, "no_placements"),
        ("mark", 5000, 10, "no_placements"),
    ],
)
def test_a_sheet_that_could_not_be_answered_is_refused(algo, after, count, code):
    assert ask(4, algo, after, count)["error"]["code"] == code
