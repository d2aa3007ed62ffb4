"""Nothing that a user has done, and no place that they have reached, is lost."""

import re

import pytest
from playwright.sync_api import expect

from app.practice import questions
from app.search.strategies import plan
from tests.browser.screen import PHONE, Screen

BE = "/?view=try&mode=be"
ONE_MOVE = "1 of 1 move right"


def at_step(screen, step, moves, clean):
    """Opens Be the algorithm as the first release stored it part-way through."""
    saved = {"step": step, "moves": moves, "clean": clean, "slipped": False}
    screen.open("/").page.evaluate(
        "value => localStorage['queenstep.exercise.4'] = JSON.stringify({format: 1, value})", saved
    )
    screen.open(BE).shows(step)


def test_the_last_move_of_the_exercise_counts_once(screen):
    at_step(screen, 34, moves=32, clean=31)
    screen.tap(*questions.truth(plan(4), questions.ask(plan(4), 34)).squares)
    for _ in range(2):
        expect(screen["#score"]).to_contain_text("32 of 33 moves")
        screen.shows(36)
        screen.page.reload()


def test_finishing_early_counts_the_mistake_just_made(screen):
    at_step(screen, 4, moves=4, clean=4)
    screen.tap((2, 4))
    screen.says("Try again")
    screen.click("Finish now")
    expect(screen["#score"]).to_contain_text("4 of 5 moves")
    screen.click("Carry on")
    screen.tap((2, 3))
    screen.shows(5)
    screen.says("4 of 5 moves")


def test_the_exercise_outlasts_another_n_its_own_link_and_a_second_tab(screen):
    screen.open(BE).tap((1, 1))
    screen.says(ONE_MOVE)
    screen.click("Larger board")
    screen.shows(0)
    screen.click("Smaller board")
    screen.says(ONE_MOVE)
    screen.open(f"{BE}&step=0").says(ONE_MOVE)
    second = Screen(screen.page.context.new_page(), screen.origin).open(BE)
    second.shows(1)
    second.tap((2, 2), (3, 3), (4, 4))
    second.click("Cross out")
    screen.shows(2)
    screen.says("2 of 2 moves")


def test_the_exercise_outlasts_opening_the_classs_link_again(new_screen):
    link = f"/?class={new_screen().open(BE).start_class()}"
    phone = new_screen(PHONE).open(link)
    phone.says("Where does")
    phone.tap((1, 1))
    phone.says(ONE_MOVE)
    phone.open(link).says(ONE_MOVE)


def test_an_open_question_outlasts_one_escape_back_and_an_older_address(new_screen):
    teacher = new_screen().open("/?view=try")
    phone = new_screen(PHONE).open(f"/?class={teacher.start_class()}")
    teacher.click("Watch", "Ask")
    phone.says("Where does")
    phone.tap((1, 1))
    teacher.says("1 answered")
    teacher.press("Escape")
    teacher.says("press Esc again")
    teacher.page.go_back()
    expect(teacher.page).to_have_url(re.compile("step=0"))
    teacher.open("/?n=6&step=3").says("1 answered")
    phone.says("Saved")
    teacher.press("Escape")
    teacher.page.wait_for_timeout(700)  # any sooner, a press counts as a bounce
    teacher.press("Escape")
    expect(phone.button("Play")).to_be_visible()


def test_the_join_form_outlasts_a_reload_and_a_tap_beside_it(new_screen):
    phone = new_screen(PHONE).open("/join")
    phone.fill("Class code", "WK4")
    phone.page.mouse.click(5, 5)
    phone.page.wait_for_timeout(600)  # for the address to be written
    phone.page.reload()
    expect(phone.page.get_by_label("Class code")).to_have_value("WK4")


def test_the_teacher_can_copy_a_link_that_joins(new_screen):
    teacher = new_screen().open("/?step=9")
    teacher.click("Start a class", "Copy the join link", "Close")
    phone = new_screen(PHONE)
    phone.page.goto(teacher.pasted())
    phone.says("Following class")
    phone.shows(9)


def test_a_class_from_hours_ago_is_offered_before_a_new_one(screen):
    code = screen.open("/").start_class()
    later = Screen(screen.page.context.new_page(), screen.origin)
    later.page.clock.set_system_time(later.page.evaluate("Date.now() / 1000 + 5 * 3600"))
    later.open("/").click("Start a class")
    later.says(f"Class {code} was started in this browser")


def test_a_copied_link_keeps_the_language_that_came_from_the_browser(new_screen):
    screen = new_screen(locale="zh-CN").open("/?step=7")
    screen.click("复制链接")
    assert screen.pasted().endswith("step=7&lang=zh")


def test_back_returns_to_the_very_step_after_quick_stepping(screen):
    screen.open("/?n=8")
    for step in range(60):  # Presses that outran the frames would count as one move.
        screen.shows(step)
        screen.press("ArrowRight")
    screen.shows(60)
    screen.click("Try it")
    expect(screen.page).to_have_url(re.compile("view=try"))
    screen.page.go_back()
    screen.shows(60)
    screen.page.go_forward()
    screen.says("Tap a square")


def test_the_race_keeps_the_seed_and_the_given_queens(screen):
    screen.open("/?n=8&algo=min-conflicts&seed=3").press("s")
    screen.says("Solution 1")
    solution = screen.rows
    screen.click("Compare")
    expect(screen.button("Run the race")).to_be_enabled()
    screen.press("End")
    first = screen[".runner"].first
    expect(first.locator("#result")).to_contain_text("".join(map(str, solution)))
    screen.open("/?n=6&given=r1c4").click("Compare")
    expect(first.locator('[data-state="queen"]')).to_have_count(1)
    screen.says("cannot start from the given queens")


@pytest.mark.parametrize("storage", ["null", "{ getItem() {}, setItem() { throw Error('full') } }"])
def test_the_page_works_where_storage_is_null_or_full(screen, storage):
    screen.page.add_init_script(f"""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {{ value: {storage} }})""")
    screen.open(BE).tap((1, 1))
    screen.shows(1)


def test_a_browser_that_is_too_old_is_told_so(screen):
    screen.open("/").shows(0)
    expect(screen["#too-old"]).to_be_hidden()
    screen["style"].evaluate("css => css.textContent = css.textContent.replaceAll(':has', ':no')")
    expect(screen["#too-old"]).to_be_visible()
    expect(screen["#too-old"]).to_contain_text("Safari or iOS 16.4")
