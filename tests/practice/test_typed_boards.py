from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.practice.typed_boards import read_board
from app.refusal import Refusal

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
        (4, "2 4 -1 3", "board_word"),
        (4, "2.5 4 1 3", "board_word"),
        (4, "r2c1 4", "board_word"),
        (4, "(1,2) (2,4)", "board_pairs"),
        (8, "[(1,2),(2,4),(3,1),(4,3)]", "board_pairs"),
        (4, "1-2 2-4", "board_pairs"),
        (16, "r2c1²", "board_word"),
        (4, "r5c1", "off_board"),
        (12, "135810126112794", "board_run_on"),
        (4, "1 " * 600, "board_too_long"),
    ],
)
def test_what_is_unclear_names_its_cause(n, text, code):
    with pytest.raises(Refusal, match=code):
        read_board(n, text)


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
