"""The code panel, against what Python's tracer sees when the listing runs."""

import pytest
from playwright.sync_api import expect

from app.search.strategies import plan
from tests.harness import eventually
from tests.timeline.test_code_panel import played, traced

# Presses a key so many times, and reads the page once each press has been drawn.
WALK = """async ([key, presses]) => {
  const lines = (selector) => [...code.querySelectorAll(selector)].map((li) => +li.dataset.line);
  const read = () => ({
    step: +board.dataset.step,
    line: lines("[aria-current]")[0],
    ran: lines("[data-ran]"),
    between: document.querySelector(".code .bar p").textContent,
  });
  const seen = [read()];
  while (seen.length <= presses) {
    board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let turn = 0; JSON.stringify(read()) === JSON.stringify(seen.at(-1)); turn++) {
      if (turn > 4000) return seen;
      await (turn < 30 ? null : new Promise((resolve) => setTimeout(resolve, 2)));
    }
    seen.push(read());
  }
  return seen;
}"""


def walk(screen, key, presses):
    expect(screen["#code [aria-current]"]).to_be_visible()
    return screen.page.evaluate(WALK, [key, presses])


def lines_by_step(search):
    lines = (line for line, _ in traced(search))
    return [[next(lines) for _ in range(frame["program"].count)] for frame in played(search)]


@pytest.mark.parametrize("algo", ["recursive", "iterative", "rows", "mark", "forward"])
def test_the_lines_lit_at_each_step_are_those_that_the_tracer_saw(screen, algo):
    steps = lines_by_step(plan(4, algo))
    seen = walk(screen.open(f"/?algo={algo}&panel=code"), "ArrowRight", len(steps) - 1)
    assert [(each["ran"], each["line"]) for each in seen] == [
        (sorted(set(lines)), lines[-1]) for lines in steps
    ]


@pytest.mark.parametrize(("algo", "n", "last"), [("recursive", 4, 40), ("mark", 5, 16)])
def test_line_by_line_takes_the_tracers_lines_forward_and_back(screen, algo, n, last):
    steps = lines_by_step(plan(n, algo))[1 : last + 1]
    expected = [
        (step if done == len(lines) else step - 1, lines[done - 1], sorted(set(lines[:done])))
        for step, lines in enumerate(steps, 1)
        for done in range(1, len(lines) + 1)
    ]
    screen.open(f"/?algo={algo}&n={n}&panel=code&stride=lines")
    forward = walk(screen, "ArrowRight", len(expected))
    assert [(each["step"], each["line"], each["ran"]) for each in forward[1:]] == expected
    assert walk(screen, "ArrowLeft", len(expected)) == forward[::-1]


def test_quick_presses_add_up_line_by_line_and_a_jump_drops_them(screen):
    steps = lines_by_step(plan(4, "recursive"))
    screen.lagging(40).open("/?algo=recursive&stride=lines")
    expect(screen["#code [aria-current]"]).to_be_visible()
    screen.press("ArrowRight", sum(map(len, steps[1:5])) + 1)
    screen.shows(4)
    screen.says(f"1 of the next step's {len(steps[5])} lines")
    screen.press("ArrowRight", 30)
    screen.press("End")
    screen.shows(139)
    screen.press("ArrowLeft")
    screen.shows(138)


def test_play_goes_line_by_line_to_the_end(screen):
    screen.open("/?algo=recursive&stride=lines&step=137").choose("Speed", "10")
    screen.click("Play")
    screen.says("of the next step's")
    screen.shows(139)
    expect(screen.button("Play")).to_be_visible()


def test_all_in_ten_seconds_goes_by_steps_whatever_the_stride(screen):
    screen.open("/?algo=recursive&stride=lines&step=130").choose("Speed", "whole")
    expect(screen["#code [aria-current]"]).to_be_visible()
    watch = "p => new MutationObserver(() => window.said = true).observe(p, { childList: true })"
    screen[".code .bar p"].evaluate(watch)
    screen.click("Play")
    screen.shows(139)
    assert screen.page.evaluate("window.said") is None


def test_with_no_code_in_sight_the_stride_is_a_step(screen):
    screen.open("/?algo=recursive&stride=lines&panel=none").shows(0)
    screen.press("ArrowRight", 3)
    screen.shows(3)


def test_the_crosses_that_a_step_draws_are_the_cells_that_changed(screen):
    screen.open("/?step=2&panel=code")
    changed = """rows => rows.flatMap((line, row) => [...line.children].flatMap(
      (cell, col) => "changed" in cell.dataset ? [[col, row]] : []))"""
    rows = screen['[data-name="crosses"] .cells > span']
    eventually(lambda: rows.count() == 5)
    assert rows.evaluate_all(changed) == [[2, 2], [3, 3], [4, 4]]
    assert screen.squares('[data-state="attacked"]') == [(2, 2), (3, 3), (4, 4)]


def test_the_chips_say_choose_explore_and_undo(screen):
    for step, chip in {2: "Choose", 3: "Explore", 32: "Undo"}.items():
        screen.open(f"/?algo=recursive&step={step}")
        expect(screen[".phases .now"]).to_have_text(chip)


def test_the_listing_that_rolls_other_dice_says_so(screen):
    screen.open("/?algo=min-conflicts&panel=code&listing=cpp")
    expect(screen[".code .bar"].get_by_text("other dice")).to_be_in_viewport(ratio=0.99)
