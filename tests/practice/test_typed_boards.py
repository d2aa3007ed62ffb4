from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.api import requests
from app.practice.typed_boards import read_board
from app.refusal import Refusal
from app.translations import LANGUAGES, sentence
from tests.outputs.printing import ONE_BOARD, solutions

SOLUTION = [(1, 2), (2, 4), (3, 1), (4, 3)]


@pytest.mark.parametrize(
    ("text", "how"),
    [
        ("[2, 4, 1, 3]", "from_one"),
        ("2 4 1 3", "from_one"),
        ("2413", "from_one"),
        ("2，4，1，3", "from_one"),
        ("２４１３", "from_one"),
        ("【2、4、1、3】。", "from_one"),
        ("2-4-1-3", "from_one"),
        ("\ufeff 2\r\n4\r\n1\t3\u00a0", "from_one"),
        ("result = {02, 04, 01, 03};", "from_one"),
        ("2 4  1 3", "from_one"),
        ("[0, 2, 4, 1, 3]", "from_one"),
        ("[1, 3, 0, 2]", "from_zero"),
        ("2.4.1.3", "from_one"),
        ("2 - 4 - 1 - 3", "from_one"),
        ("Solution 1: [1, 3, 0, 2]", "from_zero"),
        ("r2c1 r4c2 r1c3 r3c4", "named"),
        ("R2C1,c2r4; r1 c3-r3c4", "named"),
    ],
)
def test_every_spelling_gives_the_same_board(text, how):
    queens, said = read_board(4, text)
    assert (queens, said.keys) == (SOLUTION, [f"read.{how}"])


@pytest.mark.parametrize(
    ("n", "text", "code"),
    [
        (4, " ", "board_empty"),
        (4, "2 4 1", "board_length"),
        (4, "2 4 1 5", "board_row"),
        (4, "2 4 0 0", "board_zero"),
        (4, "0 4 1 3", "board_zero"),
        (4, "2 4 one 3", "board_word"),
        (4, "2.5 4 1 3", "board_word"),
        (4, "r2c1 4", "board_word"),
        (16, "r2c1²", "board_word"),
        (4, "r5c1", "off_board"),
        (12, "135810126112794", "board_run_on"),
        (4, "1 " * 10_001, "board_too_long"),
        (4, "Q . .\n. . Q\n. Q .", "board_unread"),
        (4, "(1,2) (2,9)", "board_unread"),
    ],
)
def test_what_is_unclear_names_its_cause(n, text, code):
    with pytest.raises(Refusal, match=code):
        read_board(n, text)


@pytest.mark.parametrize("form", ONE_BOARD)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_whatever_a_program_prints_can_be_pasted(form, line_end):
    for cols in ([1, 3, 0, 2], solutions(8)[50]):
        text = ONE_BOARD[form](cols).replace("\n", line_end)
        queens, said = read_board(len(cols), text, by_rows=True)
        assert queens == [(col + 1, row) for row, col in enumerate(cols, 1)]
        assert all(sentence(lang, key, **said.values) for key in said.keys for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("n", "text", "queens"),
    [
        (4, "[0,0,3,1]", [(1, 1), (2, 1), (3, 4), (4, 2)]),
        (4, "2 4 -1 3", [(1, 2), (2, 4), (4, 3)]),
        (4, "[0, 2, -1, -1]", [(1, 1), (2, 3)]),
        (4, "(1,2) (2,4)", [(2, 1), (4, 2)]),
        (4, "1-2 2-4", [(2, 1), (4, 2)]),
        (8, "[(1,2),(2,4),(3,1),(4,3)]", [(2, 1), (4, 2), (1, 3), (3, 4)]),
        (4, "b4", [(2, 1)]),
        (4, "(1,2)", [(2, 1)]),
        (4, "第1行第2列", [(2, 1)]),
        # A field of one line turns the line ends of a pasted grid into spaces, or drops them.
        (4, ". Q . . . . . Q Q . . . . . Q .", [(2, 1), (4, 2), (1, 3), (3, 4)]),
        (4, ".Q.....QQ.....Q.", [(2, 1), (4, 2), (1, 3), (3, 4)]),
        (4, "0100 0001 1000 0010", [(2, 1), (4, 2), (1, 3), (3, 4)]),
        (4, "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", [(2, 1), (4, 2), (1, 3), (3, 4)]),
        (4, "| |Q| | | | | | |Q| |Q| | | | | | |Q| |", [(2, 1), (4, 2), (1, 3), (3, 4)]),
    ],
)
def test_boards_that_are_partial_or_wrong_are_read_as_they_are(n, text, queens):
    assert read_board(n, text)[0] == queens


def test_a_search_by_rows_reads_a_list_by_rows():
    answer = requests.answer("read", {"n": 4, "text": "2 4 1 3", "algo": "rows"})
    assert answer["queens"] == [(2, 1), (4, 2), (1, 3), (3, 4)]


def test_of_several_boards_the_first_that_is_no_solution_is_shown():
    queens, said = read_board(4, "[[1, 3, 0, 2], [0, 1, 2, 3], [0, 0, 0, 2]]")
    assert queens == [(1, 1), (2, 2), (3, 3), (4, 4)]
    assert (said.keys[0], said.values["board"], said.values["boards"]) == (
        "read.first_flawed",
        2,
        3,
    )
    assert read_board(4, "2 4 1 3\n3 1 4 2")[1].keys[0] == "read.all_solve"


@given(st.integers(1, 32).flatmap(lambda n: st.permutations(range(1, n + 1))), st.data())
def test_any_board_survives_being_typed(rows, data):
    gap = data.draw(st.sampled_from([" ", ", ", "，", "\r\n", ";", "\u3000"]))
    start = data.draw(st.sampled_from([0, 1]))
    text = gap.join(str(row - 1 + start) for row in rows)
    assert read_board(len(rows), text)[0] == list(enumerate(rows, 1))


@given(st.integers(1, 12), st.text("0123456789rc ,-.[]=²٣３x") | st.text())
def test_any_text_is_a_board_or_is_refused(n, text):
    with suppress(Refusal):
        assert all(1 <= at <= n for queen in read_board(n, text)[0] for at in queen)
