import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.search.events import Backtrack, Place
from app.search.strategies import plan
from app.search.symmetry import images
from app.search.walk import walk
from app.timeline import solutions, tree
from app.timeline.frames import scene_of
from app.timeline.seek import seek, totals
from tests import brute_force


@pytest.mark.parametrize("algo", ["mark", "rows", "forward"])
def test_a_whole_tree_has_a_node_for_each_placement(algo):
    search = plan(6, algo)
    nodes = tree.nodes(search, 0, totals(search).steps)
    for kind, field in ((Place, "placed"), (Backtrack, "lifted")):
        assert {(getattr(node, field), node.col, node.row) for node in nodes} == {
            (counts.steps, event.col, event.row)
            for _, event, counts in walk(search)
            if isinstance(event, kind)
        }
    assert sum(node.solutions for node in nodes if node.parent == -1) == 4


@given(
    st.sampled_from([plan(8), plan(13), plan(18), plan(9, "rows"), plan(16, "forward")]), st.data()
)
def test_the_path_of_the_tree_is_the_queens_on_the_board(search, data):
    step = data.draw(st.integers(0, totals(search).steps))
    path = [
        (node.col, node.row)
        for node in tree.nodes(search, step, step)
        if node.placed and node.placed <= step < (node.lifted or step + 1)
    ]
    assert path == list(scene_of(seek(search, step)).queens)


def test_jumping_over_a_subtree_lands_on_its_backtrack():
    assert tree.current_queen(plan(4), 3).lifted == 22
    assert tree.current_queen(plan(4), 22) is None


def test_pages_list_the_solutions_in_order():
    first = solutions.page(plan(8), 1, 90, one_per_family=False)
    rest = solutions.page(plan(8), first.next, 90, one_per_family=False)
    assert [each.rows for each in first.solutions + rest.solutions] == brute_force.solutions(8)
    assert (first.solutions[0].step, rest.next) == (597, None)


def test_twelve_families_hold_the_ninety_two():
    page = solutions.page(plan(8), 1, 100, one_per_family=True)
    assert sorted(each.family_size for each in page.solutions) == [4] + [8] * 11
    members = {tuple(image) for each in page.solutions for image in images(each.rows).values()}
    assert sorted(map(list, members)) == brute_force.solutions(8)


def test_families_are_counted():
    counts = [solutions.families(plan(n)) for n in range(1, 14)]
    assert counts == [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233]


def test_a_solution_is_located():
    for number, rows in enumerate(brute_force.solutions(7), 1):
        assert solutions.locate(plan(7), rows).number == number
    assert solutions.locate(plan(4), [1, 2, 3, 4]) is None
