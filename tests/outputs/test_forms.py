"""Every form of board in every layout, from right programs and wrong ones."""

import pytest

from app.outputs import Output, judge, read, size_of
from tests.outputs.printing import ALL_AT_ONCE, LAYOUTS, ONE_BOARD, one_diagonal, solutions


def printers(form):
    if form.startswith("all "):
        return {"at once": ALL_AT_ONCE[form[4:]]}
    return {
        name: lambda boards, layout=layout: layout([ONE_BOARD[form](cols) for cols in boards])
        for name, layout in LAYOUTS.items()
    }


FORMS = [*ONE_BOARD, *(f"all {name}" for name in ALL_AT_ONCE)]
FORMS.remove("arrows")  # so loose a form is believed only when it gives solutions


def squares(cols):
    return [(col + 1, row) for row, col in enumerate(cols, 1)]


@pytest.mark.parametrize("form", ONE_BOARD)
def test_each_form_is_read_as_the_same_queens(form):
    for cols in ([1, 3, 0, 2], solutions(8)[50]):
        text = ONE_BOARD[form](cols)
        assert [list(board.queens) for board in read(text, len(cols)).boards] == [squares(cols)]
    assert size_of(text) == 8


@pytest.mark.parametrize("form", FORMS)
def test_all_solutions_are_right(form):
    for layout, write in printers(form).items():
        verdict = judge([Output(n, write(solutions(n))) for n in (4, 5, 6, 8)])
        assert (layout, verdict.verdict, verdict.n, verdict.finds) == (layout, "right", 8, "all")


@pytest.mark.parametrize("form", FORMS)
def test_an_illegal_board_is_shown(form):
    for layout, write in printers(form).items():
        verdict = judge([Output(n, write(one_diagonal(n))) for n in (4, 5)])
        assert (layout, verdict.verdict, verdict.n, verdict.reason) == (layout, "wrong", 4, "clash")
        assert verdict.queens in map(squares, one_diagonal(4))


@pytest.mark.parametrize("form", FORMS)
def test_a_missing_solution_is_shown(form):
    for layout, write in printers(form).items():
        boards = solutions(5)
        missing = boards.pop(6)
        verdict = judge([Output(5, write(boards))])
        assert (layout, verdict.reason, verdict.queens) == (layout, "missing", squares(missing))


def test_a_loose_form_can_be_right_but_not_wrong():
    write = printers("arrows")["labelled"]
    assert judge([Output(5, write(solutions(5)))]).verdict == "right"
    assert judge([Output(5, printers("arrows")["spaced"](one_diagonal(5)))]).verdict == "unknown"
