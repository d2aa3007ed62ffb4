"""With the server away, the page says so and shows nothing that is no longer true."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE


@pytest.mark.parametrize(
    ("path", "buttons"),
    [("/join", []), ("/", ["Jump to"]), ("/", ["Export"]), ("/", ["Start a class"])],
)
def test_a_dialog_says_that_the_server_is_away(new_screen, own_server, path, buttons):
    screen = new_screen(on=own_server).open(path)
    screen.click(*buttons)
    expect(screen["dialog"]).to_be_visible()
    own_server.kill()
    expect(screen["dialog [role=alert]"]).to_contain_text("cannot be reached")


def test_the_quiz_never_shows_one_questions_board_for_another(new_screen, own_server):
    screen = new_screen(on=own_server).open("/?view=try&mode=quiz&n=6")
    screen[".side .row button"].click()
    expect(screen.button("Next")).to_be_visible()
    first = screen.step
    own_server.kill()
    screen.click("Next")
    screen.says("Question 2 of 8")
    assert screen.step != first


def test_free_play_does_not_call_a_changed_board_solved(new_screen, own_server):
    screen = new_screen(on=own_server).open("/?view=try&queens=r2c1-r4c2-r1c3-r3c4")
    screen.says("Solved")
    own_server.kill()
    screen.tap((1, 1))
    expect(screen.narration).to_contain_text("Waiting for the server")
    own_server.start()
    screen.says("is attacked")


def test_a_late_answer_is_not_blamed_on_the_next_question(new_screen):
    teacher = new_screen().open("/?step=4")
    phone = new_screen(PHONE)
    phone.page.add_init_script("""{ const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        if (String(data).includes("class:answer")) window.release = () => send.call(this, data);
        else send.call(this, data);
      } }""")
    phone.open(f"/?class={teacher.start_class()}")
    teacher.click("Ask")
    phone.says("Where does")
    phone.tap((2, 3))
    teacher.click("Reveal", "Continue")
    teacher.shows(5)
    teacher.click("Ask")
    phone.says("Which squares")
    phone.page.evaluate("release()")
    expect(phone.alert).to_contain_text("the earlier question")
    phone.says("No answer yet")


def test_a_dialog_asked_for_while_away_does_not_open_over_another_view(new_screen, own_server):
    screen = new_screen(on=own_server).open("/")
    screen.click("Export", "Close")
    own_server.kill()
    expect(screen.alert).to_contain_text("cannot be reached")
    screen.click("Export", "Solutions")
    own_server.start()
    expect(screen["#gallery li"]).to_have_count(2)
    expect(screen["dialog"]).to_have_count(0)


@pytest.mark.parametrize("lost", ["TryIt-", "more.css"])
def test_a_view_that_was_lost_with_the_link_comes_when_it_is_back(new_screen, own_server, lost):
    screen = new_screen(on=own_server).open("/")
    expect(screen["[type=range]"]).to_be_enabled()
    screen.page.route(re.compile(lost), lambda sent: (own_server.kill(), sent.abort()), times=1)
    screen.click("Try it")
    expect(screen.alert).to_contain_text("cannot be reached")
    own_server.start()
    expect(screen[".side"]).to_have_css("display", "flex", timeout=30_000)
    expect(screen.alert).to_have_count(0)
