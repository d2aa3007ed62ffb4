"""The handout and the worksheet, printed to PDF and read back with poppler."""

import re
import subprocess
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.harness import program_named


class Printed:
    def __init__(self, screen, folder, paper="A4"):
        screen["figure"].last.wait_for(state="attached")
        self.path = folder / "sheet.pdf"
        screen.page.pdf(path=self.path, format=paper)
        self.pages = self.read("pdftotext", self.path, "-").decode().split("\f")[:-1]
        self.text = " ".join("".join(self.pages).split())
        assert len(self.pages) == int(re.search(r"\d+", screen["#pages"].inner_text())[0])

    def read(self, program, *words):
        return subprocess.check_output([program_named(program), *words])

    @property
    def smallest_points(self):
        xml = self.read("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "1", self.path)
        return min(int(font.get("size")) for font in ElementTree.fromstring(xml).iter("fontspec"))

    def red_dots(self, page):
        picture = self.read("pdftoppm", "-f", str(page), "-l", str(page), "-r", "100", self.path)
        colours = Image.open(BytesIO(picture)).getcolors(1 << 24)
        return sum(count for count, (red, green, _) in colours if red - green > 80)


def open_sheet(screen, link, sheet, first=None):
    screen.open(link).click("Export")
    if first is not None:
        screen.fill("From step", str(first))
    screen.click(sheet)
    return screen


def test_the_handout_has_every_step_to_the_first_solution(screen, tmp_path):
    screen.open("/").says("of 81")
    screen.click("Export", "Handout")
    expect(screen["figure"]).to_have_count(37)
    printed = Printed(screen, tmp_path)
    assert len(printed.pages) in (4, 5)
    assert "36. Solution 1" in printed.text
    tried = screen[".signs li"].filter(has_text="already tried")
    expect(tried.locator("svg path").first).to_be_attached()
    screen.click("Close", "Export", "Worksheet")
    expect(screen[".sheet"].first.locator("figure")).to_have_count(8)
    expect(screen[".sheet"].last.locator("#result").last).to_contain_text("2413")


def test_the_key_has_its_crosses_and_can_be_left_off(screen, tmp_path):
    # Step 23 places a queen, and the next three make her crosses.
    cut_short = Printed(open_sheet(screen, "/?n=4&step=23", "Worksheet", 23), tmp_path).red_dots(2)
    whole = Printed(open_sheet(screen, "/?n=4&step=26", "Worksheet", 23), tmp_path)
    assert cut_short == whole.red_dots(2) > 0
    assert "Answer key" in whole.pages[1]
    screen.page.get_by_label("With the answer key").uncheck()
    assert "Answer key" not in Printed(screen, tmp_path).text


def test_a_worksheet_prints_its_rules_and_its_starting_board(screen, tmp_path):
    printed = Printed(open_sheet(screen, "/?n=6&given=r2c3&step=12", "Worksheet"), tmp_path)
    for words in ("The starting board", "highest untried square", "given queen, in column 3."):
        assert words in printed.text
    expect(screen["figure #result"].first).to_have_text(re.compile(r"^2\D"))
    printed = Printed(open_sheet(screen, "/?n=4&step=36", "Worksheet", 27), tmp_path)
    assert sorted(re.findall(r"After placement (\d)", printed.pages[0])) == ["5", "6", "7", "8"]
    assert printed.red_dots(1) > 0


@pytest.mark.parametrize(
    ("query", "sheet"),
    [
        ("n=9&algo=recursive&step=700", "Handout"),
        ("n=9&algo=forward&given=r1c5&step=90", "Worksheet"),
        ("n=15&algo=rows&step=40", "Handout"),
        ("n=32&algo=forward&given=r1c5&step=40", "Worksheet"),
        ("n=32&algo=min-conflicts&step=20", "Handout"),
    ],
)
def test_pages_are_legible_and_as_many_as_was_said(screen, tmp_path, query, sheet):
    steps = 4 if "n=32" in query else 30
    open_sheet(screen, f"/?{query}", sheet, max(0, int(query.rpartition("=")[2]) - steps))
    assert Printed(screen, tmp_path, "Letter").smallest_points >= 9


def test_a_long_sheet_says_how_many_pages_first(screen):
    open_sheet(screen, "/?n=16&step=39", "Handout").says("This would take 40 pages.")
    expect(screen["figure"]).to_have_count(0)
    screen.click("Show all the pages")
    expect(screen[".page"]).to_have_count(40)


def test_a_worksheet_that_could_not_be_answered_says_why(screen):
    open_sheet(screen, "/?algo=min-conflicts&step=3", "Worksheet")
    expect(screen.alert).to_contain_text("at random")
    open_sheet(screen, "/?step=4", "Worksheet", 2)
    expect(screen.alert).to_contain_text("places no queen from step 2 to step 4")
