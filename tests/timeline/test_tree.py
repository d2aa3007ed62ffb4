from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.search.events import Backtrack, Place
from app.search.strategies import plan
from app.search.walk import walk
from app.timeline.computed import ComputedRun
from app.timeline.frames import scene_of
from app.timeline.seek import seek, totals
from tests import brute_force

SMALL = [plan(n, algo) for algo in ("mark", "recursive", "rows", "forward") for n in (1, 3, 4, 6)]
LARGE = [
    plan(8),
    plan(13),
    plan(18),
    plan(9, "rows"),
    plan(16, "forward"),
    plan(9, "mark", [(4, 2)]),
]


def tree(search, first, last=None):
    return ComputedRun(search).tree(first, first if last is None else last)


def outcome(node, step):
    return [each for at, each in node.history if at <= step][-1]


def nodes(tree, step):
    return [node for call in tree.calls if call.opened <= step for node in call.nodes]


def open_calls(tree, step):
    """With those that return at this step."""
    return [call for call in tree.calls if call.opened <= step <= (call.closed or step)]


def saved(tree, step):
    return [text for at, text in tree.pruning.saved if at <= step][-1]


def picture(tree, step):
    """All that the page can draw of the open calls at a step."""

    def drawn(node):
        now = outcome(node, step)
        why = tree.reasons[node.why] if now == "pruned" else None
        below = node.below if node.below and node.below.step <= step else None
        return node.id, node.square, now, why, below

    calls = [
        (call.parent, call.label, call.fills, call.closed == step, [*map(drawn, call.nodes)])
        for call in open_calls(tree, step)
    ]
    return calls, saved(tree, step)


@pytest.mark.parametrize("algo", ["mark", "rows", "forward"])
def test_a_whole_tree_has_a_node_for_each_placement(algo):
    search = plan(6, algo)
    end = totals(search).steps
    whole = tree(search, end)
    placed = [node for node in nodes(whole, end) if outcome(node, end) != "pruned"]
    assert whole.whole
    for kind, outcomes in ((Place, {"open"}), (Backtrack, {"dead_end", "finished"})):
        assert {
            (at, node.square) for node in placed for at, it in node.history if it in outcomes
        } == {
            (counts.steps, (event.col, event.row))
            for board, event, counts in walk(search)
            if isinstance(event, kind) and (kind is Place or len(board.queens) < 5)
        }
    assert sum(node.below.solutions for node in whole.calls[0].nodes) == 4
    assert len({node.id for node in nodes(whole, end)}) == len(nodes(whole, end))


@given(st.sampled_from(SMALL + LARGE), st.data())
def test_no_node_tells_of_a_later_step(search, data):
    """A tree made without running any later step looks the same as one that runs past it."""
    step = data.draw(st.integers(0, totals(search).steps))
    first = max(0, step - data.draw(st.integers(0, 200)))
    exact = tree(search, step)
    assert all(at <= step for call in exact.calls for node in call.nodes for at, _ in node.history)
    assert picture(tree(search, first, step + 100), step) == picture(exact, step)


@given(st.sampled_from(SMALL + LARGE), st.data())
def test_the_path_of_the_tree_is_the_queens_on_the_board(search, data):
    step = data.draw(st.integers(0, totals(search).steps))
    moment, now = seek(search, step), tree(search, step)
    queens = list(scene_of(moment).queens)[len(search.given) :]
    path = [node.square for node in nodes(now, step) if outcome(node, step) == "open"]
    if moment.event.type in ("solution", "done") and queens:
        assert sorted([*path, queens[-1]]) == sorted(queens)
    else:
        assert path == queens
    for call in now.calls:
        if call.closed:
            assert "untried" not in {outcome(node, step) for node in call.nodes}


def test_solutions_appear_only_when_they_are_found():
    whole = tree(plan(4), 0, 81)
    seen = {
        step: Counter(outcome(node, step) for node in nodes(whole, step))
        for step in (0, 22, 36, 81)
    }
    assert seen[0] == {"untried": 4}
    assert seen[22] == {"untried": 3, "finished": 2, "dead_end": 2, "pruned": 13}
    assert (seen[36]["open"], seen[36]["solution"]) == (3, 1)
    assert seen[81] == {"finished": 10, "dead_end": 4, "solution": 2, "pruned": 44}


@pytest.mark.parametrize("search", SMALL)
def test_a_pruned_square_names_a_queen_above_it_that_attacks_it(search):
    whole = tree(search, totals(search).steps)
    above = {None: []}
    for call in whole.calls:
        for node in call.nodes:
            above[node.id] = [*above[call.parent], node.square]
            attackers = [q for q in above[call.parent] if brute_force.attacks(q, node.square)]
            named = [] if node.why is None else [whole.reasons[node.why].values]
            assert [(each["col"], each["row"]) for each in named] == attackers[:1]


@pytest.mark.parametrize("algo", ["mark", "recursive", "rows", "forward"])
def test_the_boards_saved_are_those_that_begin_with_a_pruned_square(algo):
    end = totals(plan(4, algo)).steps
    whole = tree(plan(4, algo), 0, end)
    boards = [set(enumerate(rows, 1)) for rows in product(range(1, 5), repeat=4)]
    if algo == "rows":
        boards = [{(col, row) for row, col in board} for board in boards]
    above = {None: set()}
    for call in whole.calls:
        above |= {node.id: above[call.parent] | {node.square} for node in call.nodes}
    for step in range(end + 1):
        cut = [above[node.id] for node in nodes(whole, step) if outcome(node, step) == "pruned"]
        assert saved(whole, step) == str(sum(any(c <= board for c in cut) for board in boards))
    assert (saved(whole, end), whole.pruning.boards) == ("254", "256")


def test_folded_subtrees_have_exact_counts_and_rounded_numbers_say_so():
    folded = tree(plan(8), 1209)
    assert not folded.whole
    assert folded.calls[0].nodes[0].below.placements == 226
    assert saved(tree(plan(8), 10_741), 10_741) == f"{8**8 - 92:,}"
    assert tree(plan(16), 0).pruning.boards == "≈ 1.84 × 10¹⁹"


@pytest.mark.parametrize("algo", ["mark", "recursive", "rows", "forward"])
def test_the_open_calls_are_the_listings_call_stack(algo):
    run = ComputedRun(plan(5, algo))
    *frames, done = run.frames("steps", 1, 1000, with_program=True)
    whole = run.tree(0, done["step"])
    for frame in frames:
        stack = [each.label for each in frame["program"].state.stack[1:]]
        calls = [call for call in open_calls(whole, frame["step"]) if call.closed != frame["step"]]
        assert [call.label for call in calls] == [each for each in stack if "safe" not in each]


def test_jumping_over_a_subtree_lands_on_its_backtrack():
    assert ComputedRun(plan(4)).subtree_end(3) == 22
    assert ComputedRun(plan(4)).subtree_end(22) is None
    assert ComputedRun(plan(20)).subtree_end(1) == totals(plan(20)).steps


@given(st.sampled_from(SMALL + LARGE), st.data())
def test_a_subtree_ends_where_its_queen_is_lifted(search, data):
    step = data.draw(st.integers(0, totals(search).steps))
    queens = scene_of(seek(search, step)).queens
    if (end := ComputedRun(search).subtree_end(step)) is None:
        assert len(queens) == len(search.given)
    elif end < totals(search).steps:
        board, event, _ = seek(search, end)
        assert (event, len(board.queens)) == (Backtrack(*queens[-1]), len(queens) - 1)
        assert end > step
