"""Watch's screen: what fits, what it costs to fetch, and how the board looks."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from benchmarks.page import first_view
from tests.browser.screen import PHONE, PROJECTOR

FULL_HD = (1920, 1080)

SCROLLING = """() => [...document.querySelectorAll("html, .stage, .story, #tree")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.id || box.className || box.tagName)"""

SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => shifted += value))
  .observe({ type: "layout-shift" })"""


def ready(screen):
    expect(screen["#code [aria-current]"]).to_be_visible()
    expect(screen["#tree [data-outcome]"].first).to_be_attached()
    return screen


def squares_width(screen):
    return screen["#board [role=table]"].bounding_box()["width"]


def font(screen, selector):
    return screen[selector].evaluate("box => parseFloat(getComputedStyle(box).fontSize)")


@pytest.mark.parametrize("size", [PROJECTOR, FULL_HD])
@pytest.mark.parametrize(
    "query",
    [
        "algo=recursive&step=32",
        "algo=recursive&lang=zh",
        "algo=recursive&n=8&step=1700&listing=cpp",
        "algo=rows&step=55",
        "algo=mark&step=9",
        "algo=forward&step=9&lang=zh",
    ],
)
def test_board_sentence_function_and_tree_fit_without_scrolling(new_screen, size, query):
    screen = ready(new_screen(size).open(f"/?{query}&panel=code-tree"))
    lines = screen["#code li"].all_text_contents()
    first = next(at for at, line in enumerate(lines) if re.match(r"(def|void) (solve|dfs)", line))
    for at in (first, lines.index("", first) - 1):
        expect(screen["#code li"].nth(at)).to_be_in_viewport(ratio=0.95)
    for part in ("#board", "#narration", "#tree", ".controls"):
        expect(screen[part]).to_be_in_viewport(ratio=0.99)
    assert screen.page.evaluate(SCROLLING) == []
    assert squares_width(screen) >= 430 * size[0] / 1366
    assert font(screen, "#code") >= 12.5 * size[0] / 1366


@pytest.mark.parametrize("query", ["", "panel=code", "algo=rows&panel=tree"])
def test_with_one_panel_the_board_is_larger(screen, query):
    screen.open(f"/?{query}").shows(0)
    assert squares_width(screen) >= 500


def test_presenter_mode_is_larger_and_still_fits(new_screen):
    screen = ready(new_screen(FULL_HD).open("/?algo=recursive&step=32"))
    parts = (".what", ".why", "#tree", "#variables")
    before = [font(screen, part) for part in parts]
    screen.press("f")
    expect(screen["html[data-presenting]"]).to_be_attached()
    assert all(font(screen, part) > 1.1 * size for part, size in zip(parts, before, strict=True))
    assert font(screen, "#code") >= 19
    expect(screen['#code li:has-text("def solve")']).to_be_in_viewport(ratio=0.95)
    expect(screen["#code [aria-current]"]).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("size", [PROJECTOR, PHONE])
def test_the_first_screen_says_what_to_press_and_has_few_controls(new_screen, size):
    screen = new_screen(size).open("/")
    expect(screen.narration).to_contain_text(re.compile("no two attack.*diagonals.*Press Play"))
    if size == PROJECTOR:
        expect(screen["#tree"]).to_be_visible()
    # Version 1 had 24 and 16. The tab of Your code is new, and on a phone it is in the menu.
    controls = screen[":is(button, select, input, summary, a):visible"]
    assert controls.count() <= (25 if size == PROJECTOR else 16)


@pytest.mark.parametrize("query", ["", "algo=recursive&step=32"])
def test_nothing_moves_as_the_panels_arrive(screen, query):
    screen.page.add_init_script(SHIFTS)
    screen.lagging(100).open(f"/?{query}")
    expect(screen["#pruning"]).to_contain_text("256")
    expect(screen["[type=range]"]).to_be_enabled()
    if query:
        ready(screen)
    assert screen.page.evaluate("new Promise(requestAnimationFrame).then(() => shifted)") < 0.002


@pytest.mark.parametrize("algo", ["mark", "recursive"])
@pytest.mark.parametrize(("size", "most"), [(PHONE, 45_000), (PROJECTOR, 64_000)])
def test_the_first_view_is_small(browser, server, size, most, algo):
    received, *_ = first_view(browser, f"{server.url}/?algo={algo}", size)
    assert 30_000 < received <= most


@pytest.mark.parametrize("algo", ["mark", "recursive", "forward", "min-conflicts"])
def test_stepping_needs_no_more_sentences_than_the_first_view_has(screen, algo):
    fetched = []
    screen.page.on("request", lambda request: fetched.append(request.url))
    screen.open(f"/?algo={algo}&panel=code-tree").choose("Speed", "60")
    expect(screen["#code [aria-current]"]).to_be_visible()
    screen.click("Play")
    screen.says("The search is over")
    assert [url.rpartition("/")[2] for url in fetched if "/words/" in url] == ["en-panels.json"]


def picture_of(screen, col, row):
    box = screen[f'#board [data-col="{col}"][data-row="{row}"]'].bounding_box()
    return Image.open(io.BytesIO(screen.page.screenshot(clip=box))).convert("RGB")


def middle(picture):
    return picture.getpixel((picture.width // 2, picture.height // 2))


def is_red(colour):
    return colour[0] > 1.5 * max(colour[1:])


def test_crosses_lie_above_the_highlight(screen):
    screen.open("/?algo=forward&n=8&step=30").shows(30)
    col = int(re.search(r"column (\d)", screen.narration.inner_text())[1])
    crossed = screen.squares(f'[data-col="{col}"][data-state="attacked"]')
    assert [is_red(middle(picture_of(screen, *square))) for square in crossed] == [True] * 6


def test_a_filled_column_is_plainly_darker_and_the_queen_is_solid(screen):
    screen.open("/?step=5&panel=none").shows(5)
    filled, empty = (picture_of(screen, *square).getpixel((8, 8)) for square in [(1, 3), (3, 3)])
    assert sum(filled) < 0.82 * sum(empty)
    queen = picture_of(screen, 1, 1)
    # Down from the middle jewel into the crown, in hundredths of the square.
    spine = [queen.getpixel((queen.width // 2, queen.height * y // 100)) for y in range(14, 40)]
    assert max(map(sum, spine)) < 200


def test_a_wrong_answer_is_a_red_queen(new_screen):
    teacher = new_screen().open("/?step=4")
    phone = new_screen(PHONE).open(f"/?class={teacher.start_class()}")
    teacher.click("Ask")
    phone.says("Where does")
    phone.tap((2, 4))
    teacher.says("1 answered")
    teacher.click("Reveal")
    expect(phone["[data-pick=wrong]"]).to_be_visible()
    assert is_red(middle(picture_of(phone, 2, 4)))


@pytest.mark.parametrize("algo", ["mark", "recursive"])
@pytest.mark.parametrize(("size", "presenting"), [(PROJECTOR, False), (FULL_HD, True)])
def test_the_panels_hold_still_and_a_nodes_reason_is_whole(new_screen, algo, size, presenting):
    screen = new_screen(size).open(f"/?algo={algo}&step=1")
    expect(screen["#tree"]).to_have_attribute("data-step", "1")
    if presenting:
        screen.press("f")
    tops = set()
    for step in range(2, 13):
        screen.press("ArrowRight")
        expect(screen["#tree"]).to_have_attribute("data-step", str(step))
        tops.add(screen[".panels"].bounding_box()["y"])
        assert screen["#told"].evaluate("told => told.scrollHeight <= told.clientHeight + 1"), step
    assert len(tops) == 1
