"""WCAG 2.2 AA: what axe can check, and some of what it cannot."""

import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin
from playwright.sync_api import expect

from app.translations import LANGUAGES, catalog
from tests.browser.lab import WRONG_PROGRAM, cell, give_name, hand_in, set_homework
from tests.browser.screen import PHONE, PROJECTOR

RUN_AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""

# A link, something that shows once it has loaded, and the keys of buttons to press first.
VIEWS = [
    ("/?", ".key", []),
    ("/?step=36&panel=tree", "[data-outcome=solution]", []),
    ("/?n=9&step=9000&panel=tree", "[data-outcome=open]", []),
    ("/?n=8&step=1300", "[data-folded]", []),
    ("/?step=32&algo=rows", "#code [data-ran]", []),
    ("/?step=2&panel=code&listing=cpp", "#variables [data-changed]", []),
    ("/?step=999&panel=log", "#log a", []),
    ("/?step=22", "dialog", ["page.jump"]),
    ("/?step=22", "dialog", ["page.export"]),
    ("/?step=22", "dialog", ["page.options"]),
    ("/?step=22", ".toast .notice", ["page.copy_link"]),
    ("/?step=3", ".sheet", ["page.export", "export.handout"]),
    ("/?step=4", ".verdict", ["page.ask", "question.reveal"]),
    ("/?step=4", "#class-code", ["page.start_class"]),
    ("/?view=try&queens=r1c1-r2c2", "[data-state=attacked]", []),
    ("/?view=try&mode=be", ".verdict", ["try.backtrack"]),
    ("/?view=try&mode=quiz", "#progress", []),
    ("/?view=solutions&n=5", "#gallery li", []),
    ("/?view=compare&work=6", ".runner [data-state=queen]", []),
    ("/join?", "dialog", []),
    ("/embed?step=36", "#board", []),
]


@pytest.fixture(scope="module")
def axe():
    script = 'import axe from "axe-core"; console.log(axe.source)'
    command = [find_deno_bin(), "eval", "--frozen", script]
    return subprocess.check_output(command, cwd=Path(__file__).parent, encoding="utf-8")


def violations(screen, axe):
    screen.page.evaluate(axe)
    return screen.page.evaluate(RUN_AXE)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_axe_finds_nothing_in_any_view(new_screen, axe, lang, theme):
    words, found = catalog(lang), {}
    for path, ready, buttons in VIEWS:
        screen = new_screen(PROJECTOR, color_scheme=theme).open(f"{path}&lang={lang}")
        screen.click(*(words[key] for key in buttons))
        expect(screen[ready].first).to_be_visible()
        found[path, ready] = violations(screen, axe)
        screen.page.close()
    assert {view: faults for view, faults in found.items() if faults} == {}


def test_axe_finds_nothing_on_a_phone_in_a_class(new_screen, axe):
    teacher = new_screen().open("/?step=4")
    phone = new_screen(PHONE).open(f"/?class={teacher.start_class()}")
    phone.says("Following")
    found = violations(phone, axe)
    teacher.click("Ask")
    phone.says("Where does")
    phone.tap((2, 4))
    teacher.says("1 answered")
    found += violations(phone, axe) + violations(teacher, axe)
    teacher.click("Reveal")
    phone.says("0 of 1 right")
    assert found + violations(phone, axe) + violations(teacher, axe) == []


def test_homework_fits_a_phone_and_its_grid_is_worked_by_keys(new_screen, axe):
    teacher = new_screen().open("/?n=4")
    teacher.click("Start a class")
    link = set_homework(teacher, "A quiz", "Be the algorithm", "A program")
    assert "tasks=quiz.6." in link
    phone = new_screen(PHONE).open(link)
    phone.says("Who is working here?")
    found = violations(teacher, axe) + violations(phone, axe)
    give_name(phone, "Ann")
    heights = [phone[".tasks button"].nth(at).bounding_box()["height"] for at in range(3)]
    assert len(set(heights)) == 1
    found += violations(phone, axe)
    phone.click("Program")
    hand_in(phone, WRONG_PROGRAM)

    teacher["dialog"].get_by_role("button", name="Students").press("Enter")
    expect(cell(teacher, "Ann", "code")).to_contain_text("Wrong", timeout=120_000)
    found += violations(teacher, axe)
    opener = cell(teacher, "Ann", "code").get_by_role("button")
    opener.press("Enter")
    expect(teacher[".handed-program"]).to_be_visible()
    expect(teacher["dialog :focus"]).to_have_count(1)
    found += violations(teacher, axe)
    teacher.button("Back to the grid").press("Enter")
    expect(opener).to_be_focused()
    assert found == []


def test_a_screen_reader_can_explore_the_board(screen):
    screen.open("/?step=11")
    cells = screen.page.get_by_role("table", name="4 by 4 board").get_by_role("cell")
    expect(cells).to_have_count(16)
    names = [
        "1, column 1: queen",
        "1, column 2: crossed out",
        "3, column 2: tried",
        "2, column 1: open",
    ]
    for name in names:
        expect(screen.page.get_by_role("cell", name=f"Row {name}")).to_have_count(1)


def test_the_live_region_is_quiet_during_play(screen):
    screen.open("/?n=8").press(" ")
    expect(screen.narration).to_have_attribute("aria-live", "off")
    screen.press(" ")
    expect(screen.narration).to_have_attribute("aria-live", "polite")


def tab_to(screen, name):
    for _ in range(60):
        screen.press("Tab")
        if screen.page.evaluate("(e = document.activeElement, e.ariaLabel ?? e.innerText)") == name:
            return
    pytest.fail(f"Tab never reaches {name}")


def test_a_class_is_taught_and_answered_by_keyboard_alone(new_screen):
    teacher = new_screen().open("/")
    tab_to(teacher, "Start a class")
    teacher.press("Enter")
    student = new_screen().open("/join")
    expect(student["dialog input"]).to_be_focused()
    student.page.keyboard.type(teacher["#class-code"].inner_text() + "\n")
    teacher.press("Escape")
    teacher.press("ArrowRight", 4)
    teacher.press("q")
    student.says("Where does")
    tab_to(student, "Row 1, column 1: queen")
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", " "):
        student.press(key)
    teacher.says("1 answered")
    teacher.press("ArrowRight")
    student.says("1 of 1 right")
    teacher.page.wait_for_timeout(700)  # any sooner, a press counts as a bounce
    teacher.press("ArrowRight")
    student.shows(5)
    teacher.press("?")
    teacher.says("Presenter mode on or off")


@pytest.mark.parametrize("size", [(683, 384), (320, 256)], ids=["200%", "400%"])
def test_zooming_in_needs_no_sideways_scrolling(new_screen, size):
    screen = new_screen(size)
    for query in ("step=7", "view=try", "view=solutions", "view=compare"):
        screen.open(f"/?{query}").page.wait_for_load_state("networkidle")
        assert screen["html"].evaluate("page => page.scrollWidth") == size[0], query
