"""Codes as they are typed, names as spreadsheets read them, and settings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.classroom.codes import ALPHABET, LENGTH, codes_for, new_key, read_code
from app.classroom.spreadsheet import as_text
from app.settings import BadSetting, Settings

quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)


@quick
@given(st.text(ALPHABET, min_size=LENGTH, max_size=LENGTH), st.data())
def test_a_code_is_read_however_it_is_typed(code, data):
    def typed(char):
        full_width = chr(ord(char) + 0xFEE0)
        gap = data.draw(st.text(" -\t\u3000\u200b\u2013\uff0d", max_size=2))
        return gap + data.draw(st.sampled_from([char, char.lower(), full_width]))

    assert read_code("".join(map(typed, code))) == code


@quick
@given(st.text() | st.text(ALPHABET + "0O1Il -", max_size=8))
def test_any_text_is_a_possible_code_or_none(text):
    code = read_code(text)
    assert code is None or (len(code) == LENGTH and set(code) <= set(ALPHABET))


def test_new_codes_avoid_characters_that_look_alike():
    assert not set("".join(next(codes_for(new_key())) for _ in range(200))) & set("0OQ1IL2Z5S8B")


@pytest.mark.parametrize(
    "name",
    [
        "=A1",
        "+1",
        "-1",
        "@x",
        "＝1",
        "007",
        "1/2",
        "1e5",
        "TRUE",
        "May 5",
        "Sept. 5",
        "march2",
        "#N/A",
    ],
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["", "May", "王小明", "Table 3", "O'Neil-Smith", "Mark 2", "Julia 3", "Maya1"]
)
def test_a_plain_name_is_left_alone(name):
    assert as_text(name) == name


def test_no_formula_starts_after_a_semicolon():
    assert as_text("a;=1") == "a;'=1"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RETENTION_DAYS", "0"),
        ("MAX_MEMBERS", "many"),
        ("TRUSTED_PROXIES", "yes"),
        ("REDIS_URL", "http://:hunter2@127.0.0.1"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:port"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(monkeypatch, name, value):
    monkeypatch.setenv(f"QUEENSTEP_{name}", value)
    with pytest.raises(BadSetting, match=f"QUEENSTEP_{name}") as raised:
        Settings.from_environment()
    assert "hunter2" not in str(raised.value)
