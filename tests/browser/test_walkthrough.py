import re

import pytest
from playwright.sync_api import expect

from app.search.squares import squares_of
from app.search.strategies import plan
from app.search.walk import walk
from app.timeline.frames import scene_of
from tests.browser.screen import OLD_PROJECTOR, PHONE, PROJECTOR
from tests.harness import Server, eventually


def test_all_of_four_queens_forward_and_back(screen):
    scenes = [scene_of(moment) for moment in walk(plan(4), number=0)]

    def check(step):
        screen.shows(step)
        assert screen.squares('[data-state="queen"]') == sorted(scenes[step].queens)
        assert screen.squares('[data-state="attacked"]') == squares_of(4, scenes[step].marks)
        assert screen.squares("[data-tried]") == squares_of(4, scenes[step].tried)
        return screen.narration.inner_text()

    screen.open("/")
    said = [check(0)]
    for step in range(1, 82):
        screen.press("ArrowRight" if step % 2 else "PageDown")
        said.append(check(step))
    for step in range(80, -1, -1):
        screen.press("ArrowLeft" if step % 2 else "PageUp")
        assert check(step) == said[step]
    assert "row + column = 3 + 2 = 5" in said[7]
    assert "[2, 4, 1, 3]" in said[36]
    assert "N = 4 has 2 solutions" in said[81]


def test_a_link_opens_the_first_solution_of_eight(screen):
    screen.open("/?n=8&step=597").shows(597)
    assert screen.rows == [1, 5, 8, 6, 3, 7, 2, 4]
    expect(screen["#result"]).to_contain_text("15863724")


def test_a_link_opens_deep_in_fourteen_and_steps_back(screen):
    screen.open("/?n=14&step=100000000").shows(100_000_000)
    assert screen.rows == [10, 5, 7, 14, 1, 13, 6, 8, 3, 12, 4, 2]
    screen.says("of 145,726,665")
    screen.press("ArrowLeft", 4)
    screen.shows(99_999_996)
    assert len(screen.rows) == 11


def test_a_held_key_loses_no_press(screen):
    screen.open("/?n=32").shows(0)
    burst = """([key, times]) => {
      for (let i = 0; i < times; i++)
        board.dispatchEvent(new KeyboardEvent("keydown", {key, repeat: true, bubbles: true}))
    }"""
    screen.page.evaluate(burst, ["ArrowRight", 700])
    screen.page.evaluate(burst, ["ArrowLeft", 123])
    screen.shows(577)


def test_pause_stops_on_the_step_shown_and_a_reload_returns_to_it(screen):
    screen.open("/?n=8")
    screen.choose("Speed", "1000")
    screen.click("Play")
    eventually(lambda: screen.step > 300)
    screen.press(" ")
    expect(screen.button("Play")).to_be_visible()
    step = screen.step
    screen.page.wait_for_timeout(300)
    assert screen.step == step
    screen.page.reload()
    screen.shows(step)
    assert screen.page.evaluate("history.length") <= 2


def test_the_address_keeps_up_within_safaris_limit(screen):
    screen.page.add_init_script("""
      const write = history.replaceState.bind(history);
      window.writes = 0;
      history.replaceState = (...args) => (writes++, write(...args));""")
    screen.open("/?n=8").press("ArrowRight", 150)
    expect(screen.page).to_have_url(re.compile("step=150"))
    assert screen.page.evaluate("writes - performance.now() / 500") <= 31


def test_jumps(screen):
    screen.open("/?step=3")
    for button, step in [
        ("Next dead end →", 9),
        ("Next solution →", 36),
        ("← Previous backtrack", 22),
        ("Next placement →", 23),
        ("Over the current queen's subtree", 40),
    ]:
        screen.click("Jump to", button)
        screen.shows(step)
    screen.click("Jump to")
    screen.fill("Solution number", " ２")
    screen.press("Enter")
    screen.shows(54)
    screen.press("s")
    expect(screen.alert).to_contain_text("this search finds 2")
    screen.press("End")
    screen.shows(81)
    screen.click("Restart")
    screen.shows(0)
    screen["[type=range]"].fill("22")
    screen.shows(22)


def test_keys_and_play_obey_the_stride_and_stop_at_solutions(screen):
    screen.open("/?n=8").click("Jump to")
    screen.page.get_by_label("Queen moves only").check()
    screen.page.get_by_label("Stop playing at each solution").check()
    screen.click("Close")
    screen.press("PageDown", 3)
    screen.shows(9)
    screen.choose("Speed", "1000")
    for solution in ([1, 5, 8, 6, 3, 7, 2, 4], [1, 6, 8, 3, 7, 4, 2, 5]):
        screen.click("Play")
        screen.says(f"{solution}.")
        expect(screen.button("Play")).to_be_visible()
        assert screen.rows == solution


def test_changing_the_program_keeps_n(screen):
    screen.open("/").click("Smaller board")
    screen.choose("Algorithm", "rows")
    screen.press("End")
    screen.shows(42)
    screen.says("there is no solution for N = 3")
    screen.click("中文")
    expect(screen.page).to_have_url(re.compile(r"n=3&algo=rows&step=42&lang=zh"))
    expect(screen["html"]).to_have_attribute("lang", re.compile("zh"))


@pytest.mark.parametrize(
    ("query", "message", "step"),
    [
        ("step=999", "only 81 steps", 81),
        ("n=99", "from 1 to 32", 0),
        ("algo=<b>quick", "“<b>quick”. Choose one of: mark,", 0),
    ],
)
def test_a_bad_link_says_why_on_a_page_that_works(screen, query, message, step):
    screen.open(f"/?{query}").shows(step)
    expect(screen.alert).to_contain_text(message)
    screen.click("Restart", "Step forward")
    screen.shows(1)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("size", "least"), [(PROJECTOR, 500), (OLD_PROJECTOR, 460), (PHONE, 290)])
def test_the_first_screen_needs_no_scrolling(new_screen, size, least, lang):
    screen = new_screen(size)
    queries = ["step=10", "n=16&step=1999", "n=8&algo=rows&step=97", "n=8&algo=iterative"]
    queries = [f"{query}&panel=none" for query in queries]
    if size != PHONE:
        queries += ["step=10&panel=tree", "n=8&step=597&algo=recursive&panel=code"]
    for query in queries:
        screen.open(f"/?{query}&lang={lang}").page.wait_for_load_state("networkidle")
        overflow = (
            "all => all.map(e => e.scrollHeight - e.clientHeight + e.scrollWidth - e.clientWidth)"
        )
        assert screen["html, .stage, .story"].evaluate_all(overflow) == [0, 0, 0], query
        assert screen["#board [role=table]"].bounding_box()["width"] >= least, query


def test_the_page_carries_on_when_the_server_is_back(new_screen, own_server):
    screen = new_screen(on=own_server).open("/?n=8&step=597")
    screen.says("of 10,741")
    own_server.kill()
    expect(screen.alert).to_contain_text("cannot be reached")
    screen.shows(597)
    screen.press("End")
    own_server.start()
    screen.shows(10_741)
    expect(screen.alert).to_have_count(0)


def test_a_copied_link_says_how_far_it_reaches(new_screen, tmp_path):
    here = new_screen(host="127.0.0.1").open("/?step=7")
    assert here.copied_link() == f"{here.origin}/?n=4&algo=mark&step=7&lang=en"
    here.says("this computer only")
    with Server(tmp_path, QUEENSTEP_PUBLIC_URL="https://Queens.example/") as hosted:
        link = new_screen(on=hosted).open("/?step=7").copied_link()
    assert link == "https://queens.example/?n=4&algo=mark&step=7&lang=en"


def test_the_walkthrough_falls_back_on_polling(screen):
    screen.page.route_web_socket("**/*", lambda socket: socket.close())
    with screen.page.expect_request(re.compile("transport=polling")):
        screen.open("/?n=8")
    screen.press("ArrowRight", 120)
    screen.shows(120)
    screen.press("s")
    screen.shows(597)
