"""Slow networks, hasty fingers and second tabs."""

import re
from random import Random

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, Screen
from tests.harness import eventually


def test_a_key_pressed_while_a_deep_link_loads_does_not_stop_it(screen):
    screen.lagging(300).open("/?n=16&step=3000000000").says("Finding step")
    screen.press("s")
    expect(screen["#board"]).to_have_attribute("data-step", re.compile(r"3000\d{6}"))


def test_quick_jumps_add_up(screen):
    screen.lagging(100).open("/?n=8").press("s", 3)
    screen.says("Solution 3:")


def test_stopping_at_solutions_never_goes_back(screen):
    screen.open("/?n=8").choose("Speed", "1000")
    screen.click("Play")
    eventually(lambda: screen.step > 1000)
    screen.click("Jump to")
    screen.page.get_by_label("Stop playing at each solution").check()
    expect(screen[".transport .primary"]).to_have_text("Play")
    assert screen.step > 1000


def test_the_tree_keeps_up_with_quick_changes_of_n(new_screen, own_server):
    screen = new_screen(on=own_server).open("/?n=12&panel=tree")
    screen.click(*["Larger board"] * 4)
    expect(screen["#tree [data-outcome]"]).to_have_count(16)


def test_the_textbook_programs_share_their_step(screen):
    screen.open("/?algo=recursive&step=17").choose("Algorithm", "iterative")
    expect(screen.page).to_have_url(re.compile("algo=iterative&step=17"))


def test_back_returns_to_the_view_before(screen):
    screen.open("/?view=try&queens=r2c1-r4c2-r1c3-r3c4")
    screen.page.get_by_role("link", name="at step 36").click()
    screen.shows(36)
    screen.press("ArrowRight")
    screen.page.go_back()
    screen.says("Solved")


def test_the_page_works_where_site_data_is_blocked(screen):
    screen.page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
    """)
    screen.open("/?view=try&mode=be").tap((1, 1))
    screen.shows(1)


def test_presenter_mode_hides_the_header_and_keeps_the_lit_line(screen):
    screen.open("/?algo=recursive&step=17&panel=code").click("Watch")
    screen.page.mouse.move(600, 400)
    screen.press("f")
    expect(screen.button("Watch")).not_to_be_in_viewport()
    expect(screen["#code [aria-current]"]).to_be_in_viewport(ratio=0.9)
    screen.page.mouse.move(600, 2)
    expect(screen.button("Watch")).to_be_in_viewport()


def test_a_panel_opened_on_a_phone_comes_into_view(new_screen):
    phone = new_screen(PHONE).open("/?step=5")
    phone.click("Code")
    expect(phone["#code [aria-current]"]).to_be_in_viewport()


def test_a_double_click_neither_hides_the_code_nor_ends_the_class(screen):
    screen.open("/").button("Start a class").dblclick(delay=100)
    screen.button("End the class").dblclick()
    screen.click("Yes, end it for everyone")
    screen.button("Delete").dblclick()
    screen.page.wait_for_timeout(200)
    expect(screen.button("Yes, delete its results")).to_be_visible()


def test_a_bouncing_clicker_keeps_the_answer_on_screen(screen):
    screen.open("/?step=4").press("q")
    screen.says("Where does")
    for key in ("PageUp", "PageDown", "PageDown", "PageUp"):
        screen.press(key)
    screen.says("The answer is ticked")
    screen.press("Escape")
    expect(screen.button("Play")).to_be_visible()
    screen.shows(4)


def test_reloads_before_a_join_is_answered_lose_no_class(new_screen):
    teacher = new_screen().open("/?step=20")
    phone = new_screen(PHONE).lagging(300).open(f"/?class={teacher.start_class()}")
    phone.says("Joining the class")
    phone.page.reload()
    phone.shows(20)
    for _ in range(2):
        teacher.lagging(150).page.reload()
        teacher.page.wait_for_timeout(200)
    teacher.says("1 joined")


def test_a_link_that_goes_silent_without_closing_is_noticed(new_screen, own_server):
    teacher = new_screen(on=own_server).open("/?step=20")
    phone = new_screen(PHONE, on=own_server).open(f"/?class={teacher.start_class()}")
    phone.shows(20)
    server = psutil.Process(own_server.process.pid)
    server.suspend()
    teacher.press("PageDown")
    phone.says("The server cannot be reached")  # within 20 s, which Engine.IO's defaults exceed
    server.resume()
    phone.shows(21)


@pytest.mark.parametrize("width", [320, 360, 390, 440, 520])
def test_the_scrubber_has_room_on_every_phone(new_screen, width):
    phone = new_screen((width, 740)).open("/?n=8")
    phone.says("of 10,741")
    assert phone["[type=range]"].bounding_box()["width"] > 0.4 * width


def test_two_tabs_of_one_teacher_show_the_same(new_screen):
    first = new_screen().open("/?n=5")
    first.start_class()
    second = Screen(first.page.context.new_page(), first.origin).open("/")
    second.click("Start a class", "Resume the class", "Close", "Larger board")
    second.press("PageDown", 8)
    first.shows(8)
    expect(first["#board [data-state]"]).to_have_count(36)
    first.press("PageDown")
    second.shows(9)
    second.click("Class", "End the class", "Yes, end it for everyone")
    expect(first.button("Start a class")).to_be_visible()


def test_a_name_is_saved_as_typed_and_can_be_withdrawn(new_screen):
    teacher = new_screen().open("/")
    phone = new_screen(PHONE).open(f"/?class={teacher.start_class()}")
    teacher.click("Ask")
    for each in (teacher, phone):
        each.says("Where does")
    teacher.click("Class")
    phone.tap((1, 1))
    phone.fill("Name (optional)", "张三")
    eventually(lambda: "张三" in teacher.download("Download results").read_text(encoding="utf-8"))
    phone.fill("Name (optional)", "")
    phone.page.reload()
    expect(phone.page.get_by_label("Name (optional)")).to_have_value("")


def test_a_recall_closes_a_students_handout(new_screen):
    teacher = new_screen().open("/?step=3")
    student = new_screen().open(f"/?class={teacher.start_class()}")
    student.says("Following")
    student.click("Export", "Handout")
    student.says("Exploring")
    teacher.click("Larger board", "Call everyone back")
    expect(student["#board [data-state]"]).to_have_count(25)


@pytest.mark.parametrize("seed", range(3))
def test_a_slow_phone_with_a_panel_open_ends_up_wherever_the_teacher_does(new_screen, seed):
    chance = Random(seed)
    teacher = new_screen().lagging(15).open("/?n=8")
    phone = new_screen(PHONE).lagging(40).open(f"/?class={teacher.start_class()}&panel=code")
    phone.says("Following")
    moves = [
        lambda: teacher.press(chance.choice(["PageDown", "PageUp", "s", "b", "Shift+S", " "]), 3),
        lambda: teacher.press(chance.choice(["Home", "End"])),
        lambda: teacher.choose("Board size", str(chance.randint(4, 12))),
        lambda: teacher.choose("Algorithm", chance.choice(["mark", "rows", "forward"])),
        lambda: teacher.click(chance.choice(["Try it", "Solutions", "Compare"]), "Watch"),
        lambda: teacher.click(chance.choice(["Search tree", "Code"])),
    ]
    for move in chance.choices(moves, [6, 1, 1, 1, 1, 1], k=40):
        move()
    teacher.click("Restart")
    teacher.shows(0)
    teacher.press("s")
    teacher.says("Solution 1:")
    phone.shows(teacher.step)
    assert phone.rows == teacher.rows
    phone.says("Following")
