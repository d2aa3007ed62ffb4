"""What students and their teacher do in a lab, or with homework."""

import csv

from playwright.sync_api import expect

from app.practice.quiz import quiz
from app.translations import catalog
from tests.browser.screen import Screen
from tests.classroom.class_work import answer_to
from tests.harness import ROOT

EXAMPLES = ROOT / "app" / "programs" / "examples"
RIGHT_PROGRAM = (EXAMPLES / "three_arrays.py").read_text(encoding="utf-8")
WRONG_PROGRAM = (EXAMPLES / "missing_diagonal.py").read_text(encoding="utf-8")


def give_name(student, name):
    student.fill("Your name or number", name)
    student.press("Enter")
    expect(student["#student"]).to_have_text(name)
    return student


def answer_quiz(student, n, seed, marks, first=0):
    """`marks` has an r for each question to get right, and a w for each to get wrong."""
    for number, mark in enumerate(marks, first):
        question, truth, _ = quiz(n, seed)[number]
        student.says(f"Question {number + 1} of 8")
        squares = answer_to(truth, mark)
        student.tap(*squares)
        student.click("Check" if squares else catalog("en")[f"ask.no_{question.kind}"])
        student.says("✓ Right" if mark == "r" else "✗ Not right")
        student.click("Next")


def write(student, program):
    student["#editor .cm-content"].click()
    student.press("ControlOrMeta+a")
    student.page.keyboard.insert_text(program)


def hand_in(student, program):
    write(student, program)
    student.click("Hand in")
    expect(student["#handed"]).to_have_text("Handed in")


def in_new_tab(screen, url):
    return Screen(screen.page.context.new_page(), screen.origin).open(
        url.removeprefix(screen.origin)
    )


def set_homework(teacher, *tasks):
    """Gives the link's path."""
    teacher.click("Set homework")
    for task in tasks:
        teacher.page.get_by_role("checkbox", name=task).check()
    teacher.click("Make the link")
    return "/?" + teacher["#homework-link"].inner_text().partition("?")[2]


def cell(teacher, name, task):
    return teacher[f'#grid tr:has(bdi:text-is("{name}")) [data-task^="{task}"]']


def drop(teacher, files):
    """As from a file manager, onto the open dialog."""
    make = """files => {
        const held = new DataTransfer();
        for (const [name, text] of files) held.items.add(new File([text], name));
        return held;
    }"""
    held = teacher.page.evaluate_handle(make, list(files.items()))
    teacher["dialog"].dispatch_event("drop", {"dataTransfer": held})


def table(teacher, button):
    with teacher.download(button).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))
