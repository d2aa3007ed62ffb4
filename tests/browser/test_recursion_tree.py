"""The tree panel: what it tells and withholds, its two views, and how it is worked."""

import re
from collections import Counter
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from app.search.strategies import plan
from app.search.walk import walk
from app.timeline.frames import event_fields
from tests.browser.screen import PHONE, PROJECTOR
from tests.browser.test_access import axe, violations  # noqa: F401

# The nodes as they are drawn at each step, from the present one to the last.
GROW = """async (last) => {
  const seen = [];
  for (let step = +board.dataset.step; step <= last; step++) {
    while (+tree.dataset.step !== step) await new Promise((resolve) => setTimeout(resolve, 1));
    seen.push([...tree.querySelectorAll("[data-outcome]")].map((node) => (
      { ...node.dataset, level: +node.ariaLevel, words: node.querySelector("title").textContent }
    )));
    board.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await null;
  }
  return seen;
}"""

LABELS = """all => all.map((label) => {
  const { x, y, width, height } = label.previousElementSibling.getBoundingClientRect();
  const size = label.getAttribute("font-size") * label.getScreenCTM().a;
  return { x: x + width / 2, y: y + height / 2, across: width, size };
})"""


def at(screen, path, *menu):
    screen.open(path)
    expect(screen["#tree[data-step] [data-outcome]"].first).to_be_attached()
    choose(screen, *menu)
    return screen


def choose(screen, *items):
    for item in items:
        screen[".tree-panel summary"].click()
        screen.click(item)


def nodes(screen, outcome):
    return screen[f'#tree [data-outcome="{outcome}"]']


@pytest.mark.parametrize("view", ["whole", "calls"])
@pytest.mark.parametrize("algo", ["mark", "recursive", "forward"])
def test_no_node_tells_of_a_later_step(new_screen, algo, view):
    events = [event_fields(moment) for moment in walk(plan(4, algo), number=0)]
    panel = "tree" if view == "whole" else "code-tree"
    screen = at(new_screen((1920, 1080)), f"/?algo={algo}&panel={panel}")
    expect(screen["#tree"]).to_have_attribute("data-view", view)
    so_far = Counter()
    for event, drawn in zip(events, screen.page.evaluate(GROW, events[-1]["step"]), strict=True):
        so_far[event["type"]] += 1
        outcomes = Counter(node["outcome"] for node in drawn)
        standing = so_far["place"] - so_far["backtrack"]
        placed = outcomes.total() - outcomes["untried"] - outcomes["pruned"]
        assert all(int(node.get("tried", 0)) <= event["step"] for node in drawn)
        assert all(node["level"] <= standing + 1 for node in drawn if "tried" not in node)
        assert all(("tried" in node) == (node["outcome"] != "untried") for node in drawn)
        told = [re.search(r"(\d+) solution", node["words"]) for node in drawn]
        assert max((int(each[1]) for each in told if each), default=0) <= so_far["solution"]
        assert standing - 1 <= outcomes["open"] <= standing
        if view == "whole":
            assert (placed, outcomes["solution"]) == (so_far["place"], so_far["solution"])
        else:
            assert outcomes["solution"] <= min(1, so_far["solution"])
        if algo == "recursive" and view == "whole":
            assert outcomes["pruned"] == so_far["conflict"]
    assert so_far["solution"] == 2


def test_going_back_over_a_slow_link_shows_no_later_tree(screen):
    at(screen.lagging(150), "/?step=60").press("Home")
    screen.shows(0)
    assert nodes(screen, "solution").count() == 0
    expect(nodes(screen, "untried")).to_have_count(4)


def test_a_small_tree_shows_whole_and_a_click_goes_to_a_node(screen):
    at(screen, "/?step=36&panel=tree")
    counts = {"open": 3, "solution": 1, "dead_end": 2, "finished": 2, "untried": 2}
    for outcome, count in counts.items():
        expect(nodes(screen, outcome)).to_have_count(count)
    nodes(screen, "dead_end").first.dblclick()
    screen.shows(5)
    expect(nodes(screen, "open")).to_have_count(2)
    screen.press("ArrowRight")
    screen.shows(6)


def test_a_pruned_stub_gives_its_reason_and_the_counter_what_was_saved(screen):
    at(screen, "/?algo=recursive&step=6")
    expect(nodes(screen, "pruned")).to_contain_text(["same row", "diagonal"])
    nodes(screen, "pruned").first.hover()
    expect(screen["#told"]).to_contain_text("Same row as the queen in row 1, column 1.")
    # Each of the two stubs in column 2 stands for the 4 * 4 ways to fill the other columns.
    expect(screen["#pruning"]).to_contain_text("32 of 256")
    screen.press("End")
    expect(screen["#pruning"]).to_contain_text("254 of 256")


def test_the_square_on_trial_is_the_trees_present_node(screen):
    at(screen, "/?algo=recursive&step=5").says("goes on to row 2")
    expect(screen["#tree [aria-current]"]).to_contain_text("Row 2, column 2: being tested")


def test_a_loops_tree_speaks_of_no_calls(screen):
    at(screen, "/?algo=iterative&step=8")
    expect(screen[".tree-panel summary"]).to_have_text("Present path")
    expect(screen["#tree [data-label]"]).to_have_text(["column 1", "column 2"])


def test_a_folded_subtree_shows_its_exact_counts(screen):
    for step in (1209, 1210):
        at(screen, f"/?n=8&panel=tree&step={step}")
        expect(nodes(screen, "finished").first.locator("text")).to_have_text(["1", "226", "★4"])
    expect(screen["#tree [data-label=root]"]).to_be_in_viewport()


@pytest.mark.parametrize("menu", [(), ("Whole tree",)])
@pytest.mark.parametrize(
    "query", ["n=6&algo=recursive&step=900", "n=16&step=9000", "n=32&algo=forward&step=300"]
)
def test_every_node_can_be_read_and_the_newest_is_in_sight(screen, query, menu):
    at(screen, f"/?{query}&panel=code-tree", *menu)
    expect(screen["#tree [aria-current] .disc"]).to_be_in_viewport(ratio=0.9)
    labels = screen["#tree .label"].evaluate_all(LABELS)
    assert len(labels) > 12
    assert min(label["size"] for label in labels) >= 10.9
    labels.sort(key=lambda label: (round(label["y"]), label["x"]))
    for one, other in pairwise(labels):
        apart = max(other["x"] - one["x"], other["y"] - one["y"])
        assert apart >= (one["across"] + other["across"]) / 2 - 1.5


def test_the_tree_is_one_tab_stop_with_arrows_inside(screen):
    at(screen, "/?step=36")[".tree-panel summary"].focus()
    screen.press("Tab")
    expect(screen["#tree"]).to_be_focused()
    for key, square in [
        ("ArrowUp", "Row 1, column 3"),
        ("ArrowUp", "Row 4, column 2"),
        ("ArrowUp", "Row 2, column 1"),
        ("ArrowLeft", "Row 1, column 1"),
        ("ArrowLeft", "Row 1, column 1"),
        ("ArrowDown", "column 2"),
        ("Home", "Row 1, column 2: pruned"),
        ("ArrowRight", "Row 2, column 2: pruned"),
        ("ArrowRight", "Row 3, column 2: dead end"),
    ]:
        screen.press(key)
        expect(screen["#told"]).to_contain_text(square)
    cursor = screen["#tree"].get_attribute("aria-activedescendant")
    expect(screen[f"#{cursor}"]).to_have_attribute("data-outcome", "dead_end")
    screen.shows(36)
    screen.press("Enter")
    screen.shows(5)
    screen.press("Tab")
    expect(screen.button("Restart")).to_be_focused()


def test_the_tree_is_saved_as_svg_and_png(screen):
    at(screen, "/?step=36")[".tree-panel summary"].click()
    text = screen.download("Save the tree as SVG").read_text(encoding="utf-8")
    saved = Counter(each.get("data-outcome") for each in ElementTree.fromstring(text).iter())
    assert "var(" not in text
    assert [saved[name] for name in ("open", "solution", "pruned")] == [
        nodes(screen, name).count() for name in ("open", "solution", "pruned")
    ]
    screen[".tree-panel summary"].click()
    with Image.open(screen.download("Save the tree as PNG")) as picture:
        colours = {colour: count for count, colour in picture.convert("RGB").getcolors(10**6)}
        assert picture.width == 2400
    assert colours[0x24, 0x47, 0xB2] > colours[0x12, 0x6B, 0x38] > 1000


@pytest.mark.parametrize("presenting", [False, True])
def test_the_full_screen_ends_on_escape_and_leaves_presenter_mode_as_it_was(screen, presenting):
    at(screen, "/?algo=recursive&step=32")
    if presenting:
        screen.press("f")
    choose(screen, "Full screen")
    screen.page.wait_for_function("() => document.fullscreenElement && tree.clientWidth > 1300")
    screen.press("ArrowRight")
    expect(screen["#tree"]).to_have_attribute("data-step", "33")
    screen.click("Step back")
    screen.press("Escape")
    expect(screen["#code"]).to_be_visible()
    screen.page.wait_for_function("is => !!document.fullscreenElement === is", arg=presenting)
    # A browser that keeps Esc for itself only ends the full screen.
    choose(screen, "Full screen")
    screen.page.wait_for_function("() => document.fullscreenElement")
    screen.page.evaluate("document.exitFullscreen()")
    expect(screen["#code"]).to_be_visible()
    expect(screen["html[data-presenting]"]).to_have_count(int(presenting))


@pytest.mark.parametrize(("size", "theme"), [(PROJECTOR, "dark"), (PHONE, "light")])
def test_axe_finds_nothing_in_the_menu_or_the_full_screen(new_screen, axe, size, theme):  # noqa: F811
    screen = at(new_screen(size, color_scheme=theme), "/?step=2&panel=code-tree")
    expect(screen["#variables [data-changed]"].first).to_be_attached()
    screen[".tree-panel summary"].click()
    assert violations(screen, axe) == []
    screen.click("Full screen")
    assert violations(screen, axe) == []
    screen.click("Leave full screen")
    expect(screen["#board"]).to_be_visible()


def test_the_chosen_view_outlasts_a_question_and_the_focus_the_full_screen(screen):
    choose(at(screen, "/?algo=recursive&step=32"), "Full screen")
    screen.click("Leave full screen")
    expect(screen["main"]).to_be_focused()
    screen.click("Ask", "Close the question")
    expect(screen["#tree"]).to_have_attribute("data-view", "whole")


def test_a_question_can_take_the_place_of_an_open_menu(screen):
    screen.open("/?step=4&panel=tree")[".tree-panel summary"].click()
    screen.press("q")
    screen.says("Where does")
    screen.press("Escape")
