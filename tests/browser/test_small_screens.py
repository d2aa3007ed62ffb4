"""What a user must read or press is in sight, on a short phone, on its side and zoomed in."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE

SHORT, SIDEWAYS, ZOOMED = (360, 600), (740, 360), (683, 320)
small = pytest.mark.parametrize("size", [SHORT, SIDEWAYS, ZOOMED], ids=str)


def in_sight(screen, *selectors):
    for selector in selectors:
        expect(screen[selector]).to_be_in_viewport(ratio=0.99)


@small
@pytest.mark.parametrize("query", ["", "algo=recursive&step=55", "n=8&step=1209&lang=zh"])
def test_the_board_a_steps_reason_and_the_controls(new_screen, size, query):
    screen = new_screen(size).open(f"/?{query}")
    in_sight(screen, "#board[data-step]", ".what", ".why", ".switches", ".controls")


@pytest.mark.parametrize("size", [PHONE, SHORT, SIDEWAYS], ids=str)
def test_opening_a_panel_keeps_the_board(new_screen, size):
    screen = new_screen(size).open("/?algo=recursive&step=32")
    screen.click("Code")
    in_sight(screen, "#board", ".what", ".why")
    expect(screen["#code [aria-current]"]).to_be_in_viewport(ratio=0.9)
    screen.click("Search tree")
    in_sight(screen, "#board", "#tree [aria-current] .disc", "#pruning")


@small
def test_try_again_and_the_quizs_next(new_screen, size):
    screen = new_screen(size).open("/?view=try&mode=be")
    screen.tap((2, 2))
    in_sight(screen, "#board", ".verdict.bad", "button.primary")
    screen.open("/?view=try&mode=quiz&n=8")[".side .row button"].click()
    in_sight(screen, "#board", ".why", ".verdict", 'button:text-is("Next")')


@small
def test_a_classs_question_and_its_answer(new_screen, size):
    teacher = new_screen(size).open("/?n=8&step=4")
    teacher.click("Menu")
    student = new_screen(size).open(f"/?class={teacher.start_class()}")
    teacher.click("Ask")
    in_sight(student, "#board", ".why", ".side button", ".side input")
    in_sight(teacher, "#board", 'button:text-is("Reveal")')
    student.tap((2, 2))
    teacher.says("1 answered")
    teacher.click("Reveal")
    student.says("Not right")
    in_sight(student, "#board", ".why", ".verdict", ".tally")
    in_sight(teacher, "#board", ".verdict", ".side .primary")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_header_keeps_to_one_row_with_its_whole_title(screen, lang):
    screen.open(f"/?n=12&lang={lang}").shows(0)
    for width in (320, 360, 760, 768, 844, 999, 1000, 1024, 1200, 1280, 1366, 1440, 1920):
        screen.page.set_viewport_size({"width": width, "height": 800})
        assert screen["header"].bounding_box()["height"] < 60, width
        assert screen["h1"].evaluate("title => title.scrollWidth <= title.clientWidth"), width
        assert screen.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("size", [(768, 1024), (844, 390), (800, 600), (1024, 768)], ids=str)
def test_the_controls_keep_to_one_row_on_a_tablet(new_screen, size):
    screen = new_screen(size).open("/?algo=recursive&n=8&step=1209&panel=code")
    expect(screen['select[aria-label="Stride"]']).to_be_visible()
    assert screen[".controls"].bounding_box()["height"] < 60
