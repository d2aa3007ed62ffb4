import shutil
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect


def test_pictures_of_the_board(screen):
    screen.open("/?step=7").click("Export")
    svg = ElementTree.parse(screen.download("Download SVG")).getroot()
    assert "anti-diagonal" in svg.findtext("{http://www.w3.org/2000/svg}title")
    with Image.open(screen.download("Download PNG")) as png:
        assert png.width == 2400
        assert (0xC2, 0x25, 0x1A) in {rgb for _, rgb in png.convert("RGB").getcolors(1 << 24)}
    with Image.open(screen.download("Download GIF")) as gif:
        assert gif.n_frames == 8
        gif.seek(7)
        assert max(gif.convert("RGB").getpixel((95, 105))) < 80  # the first queen still stands
    screen.fill("To step", "5000")
    screen.click("Download GIF")
    expect(screen.alert).to_contain_text("at most 1,000 steps")


def test_a_gif_leaves_no_trace_of_earlier_frames(screen):
    def last_frame(first_step):
        screen.fill("From step", first_step)
        with Image.open(screen.download("Download GIF")) as gif:
            gif.seek(gif.n_frames - 1)
            return gif.convert("L")

    screen.open("/?n=8&step=400").click("Export")
    after_many, alone = last_frame("0"), last_frame("400")
    _, worst = ImageChops.difference(after_many, alone).getextrema()
    assert worst < 40  # of 255: the two have different palettes
    text_area = (484, 0, 880, 480)
    far_from_ink = alone.filter(ImageFilter.MinFilter(5)).point(lambda grey: 255 * (grey == 255))
    specks = ImageChops.darker(ImageChops.invert(after_many), far_from_ink)
    assert specks.crop(text_area).getbbox() is None


def test_the_handout_and_the_worksheet(screen):
    screen.open("/").says("of 81")
    screen.click("Export", "Handout")
    expect(screen["figure"]).to_have_count(37)
    expect(screen["figure"].last).to_contain_text("36. Solution 1")
    assert screen.page.pdf().count(b"/Type /Page\n") in (4, 5)
    screen.click("Close", "Export", "Worksheet")
    expect(screen[".sheet"].first.locator("figure")).to_have_count(8)
    expect(screen[".sheet"].last.locator("#result").last).to_contain_text("2413")


def test_a_file_plays_eight_queens_with_no_server(new_screen, tmp_path):
    screen = new_screen().open("/?n=8")
    screen.click("Export")
    file = shutil.copy(screen.download("Download as one HTML file"), tmp_path / "homework.html")
    home = new_screen(offline=True)
    home.page.goto(file.as_uri())
    home.shows(0)
    home["[type=range]"].fill("596")
    home.press("ArrowRight")
    home.says("Solution 1: [1, 5, 8, 6, 3, 7, 2, 4]")
    home.choose("Speed", "1000")
    home.click("Play")
    expect(home["[data-counter=solutions] b"]).not_to_have_text("1")
    home.press("End")
    home.shows(10_741)
    home.click("中文")
    home.says("92 个解")


def test_the_snippet_embeds_a_player(screen, tmp_path):
    screen.open("/?n=5&step=9").click("Export")
    slide = tmp_path / "slide.html"
    slide.write_text(screen["#snippet"].inner_text(), encoding="utf-8")
    screen.page.goto(slide.as_uri())
    player = screen.page.frame_locator("iframe")
    player.get_by_role("button", name="Step forward").click()
    expect(player.locator("#board")).to_have_attribute("data-step", "10")
    screen.press("b")
    expect(player.locator("#narration")).to_contain_text("Backtrack")
    expect(player.get_by_role("button", name="Start a class")).to_have_count(0)
