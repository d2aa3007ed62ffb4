"""The one HTML file, and the embedded player."""

import shutil

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.screen import PHONE, PROJECTOR


def test_a_file_plays_eight_queens_with_no_server(new_screen, tmp_path):
    screen = new_screen().open("/?n=8")
    screen.click("Export")
    file = shutil.copy(screen.download("Download as one HTML file"), tmp_path / "homework.html")
    home = new_screen(offline=True)
    home.page.goto(file.as_uri())
    home.shows(0)
    home["[type=range]"].fill("596")
    home.press("ArrowRight")
    home.says("Solution 1: [1, 5, 8, 6, 3, 7, 2, 4]")
    home.choose("Speed", "1000")
    home.click("Play")
    expect(home["[data-counter=solutions] b"]).not_to_have_text("1")
    home.press("End")
    home.shows(10_741)
    home.click("中文")
    home.says("92 个解")
    assert file.stat().st_size < 2_000_000


def test_the_snippet_embeds_a_player(screen, tmp_path):
    screen.open("/?n=5&step=9").click("Export")
    slide = tmp_path / "slide.html"
    slide.write_text(screen["#snippet"].inner_text(), encoding="utf-8")
    screen.page.goto(slide.as_uri())
    player = screen.page.frame_locator("iframe")
    player.get_by_role("button", name="Step forward").click()
    expect(player.locator("#board")).to_have_attribute("data-step", "10")
    screen.press("b")
    expect(player.locator("#narration")).to_contain_text("lift the queen")
    expect(player.get_by_role("button", name="Start a class")).to_have_count(0)


@pytest.fixture
def open_file(new_screen, server, tmp_path):
    def open_at(query, address="", size=PROJECTOR, script=""):
        file = tmp_path / "homework.html"
        file.write_bytes(requests.get(f"{server.url}/export.html?{query}").content)
        home = new_screen(size, offline=True)
        home.page.add_init_script(script)
        home.page.goto(file.as_uri() + address)
        return home

    return open_at


def panels_of(screen, step):
    screen.shows(step)
    expect(screen["#tree"]).to_have_attribute("data-step", str(step))
    screen["#code [data-ran]"].first.wait_for()
    read = "all => all.map(each => each.dataset.line ?? each.dataset.outcome)"
    shown = screen["#code [data-ran], #tree [data-outcome]"].evaluate_all(read)
    return shown, screen["#variables"].inner_text(), screen.narration.inner_text()


def test_a_file_opens_at_the_step_exported_with_the_code_and_the_tree(new_screen, tmp_path):
    served = new_screen().open("/?n=7&algo=recursive&step=798")
    served.click("Export")
    file = shutil.copy(served.download("Download as one HTML file"), tmp_path / "homework.html")
    served.click("Close")
    home = new_screen(offline=True)
    home.page.goto(file.as_uri())
    expect(home["h1"]).to_have_text("Recursive program · N = 7")
    expect(home.page).to_have_title("Recursive program · N = 7 · Queenstep")
    for step in range(798, 803):  # over the end of a chapter
        assert panels_of(home, step) == panels_of(served, step)
        for each in (home, served):
            each.press("ArrowRight")


def test_a_short_file_steps_line_by_line_and_a_long_one_by_steps(open_file, screen):
    query = "n=5&algo=recursive&step=40&stride=lines"
    home, served = open_file(query), screen.open(f"/?{query}")
    for each in (home, served):
        panels_of(each, 40)
        each.press("ArrowRight", 7)
    expect(home["#variables"]).to_have_text(served["#variables"].text_content())
    assert home.step < 47
    home = open_file("n=7&algo=recursive&step=40&stride=lines")
    home.shows(40)
    home.press("ArrowRight", 7)
    home.shows(47)


def test_a_file_takes_a_step_in_its_address(open_file):
    for address, step in [("", 9), ("?step=23", 23), ("#step=0", 0), ("?Step=%20２４", 24)]:
        home = open_file("step=9", address)
        home.shows(step)
    home.page.evaluate("location.hash = 'step=30'")
    home.shows(30)
    expect(open_file("step=9", "?step=x").alert).to_contain_text("The step cannot be “x”")


def test_a_file_tells_a_browser_that_cannot_unpack_it(open_file):
    expect(open_file("n=4")["#too-old"]).to_be_hidden()
    home = open_file("n=4&lang=zh", script="delete globalThis.DecompressionStream")
    expect(home["#too-old"]).to_be_visible()
    expect(home["#too-old"]).to_contain_text("浏览器")


def test_a_file_plays_where_storage_is_null(open_file):
    home = open_file("n=4", script="Object.defineProperty(window, 'localStorage', {value: null})")
    home.shows(0)
    home.press("s")
    home.says("Solution 1")


def test_the_snippet_fits_a_phone_and_carries_the_panels(new_screen, tmp_path):
    screen = new_screen().open("/?n=6&algo=recursive&step=40&panel=code")
    screen.click("Export")
    course = tmp_path / "course.html"
    course.write_text(screen["#snippet"].inner_text(), encoding="utf-8")
    phone = new_screen(PHONE)
    phone.page.goto(course.as_uri())
    player = phone.page.frame_locator("iframe")
    expect(player.locator("#board")).to_have_attribute("data-step", "40")
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    expect(player.locator("h1")).to_have_text("Recursive program · N = 6")
    for part in ("h1", "#board", "#narration .what", ".transport"):
        expect(player.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(player.locator("#code [data-ran]").first).to_be_attached()
