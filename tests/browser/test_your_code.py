import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from app import bundle
from app.programs.examples import source
from app.translations import catalog
from tests.browser.screen import PHONE, PROJECTOR
from tests.browser.test_access import axe, violations  # noqa: F401
from tests.browser.your_code import Desk

RIGHT, WRONG = source("slope_test"), source("missing_diagonal")


def test_a_wrong_program_opens_at_its_first_wrong_move(screen):
    desk = Desk(screen, "/?view=code&lang=en&n=6")
    assert desk.run(WRONG) == "wrong"
    expect(screen["#editor .wrong"]).to_contain_text("queens.append(col)")
    expect(screen["#board [data-state=queen]"]).to_have_count(2)
    assert screen.squares("[data-state=queen]") == [(1, 1), (2, 2)]
    expect(screen["#variables"]).to_contain_text("queens")
    expect(screen["#tree [data-outcome=open]"].first).to_be_visible()
    wrong_step = screen.step
    screen.click("Restart")
    screen.shows(0)
    screen.click("First wrong move")
    screen.shows(wrong_step)

    desk.write(RIGHT)
    expect(desk.verdict).to_contain_text("Edited since this run")
    assert desk.verdict.get_attribute("data-verdict") is None
    assert desk.run() == "right"
    expect(screen["#board [data-col]"]).to_have_count(36)
    printed = screen["#output span"].first
    expect(screen["#output .later"]).to_contain_text("[1, 3, 5, 0, 2, 4]")
    expect(printed).to_have_text("")
    screen.press("End")
    expect(printed).to_contain_text("[4, 2, 0, 5, 3, 1]")
    screen.click("Smaller board")
    expect(screen["#board [data-col]"]).to_have_count(25)


def test_the_guesses_can_be_corrected(screen):
    desk = Desk(screen, "/?view=code&lang=en&example=bitmasks")
    assert desk.run() == "right"
    screen.click("Step forward", "Step forward", "Step forward")
    expect(screen["#variables"]).to_contain_text("1111")
    screen.choose("Must find", "all")
    expect(desk.verdict).to_have_attribute("data-verdict", "wrong")
    screen.choose("Must find", "")
    expect(desk.verdict).to_have_attribute("data-verdict", "right")
    screen.choose("N is given", "written")
    expect(desk.verdict).to_contain_text("could not give N")
    screen.choose("N is given", "input")
    expect(desk.verdict).to_have_attribute("data-verdict", "right")

    assert desk.run(WRONG.replace("row + col", "row - col")) == "wrong"
    expect(screen["#board [data-state=queen]"]).to_have_count(3)
    by_rows = screen.squares("[data-state=queen]")
    reading = screen.page.get_by_label("Queens read from")
    reading.select_option(label=reading.locator("option", has_text="column").first.inner_text())
    transposed = sorted((row, col) for col, row in by_rows)
    for col, row in transposed:
        expect(screen[f'#board [data-col="{col}"][data-row="{row}"]']).to_have_attribute(
            "data-state", "queen"
        )


def test_the_draft_outlives_reloads_links_and_examples(screen, new_screen):
    friend = Desk(new_screen())
    friend.write("print('朋友', 6 * 7)")
    link = friend.screen.copied_link().partition("/?")[2]
    assert "#program=" in link

    desk = Desk(screen)
    desk.write("mine = 1")
    screen.page.reload()
    desk.holds("mine = 1")
    screen.open(f"/?{link}")
    desk.holds("朋友")
    expect(screen["[data-python=ready]"]).to_be_visible()
    expect(desk.verdict).to_contain_text("Watch your own program")
    expect(desk.output).to_have_text("")
    screen.click("Run")
    expect(desk.output).to_contain_text("朋友 42")
    screen.click("Back to my draft")
    desk.holds("mine = 1")

    screen.click("Examples", catalog("en")["example.grid"])
    desk.holds("def ")
    desk.write("edited = 2")
    screen.says("The one before it is kept")
    screen.page.reload()
    desk.holds("edited = 2")
    screen.click("Examples", "mine = 1")
    desk.holds("mine = 1")

    screen.open(f"/?n=5&{link[:-9]}")
    expect(screen.alert).to_contain_text("cut short")
    desk.holds("edited = 2")


def test_a_classes_files_give_a_table_and_a_csv(screen):
    desk = Desk(screen)
    files = {
        "10.py": RIGHT.replace("\n", "\r\n"),
        "=2+2.py": WRONG,
        "9.py": source("permutations"),
        "main.cpp": "int main() {}",
    }
    desk.open_files(files)
    expect(screen[".files"]).to_contain_text("1 right, 1 wrong, 2 unknown", timeout=90_000)
    read = "all => all.map(({dataset}) => [dataset.file, dataset.verdict])"
    assert screen["[data-file]"].evaluate_all(read) == [
        ["=2+2.py", "wrong"],
        ["9.py", "unknown"],
        ["10.py", "right"],
        ["main.cpp", "unknown"],
    ]
    table = list(csv.reader(io.StringIO(screen.download("Download CSV").read_text("utf-8-sig"))))
    assert table[0] == ["File", "Verdict", "N", "Finds", "Line", "Why"]
    assert (table[1][:3], table[1][4]) == (["'=2+2.py", "Wrong", "4"], "8")
    assert table[3][:4] == ["'10.py", "Right", "8", "all solutions"]

    screen['[data-file="=2+2.py"]'].click()
    assert desk.judged() == "wrong"
    screen['[data-file="9.py"]'].click()
    expect(desk.verdict).to_have_attribute("data-verdict", "unknown")
    expect(screen["#tree [data-outcome]"].or_(screen["#variables"]).first).to_be_visible()
    assert screen["#board"].count() == 0


def test_a_dropped_file_runs_and_pasted_output_is_judged(screen):
    desk = Desk(screen)
    dropped = screen.page.evaluate_handle(
        """(text) => {
          const carried = new DataTransfer();
          carried.items.add(new File([text], "queens.py"));
          return carried;
        }""",
        "\ufeffn = 4\nprint（n）",
    )
    desk.editor.dispatch_event("drop", {"dataTransfer": dropped})
    desk.judged()
    expect(desk.verdict).to_contain_text(re.compile("full-width", re.IGNORECASE))
    expect(screen["#editor .wrong"]).to_have_text("print（n）")

    screen.click("Paste output")
    screen.fill("What the program printed", "Q . . .\n. . Q .\n. Q . .\n. . . Q")
    screen.click("Check")
    expect(screen["#board [data-state=queen]"]).to_have_count(4)
    assert desk.judged() == "wrong"
    expect(desk.verdict).to_contain_text("Pasted output")
    assert desk.verdict.inner_text().count("Wrong") == 1


def test_another_problem_is_shown_by_its_name_with_its_whole_tree(screen):
    desk = Desk(screen, "/?view=code&example=permutations&lang=en")
    expect(desk.verdict).to_contain_text("Permutations Press Run")
    expect(screen["#board"]).to_have_count(0)
    desk.run()
    expect(desk.verdict).to_have_text("Permutations")
    expect(screen[".choices"]).to_have_count(0)
    screen.press("End")
    expect(screen["#tree [data-outcome]"]).to_have_count(3 + 3 * 2 + 3 * 2 * 1)
    screen.says("c: searched. Below it: 4 choices.")

    assert desk.run(source("permutations") + "print('edited')") == "unknown"
    expect(desk.verdict).to_contain_text("gets no verdict")
    expect(desk.verdict.locator(".chip")).to_have_count(0)


def test_the_sudokus_tree_and_a_phones_stride_menu_are_shown_whole(screen):
    screen.page.set_viewport_size({"width": 1366, "height": 768})
    desk = Desk(screen, "/?view=code&example=sudoku&lang=en")
    desk.run()
    screen.press("End")
    expect(screen["#tree [data-outcome]"]).to_have_count(19)
    assert screen["#tree"].evaluate("tree => tree.scrollHeight <= tree.clientHeight")

    screen.page.set_viewport_size({"width": 360, "height": 740})
    assert desk.run(WRONG) == "wrong"
    spare = """menu => {
      const width = menu.offsetWidth;
      menu.style.flex = "none";
      return width - menu.offsetWidth;
    }"""
    assert screen.page.get_by_label("Stride").evaluate(spare) >= 0


def test_tab_passes_through_the_editor_and_indents_once_typing(screen):
    desk = Desk(screen)
    desk.output.wait_for(timeout=90_000)
    screen.button("Paste output").focus()
    screen.press("Tab")
    expect(desk.editor).to_be_focused()
    screen.press("Tab")
    expect(desk.output).to_be_focused()
    screen.press("Shift+Tab")
    screen.press("x")
    screen.press("Tab")
    assert desk.editor.inner_text().rstrip("\n") == "    x"
    screen.press("Escape")
    screen.press("Tab")
    expect(desk.output).to_be_focused()


def test_the_runtime_is_small_fetched_by_this_view_alone_and_tried_again(screen):
    parts = json.loads((bundle.DIST / "python.json").read_bytes()).values()
    assert sum((bundle.DIST / part["file"]).stat().st_size for part in parts) <= 6_500_000
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.open("/?lang=en")
    for view in ("Try it", "Solutions", "Compare", "Watch"):
        screen.click(view)
        screen.page.wait_for_load_state("networkidle")
    assert not [url for url in asked if re.search(r"\.bin|python|sandbox|YourCode", url)]

    screen.page.route("**/wasm-*.bin", lambda route: route.abort())
    screen.click("Your code")
    expect(screen.alert).to_contain_text("Python could not be loaded")
    screen.page.unroute_all()
    screen.click("Try again")
    expect(screen["[data-python=ready]"]).to_be_visible()


@pytest.mark.parametrize(
    ("lang", "theme", "size"), [("en", "light", PHONE), ("zh", "dark", PROJECTOR)]
)
def test_axe_finds_nothing(new_screen, axe, lang, theme, size):  # noqa: F811
    screen, words = new_screen(size, color_scheme=theme), catalog(lang)
    desk = Desk(screen, f"/?view=code&lang={lang}")
    desk.editor.wait_for()
    assert violations(screen, axe) == []
    desk.open_files({"a.py": WRONG, "b.txt": ""})
    screen['[data-file="b.txt"][data-verdict]'].wait_for(timeout=90_000)
    assert violations(screen, axe) == []
    screen['[data-file="a.py"]'].click()
    screen["#board [data-state=queen]"].first.wait_for(timeout=90_000)
    assert violations(screen, axe) == []
    assert screen.page.evaluate("document.documentElement.scrollWidth") == size[0]
    for dialog in ("code.paste_output", "code.examples"):
        screen.click(words[dialog])
        assert violations(screen, axe) == []
        screen.press("Escape")
