from app.search.strategies import plan
from app.search.symmetry import images
from app.timeline import solutions
from tests import brute_force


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
