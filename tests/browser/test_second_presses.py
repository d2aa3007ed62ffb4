"""A second press, or a late frame, never acts on something that the user has not seen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.harness import eventually

# Both taps are made in the page, so that a busy machine cannot stretch the time between them.
DOUBLE_TAP = """async (button, second) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  button.click();
  await new Promise((resolve) => setTimeout(resolve, 180));
  if (second) document.querySelector(second).click();
  else document.elementFromPoint(x + width / 2, y + height / 2).closest("button")?.click();
}"""


def double_tap(screen, name, second=None):
    """`second` selects a button that, on some screen, comes to lie under the finger."""
    expect(screen.button(name)).to_be_enabled()
    screen.button(name).evaluate(DOUBLE_TAP, second)
    screen.page.wait_for_timeout(500)


@pytest.mark.parametrize(
    ("step", "picks", "button", "lands"),
    [(20, [], "Backtrack", 21), (1, [(2, 2), (3, 3), (4, 4)], "Cross out", 2)],
)
def test_a_double_tap_makes_one_move(new_screen, step, picks, button, lands):
    phone = new_screen(PHONE).open(f"/?view=try&mode=be&step={step}")
    phone.shows(step)
    phone.tap(*picks)
    double_tap(phone, button)
    phone.shows(lands)
    phone.says("1 of 1 move right")
    expect(phone["#score"]).to_have_count(0)


def test_a_double_tap_on_next_answers_no_question(new_screen):
    phone = new_screen(PHONE).open("/?view=try&mode=quiz&n=6")
    phone[".side .row button"].click()
    double_tap(phone, "Next", ".side .row button")
    phone.says("Question 2 of 8")
    expect(phone.button("Next")).to_have_count(0)


def test_a_double_tap_on_reveal_keeps_the_answer_on_screen(screen):
    screen.open("/?step=4").click("Ask")
    double_tap(screen, "Reveal", ".side .primary")
    screen.says("The answer is ticked")


def clock(screen):
    return int(re.sub(r"\D", "", screen["#clock"].inner_text()))


@pytest.mark.parametrize(
    ("action", "is_at_end"),
    [
        (lambda screen: screen.click("Restart"), False),
        (lambda screen: screen.press("Home"), False),
        (lambda screen: screen.press("End"), True),
        (lambda screen: screen["[type=range]"].fill("0"), False),
        (lambda screen: screen.click("Larger board"), False),
        (lambda screen: screen.choose("First strategy", "forward"), False),
        (lambda screen: screen.choose("Second strategy", "rows"), False),
    ],
    ids=["restart", "home", "end", "slider", "n", "strategy", "rival"],
)
def test_whatever_sets_a_running_races_clock_is_obeyed(screen, action, is_at_end):
    screen.open("/?view=compare&n=8&work=50").click("Run the race")
    eventually(lambda: clock(screen) > 50)
    action(screen)
    expect(screen.button("Run the race")).to_be_enabled()
    screen.page.wait_for_timeout(100)
    assert clock(screen) == (22_744 if is_at_end else 0)


def test_after_a_far_jump_the_log_has_the_steps_before(screen):
    screen.open("/?n=8&panel=log").says("of 10,741")
    screen["[type=range]"].fill("7000")
    expect(screen["#log a"].first).to_contain_text("6,994")


def test_letters_typed_in_the_strategy_list_are_not_shortcuts(screen):
    screen.open("/?step=3").shows(3)
    screen.page.get_by_label("Algorithm").focus()
    for letter in "sqj":
        screen.press(letter)
    screen.page.wait_for_timeout(300)
    screen.shows(3)
    expect(screen["dialog, .asking"]).to_have_count(0)


def test_presenter_mode_reached_by_keyboard_hides_the_header(screen):
    screen.open("/").page.mouse.move(600, 400)
    screen.press("Tab")
    screen.button("More").press("Enter")
    screen.button("Presenter mode").press("Enter")
    expect(screen["html"]).to_have_attribute("data-presenting", "")
    screen.page.wait_for_timeout(200)
    expect(screen.button("Watch")).not_to_be_in_viewport()


def test_the_focus_comes_back_after_a_dialog_a_menu_and_a_question(new_screen):
    screen = new_screen().open("/?step=4")
    for closer in ("Escape", "Enter"):
        screen.button("Export").press("Enter")
        expect(screen["dialog .close"]).to_be_focused()
        screen.press(closer)
        expect(screen.button("Export")).to_be_focused()
    screen.button("Ask").press("Enter")
    screen.says("Where does")
    expect(screen["main"]).to_be_focused()
    phone = new_screen(PHONE).open("/")
    phone.button("Menu").press("Enter")
    phone.button("More").press("Enter")
    expect(phone["dialog"]).to_be_visible()
    phone.press("Escape")
    expect(phone.button("Menu")).to_be_focused()


def test_a_tap_on_an_earlier_cross_is_refused_and_untapping_is_no_answer(new_screen):
    teacher = new_screen().open("/?step=2")
    phone = new_screen(PHONE).open(f"/?class={teacher.start_class()}")
    teacher.click("Ask")
    phone.says("Which squares")
    phone.tap((2, 2))
    expect(phone[".verdict.bad"]).to_contain_text("ow 2, column 2")
    phone.says("No answer yet")
    phone.tap((2, 1))
    teacher.says("1 answered")
    phone.tap((2, 1))
    teacher.says("0 answered")
    phone.says("No answer yet")


def test_the_plot_of_solutions_breaks_off_where_there_are_none(screen):
    screen.open("/?view=solutions").says("724")
    line = screen[".plot g[fill] path"].last.get_attribute("d")
    assert re.sub("[^ML]", "", line) == "MM" + "L" * 6  # N = 1 alone, then N = 4 to 10


def test_a_typed_board_that_is_read_late_is_not_put_on_another_size(screen):
    screen.open("/?view=try&n=6").fill("Type an answer", "2 4 6 1 3 5")
    with screen.answered_late("read", "Check"):
        screen.choose("Board size", "4")
    assert "queens" not in screen.page.url and screen.rows == []


def test_a_closed_dialog_does_not_take_the_page_elsewhere(screen):
    screen.open("/?view=solutions&n=6").button("Family of 4").first.click()
    with screen.answered_late("locate", "[2, 4, 6, 1, 3, 5] As found"):
        screen.press("Escape")
    expect(screen["#gallery"]).to_be_visible()


def test_a_jump_that_was_given_up_does_not_happen(screen):
    screen.open("/?step=5").click("Jump to")
    with screen.answered_late("subtree", "Over the current queen's subtree"):
        screen.press("Escape")
    assert screen.step == 5


def tap_twice(screen, target, then_shown):
    """With real touches, and the page's timers stopped so that the second cannot come too late."""
    expect(target).to_be_enabled()
    target.hover()
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen.page.evaluate("""() => {
      const [now, { setTimeout }] = [performance.now(), window];
      performance.now = () => now;
      window.setTimeout = (then, wait) => setTimeout(then, wait > 300 ? 60_000 : wait);
    }""")
    screen.page.touchscreen.tap(*spot)
    expect(screen[then_shown].first).to_be_visible()
    screen.page.touchscreen.tap(*spot)
    screen.page.wait_for_timeout(500)


def test_a_double_tap_in_the_menu_presses_nothing_under_it(new_screen):
    phone = new_screen(PHONE).open("/?view=try&n=8")
    phone.says("Tap a square")
    phone.click("Menu")
    under = phone.button("Copy link").evaluate("""async (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      button.click();
      await null;
      const at = () => document.elementFromPoint(x + width / 2, y + height / 2);
      const first = at().tagName;
      await Promise.all(document.querySelector("header").getAnimations({ subtree: true })
        .map(({ finished }) => finished));
      return [first, !!at().closest("main")];
    }""")
    assert under == ["HEADER", True]


def test_a_double_tap_on_continue_does_not_move_the_scrubber(new_screen):
    screen = new_screen(PHONE)
    screen.page.set_viewport_size({"width": 360, "height": 600})
    screen.open("/?n=6&step=4").click("Ask", "Reveal")
    tap_twice(screen, screen.button("Continue"), ".scrubber")
    screen.shows(5)


def test_a_double_tap_chooses_nothing_in_the_dialog_that_it_opens(new_screen):
    screen = new_screen(PHONE)
    screen.page.set_viewport_size({"width": 360, "height": 600})
    tap_twice(screen.open("/?view=solutions&n=8"), screen.button("Family of 8").first, ".family li")
    expect(screen["dialog"]).to_be_visible()


def test_a_question_that_comes_late_is_not_asked_about_another_board(screen):
    screen.open("/?step=4").shows(4)
    with screen.answered_late("question", "Ask"):
        screen.choose("Board size", "6")
    expect(screen[".asking"]).to_have_count(0)
