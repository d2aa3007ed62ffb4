from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from tests.browser.pictures import assert_same_board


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


@pytest.mark.parametrize(
    "query",
    ["n=8&step=23", "n=6&step=20", "n=12&algo=rows&step=60", "n=8&algo=min-conflicts&step=2"],
)
def test_a_gif_shows_the_board_as_the_browser_draws_it(screen, query):
    screen.open(f"/?{query}").click("Export")
    png, gif = (Image.open(screen.download(f"Download {kind}")) for kind in ("PNG", "GIF"))
    assert_same_board(gif, png)


def test_a_gif_wraps_chinese_within_its_edges(screen):
    screen.open("/?n=8&algo=forward&step=1&lang=zh").click("导出")
    with Image.open(screen.download("下载 GIF")) as gif:
        _, _, right, bottom = ImageChops.invert(gif.convert("L")).crop((470, 0, 880, 480)).getbbox()
    assert 300 < right <= 392
    assert bottom > 150


def downloads_of(screen):
    names = []
    screen.page.on("download", lambda download: names.append(download.suggested_filename))
    return names


def test_a_double_tap_exports_once(screen):
    names = downloads_of(screen)
    screen.open("/?step=1").click("Export")
    # Timed in the page, where a busy computer cannot stretch the gap past the guard's own timer.
    tap_twice = """button => new Promise(done => {
      setTimeout(() => done(button.click()), 180);
      button.click();
    })"""
    for kind in ("SVG", "PNG", "GIF", "as one HTML file"):
        button = screen.button(f"Download {kind}")
        expect(button).to_be_enabled()
        with screen.page.expect_download():
            button.evaluate(tap_twice)
    screen.download("Download SVG")
    assert [name.rpartition(".")[2] for name in names] == ["svg", "png", "gif", "html", "svg"]


def test_closing_the_dialog_cancels_a_gif(screen):
    names = downloads_of(screen)
    screen.open("/?n=8&step=500").click("Export", "Download GIF")
    screen.page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    screen.press("Escape")
    # Were the first still being made, it would be done before this one, which is as long.
    screen.click("Export")
    screen.fill("From step", "1")
    screen.download("Download GIF")
    assert names == ["queenstep-mark-8-steps-1-500.gif"]


def test_with_the_server_away_a_download_says_so_and_waits(new_screen, own_server):
    screen = new_screen(on=own_server).open("/?step=7")
    names = downloads_of(screen)
    screen.click("Export")
    screen.button("Download GIF").wait_for()
    own_server.kill()
    expect(screen["dialog"]).to_contain_text("The server cannot be reached")
    screen.download("Download PNG")
    screen.click("Download as one HTML file")
    expect(screen["dialog"]).to_contain_text("Waiting for the server")
    screen.click("Cancel")
    expect(screen["dialog"]).not_to_contain_text("Waiting for the server")
    screen.click("Download GIF")
    expect(screen["dialog"]).to_contain_text("Waiting for the server")
    with screen.page.expect_download():
        own_server.start()
    screen.download("Download SVG")
    assert [name.rpartition(".")[2] for name in names] == ["png", "gif", "svg"]


def test_a_file_that_is_cut_off_says_so(screen):
    screen.page.route("**/export.html?*", lambda route: route.abort())
    screen.open("/").click("Export", "Download as one HTML file")
    expect(screen.alert).to_contain_text("The file did not arrive")
