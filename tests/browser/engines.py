"""What is done alike in the browsers that Playwright cannot drive."""

import csv
import json
from abc import ABC, abstractmethod
from urllib.request import urlopen

from app.practice.quiz import quiz
from tests.browser.lab import WRONG_PROGRAM
from tests.harness import eventually

# WebDriver has no command to fetch a download, so the file is kept in the page instead.
KEEP_DOWNLOADS = """
URL.createObjectURL = (blob) => {
  const reader = new FileReader();
  reader.onload = () => window.downloaded = reader.result;
  reader.readAsDataURL(blob);
  return "#";
};
HTMLAnchorElement.prototype.click = () => {};
window.downloaded = null;
"""
PASTE = """{
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", %s);
  const paste = Object.assign(new Event("paste", { bubbles: true }), { clipboardData });
  document.querySelector(".cm-content").dispatchEvent(paste);
}"""
ENTER = "\ue007"
JUDGED = 120  # seconds


class Engine(ABC):
    @abstractmethod
    def read(self, script):
        """Runs statements, or gives the value of an expression."""

    @abstractmethod
    def tap(self, xpath):
        """A real click, once the element is there."""

    def click(self, *names):
        for name in names:
            # For a moment after some presses, a button or the spot pressed takes no other.
            eventually(lambda: self.read("!document.querySelector('.shield')"))
            is_named = f"[normalize-space()='{name}'][not(@disabled or @aria-disabled)]"
            self.tap(f"(//button | //label){is_named}")

    def says(self, text):
        eventually(lambda: text in self.read("document.body.innerText"))

    def saved(self, button):
        self.read(KEEP_DOWNLOADS)
        self.click(button)
        with urlopen(eventually(lambda: self.read("downloaded"), JUDGED)) as file:
            return file.read()

    def text_of(self, selector):
        return eventually(lambda: self.read(f"document.querySelector('{selector}')?.textContent"))

    def hand_in(self, program):
        self.text_of(".cm-content")
        self.read(PASTE % json.dumps(program))
        self.click("Hand in")


def run_a_lab_and_homework(browser, server, folder):
    """One tab is the teacher at one name of this computer, and two students at another."""
    teacher, student = f"{server.url}/?lang=en", f"http://localhost:{server.port}/?lang=en"
    browser.open(f"{teacher}&view=try&mode=quiz&n=6")
    browser.click("Start a class")
    code = browser.text_of("#class-code")
    browser.text_of("dialog .reach")  # it loads on demand, and moves what is below it
    browser.click("Ask students for their names", "Set homework", "A quiz")
    browser.click("A program, written in Your code", "Make the link", "Take homework sent by link")
    eventually(lambda: browser.read("!document.querySelector('.stored input').checked"))
    homework = browser.text_of("#homework-link").partition("?")[2]

    browser.open(f"{student}&class={code}")
    browser.says("Following class")
    browser.click("Your name or number")
    browser.press("Ann")
    browser.click("Start")
    browser.says("Question 1 of 8")
    browser.click("Your code")
    browser.hand_in(WRONG_PROGRAM)
    browser.says("Handed in")

    browser.open(f"{student}&{homework}")
    browser.says("Homework")
    browser.click("Next student on this computer", "Your name or number")
    browser.press("Bo")
    browser.press(ENTER)
    browser.says("Work of Bo")
    browser.click("Quiz 1, N = 6")
    [(col, row)] = quiz(6, 1)[0].truth.squares
    browser.says("Question 1 of 8")
    eventually(lambda: browser.read("!document.querySelector('.shield')"))
    browser.tap(f"//*[@data-col={col}][@data-row={row}]")
    browser.click("Check", "Next")
    browser.says("Question 2 of 8")
    browser.click("Your code")
    browser.hand_in(WRONG_PROGRAM)
    browser.says("no longer takes this homework")
    browser.click("My work")
    (file := folder / "bo.json").write_bytes(browser.saved("Download my work"))

    browser.open(teacher)
    browser.click("Students")
    browser.says("Ann")
    browser.upload("#add-files", file)
    browser.says("1/1 so far")
    grades = list(csv.reader(browser.saved("Download the grade book").decode().splitlines()))
    assert [",".join(row[1:-1]) for row in grades[1:]] == [
        "Ann,0,0,0,,,,,,Wrong,8,1,0",
        "Bo,0,0,0,1,1,No,1,1,Wrong,8,1,0",
    ]
    browser.tap("//button[@data-state='wrong']")
    browser.click("Put on the projector, without the name")
    browser.says("A student's program")
    assert "def solve(row):" in browser.text_of(".cm-content")
