"""Safari's engine, which every iPhone runs, in WebKitGTK's own browser on a virtual screen."""

import os
import subprocess
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.engines import Engine, run_a_lab_and_homework
from tests.harness import eventually, program_named


class WebKit(Engine):
    def __init__(self, driver):
        self.open, self.run, self.driver = driver.get, driver.execute_script, driver

    def find(self, selector, by=By.CSS_SELECTOR):
        return eventually(lambda: self.driver.find_elements(by, selector))[0]

    def read(self, script):
        return self.run(script if ";" in script else f"return {script}")

    def tap(self, xpath):
        self.find(xpath, By.XPATH).click()

    def upload(self, selector, file):
        self.find(selector).send_keys(str(file))

    def press(self, key):
        ActionChains(self.driver, duration=0).send_keys(key).perform()

    def shows(self, step):
        self.find(f'#board[data-step="{step}"]')

    def picture(self, button):
        return Image.open(BytesIO(self.saved(button)))


@pytest.fixture(scope="module")
def display():
    command = [program_named("Xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(display):
    env = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(program_named("WebKitWebDriver"), env=env)
    with webdriver.WebKitGTK(service=service) as driver:
        driver.set_window_size(1366, 900)
        yield WebKit(driver)


def test_four_queens_in_webkit(webkit, server):
    webkit.open(f"{server.url}/?lang=en&panel=tree")
    webkit.shows(0)
    for key, steps in ((Keys.RIGHT, range(1, 82)), (Keys.LEFT, range(80, 35, -1))):
        for step in steps:
            webkit.press(key)
            webkit.shows(step)
    webkit.says("Solution 1: [2, 4, 1, 3]")
    webkit.click("Copy link")
    webkit.run("document.body.append(document.createElement('textarea'))")
    webkit.find("textarea").send_keys(Keys.CONTROL, "v")
    assert "step=36" in webkit.find("textarea").get_property("value")


def test_a_student_follows_and_answers_in_webkit(webkit, screen, server):
    code = screen.open("/?step=3").start_class()
    webkit.driver.set_window_size(450, 800)
    webkit.open(f"{server.url}/?class={code}&lang=en")
    webkit.shows(3)
    screen.press("PageDown")
    webkit.shows(4)
    screen.click("Ask")
    webkit.says("Where does")
    webkit.find('#board [data-col="2"][data-row="3"]').click()
    expect(screen["#answered"]).to_contain_text("1 answered")
    webkit.driver.refresh()
    webkit.find('[data-col="2"][data-row="3"][aria-selected="true"]')
    screen.press("PageDown")
    webkit.says("✓ Right.")


def test_pictures_from_webkit(webkit, server):
    webkit.open(f"{server.url}/?step=7&lang=en")
    webkit.click("Export")
    assert webkit.picture("Download PNG").width == 2400
    gif = webkit.picture("Download GIF")
    assert gif.n_frames == 8
    for index in range(8):
        gif.seek(index)
        darkest, _ = gif.convert("L").crop((484, 80, 880, 200)).getextrema()
        assert darkest < 80  # the sentence is there


def test_an_exported_file_plays_in_webkit(webkit, screen, tmp_path):
    screen.open("/?n=6").click("Export")
    file = screen.download("Download as one HTML file").rename(tmp_path / "homework.html")
    webkit.open(file.as_uri())
    webkit.shows(0)
    webkit.press("s")
    webkit.says("Solution 1: [2, 4, 6, 1, 3, 5]")


def test_a_lab_and_homework_in_webkit(webkit, server, tmp_path):
    run_a_lab_and_homework(webkit, server, tmp_path)
