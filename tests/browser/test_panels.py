"""Which panels are open, and that each follows the player."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import OLD_PROJECTOR, PHONE, PROJECTOR


def lit(screen, line):
    expect(screen["#code [aria-current]"]).to_have_text(re.compile(rf"^\s*{re.escape(line)}(  |$)"))


def stack(screen, *frames):
    expect(screen["#stack li"]).to_have_text(frames)


def are_open(screen, *names):
    expect(screen["#board[data-step]"]).to_be_visible()
    expect(screen[".panel"]).to_have_class([f"panel {name}" for name in names])
    for name in names:
        expect(screen[f"#{name}"]).to_be_visible()


@pytest.mark.parametrize(
    ("size", "query", "names"),
    [
        (PROJECTOR, "", ["tree"]),
        (PROJECTOR, "algo=forward", ["tree"]),
        (PROJECTOR, "algo=iterative", ["code", "tree"]),
        (PROJECTOR, "algo=rows", ["code", "tree"]),
        (PROJECTOR, "algo=permutations", []),
        (PROJECTOR, "algo=min-conflicts&panel=code-tree", ["code"]),
        (PROJECTOR, "algo=recursive&panel=none", []),
        ((1200, 768), "algo=recursive", ["code", "tree"]),
        ((1199, 768), "algo=recursive", []),
        (OLD_PROJECTOR, "panel=code-tree", ["code", "tree"]),
    ],
)
def test_a_link_and_the_width_decide_the_panels(new_screen, size, query, names):
    are_open(new_screen(size).open(f"/?{query}"), *names)


def test_the_panels_the_listing_and_the_stride_are_kept_in_the_link(screen):
    screen.open("/?step=5").click("Code", "C++")
    screen.choose("Stride", "lines")
    expect(screen.page).to_have_url(re.compile("panel=code-tree&listing=cpp&stride=lines"))
    screen.page.reload()
    are_open(screen, "code", "tree")
    lit(screen, "result[col] = row;")
    expect(screen.page.get_by_label("Stride")).to_have_value("lines")
    screen.click("Search tree", "Log")
    are_open(screen, "log")
    screen.click("Log")
    expect(screen.page).to_have_url(re.compile("panel=none"))


def test_the_code_and_the_stack_follow_steps_forward_and_back(screen):
    screen.open("/?algo=recursive&step=2&panel=none").click("Code")
    lit(screen, "result[col] = row")
    stack(screen, "solve(1) col = 1 row = 1")
    screen.press("ArrowRight", 4)
    lit(screen, "return False")
    waiting = ("solve(2) col = 2 row = 2", "solve(1) col = 1 row = 1")
    stack(screen, "safe(2, 2) col = 2 row = 2 c = 1 r = 1 returns False", *waiting)
    screen.says("row gap 1 = column gap 1")
    screen.press("ArrowLeft")
    lit(screen, "if safe(col, row):")
    stack(screen, *waiting)
    screen.click("C++")
    lit(screen, "if (safe(col, row)) {")


def test_the_iterative_program_shows_its_array_and_index(screen):
    screen.open("/?algo=iterative&step=8&panel=code")
    lit(screen, "col += 1")
    expect(screen['[data-name="result"]']).to_have_text("result = 0 1 3 0 0")
    expect(screen['[data-name="col"] [data-changed]']).to_have_text("3")


def test_a_deep_link_has_its_line_its_stack_and_its_tree(screen):
    rows = [10, 5, 7, 14, 1, 13, 6, 8, 3, 12, 4, 2]
    screen.open("/?n=14&step=100000000&panel=code")
    expect(screen['#code [data-ran]:has-text("mark(col, row, 0, 1)")']).to_have_count(1)
    calls = [rf"^solve\({col}\) col = {col} row = {row} " for col, row in enumerate(rows, 1)]
    stack(screen, *map(re.compile, reversed(calls)))
    screen.click("Search tree")
    path = screen['#tree [data-outcome="open"] .label']
    expect(path).to_have_text([str(row) for row in rows])
    screen.press("ArrowLeft", 4)
    expect(path).to_have_count(11)
    first = screen['#tree [data-outcome="finished"]'].first
    expect(first).to_contain_text(re.compile(r"\d,\d{3},\d{3} placements"))
    first.click()
    screen.shows(1)


def test_the_log_links_to_the_steps_around(screen):
    screen.open("/?n=8&step=5000&panel=log")
    screen["#log a"].filter(has_text="4,997").click()
    screen.shows(4997)
    expect(screen["#log [aria-current]"]).to_contain_text("4,997")


def test_a_follower_has_panels_and_a_phone_without_them_asks_for_nothing(new_screen):
    teacher = new_screen().open("/?algo=recursive&step=30")
    code = teacher.start_class()
    laptop, phone, sent = new_screen().open(f"/?class={code}"), new_screen(PHONE), []
    phone.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    phone.open(f"/?class={code}").shows(30)
    before = len(sent)
    teacher.press("ArrowRight", 2)
    lit(laptop, "result[col] = 0")
    expect(laptop["#tree"]).to_have_attribute("data-step", "32")
    laptop.says("Following")
    phone.shows(32)
    assert before > 0
    assert re.findall(r'"(?:steps|seek|tree|listing|lines)",', "".join(sent[before:])) == []


def test_given_queens_can_be_cleared(screen):
    screen.open("/?n=6&given=r2c1&step=3").click("Start from an empty board")
    screen.shows(0)
    assert screen.rows == []
    expect(screen.button("Start from an empty board")).to_have_count(0)


def test_a_link_to_the_log_shows_the_steps_on_both_sides(screen):
    screen.open("/?step=20&panel=log")
    expect(screen["#log b"]).to_have_text([str(step) for step in range(14, 27)])
