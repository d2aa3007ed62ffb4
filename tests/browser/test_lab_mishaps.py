"""A lab or a homework that meets a reload, a lost link, a wrong turn or a small screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lab import (
    WRONG_PROGRAM,
    answer_quiz,
    cell,
    drop,
    give_name,
    hand_in,
    set_homework,
    table,
    write,
)
from tests.browser.screen import PHONE, Screen
from tests.classroom.class_work import hand_in_file, quiz_work
from tests.classroom.test_class_upgrade import old_store  # noqa: F401
from tests.harness import Server

JUDGED_MS = 120_000


@pytest.fixture
def lab(new_screen):
    """A lesson in Watch, and a student on a phone who has gone to Your code and handed in."""
    teacher = new_screen().open("/?n=6&step=4")
    teacher.click("Start a class")
    code = teacher["#class-code"].inner_text()
    teacher.page.get_by_label("Ask students for their names").click()
    teacher.click("Close")
    student = give_name(new_screen(PHONE).open(f"/?class={code}"), "Annabelle Richardson")
    student.click("Menu", "Your code")
    hand_in(student, WRONG_PROGRAM)
    return teacher, student


def test_a_reload_keeps_what_is_projected_and_leaves_the_class_where_it_is(lab):
    teacher, student = lab
    student.click("Back to the teacher")
    teacher.click("Students")
    teacher.page.get_by_label("Hide names").check()
    cell(teacher, "Student 1", "code").click()
    teacher.click("Put on the projector, without the name")
    teacher.says("A student's program")
    teacher.page.reload()
    expect(teacher["#editor"]).to_contain_text("def solve(row):")
    write(teacher, "mended = True")
    teacher.page.reload()
    teacher.says("Back to the lesson")
    expect(teacher["#editor"]).to_contain_text("mended = True")
    teacher.click("Back to the lesson")
    teacher.shows(4)
    student.shows(4)

    teacher.click("Ask")
    student.says("Where does the next queen go?")
    student.tap((2, 2))
    teacher.says("1 answered")
    teacher.click("Reveal", "Continue", "Students")
    expect(teacher["#grid tbody th"]).to_have_text("Student 1")
    teacher.click("Q1", "Put on the projector")
    teacher.says("Take it down")
    teacher.page.reload()
    teacher.click("Take it down")
    teacher.page.reload()
    teacher.says("1 joined")
    teacher.shows(5)


def test_a_question_from_the_second_window_ends_a_projected_program(lab):
    teacher, _ = lab
    teacher.click("Students")
    with teacher.page.expect_popup() as opened:
        teacher.click("Open in a second window")
    second = Screen(opened.value, teacher.origin)
    cell(second, "Annabelle Richardson", "code").click()
    second.click("Put on the projector, without the name")
    teacher.says("A student's program")
    teacher.choose("Board size", "4")
    second.click("Close", "Ask")
    teacher.says("Where does the next queen go?")
    expect(teacher["#board [data-col]"]).to_have_count(36)


def test_a_phone_has_a_bar_of_two_rows_and_the_grade_book_waits_for_the_verdict(lab):
    teacher, student = lab
    write(student, "changed = True")
    student.says("Changed since you handed it in")
    expect(student[".banner"]).not_to_contain_text("Your teacher has your work")
    row = student.button("My work").bounding_box()["height"]
    assert student[".banner"].bounding_box()["height"] < 2.5 * row

    teacher.page.set_default_timeout(JUDGED_MS)
    teacher.click("Students")
    assert table(teacher, "Download the grade book")[1][5:7] == ["Wrong", "8"]


def test_the_grid_says_that_the_server_is_away_and_can_be_closed(new_screen, own_server):
    teacher = new_screen(on=own_server).open("/")
    teacher.start_class()
    own_server.kill()
    teacher.says("The server cannot be reached")
    teacher.click("Students")
    expect(teacher["dialog"]).to_contain_text("The server cannot be reached")
    teacher.click("Close")
    own_server.start()
    expect(teacher.alert).to_have_count(0)
    teacher.click("Students")
    teacher.says("Nobody is here yet")


def test_homework_leads_to_its_tasks_and_says_what_does_not_count(new_screen):
    teacher = new_screen().open("/?view=try&mode=quiz&n=5&quiz=3")
    teacher.click("More", "Classes and results")
    home = new_screen().open(set_homework(teacher, "A quiz", "Be the algorithm"))
    give_name(home, "Cy").click("Quiz 3, N = 5")
    answers = json.dumps({"format": 1, "value": quiz_work("r" * 7, n=5, seed=3)["answers"]})
    home.page.evaluate("kept => localStorage['queenstep.answers.5.3'] = kept", answers)
    home.page.reload()
    answer_quiz(home, 5, 3, "r", first=7)
    home.click("Be the algorithm")
    expect(home.page.get_by_label("Board size")).to_have_value("4")
    expect(home["#delivery"]).to_contain_text("Your teacher has your work")
    home.choose("Board size", "6")
    expect(home["#delivery"]).to_contain_text("This task was not set")
    home.click("My work")
    expect(home[".tasks span"]).to_have_text(["Finished", "Not begun"])

    teacher.choose("Board size for: A quiz", "7")
    teacher.click("Make the link")
    expect(teacher["#homework-link"]).to_contain_text("tasks=quiz.7.3-be.4&")
    teacher.click("Close", "More", "Classes and results", "Homework")
    expect(teacher["#homework-link"]).to_contain_text("tasks=quiz.7.3-be.4&")


def test_a_damaged_file_stays_named_when_those_of_another_class_are_loaded(screen):
    screen.open("/").start_class()
    screen.click("Students")
    screen.says("Nobody is here yet")
    file = hand_in_file("CDF347", "a", "Ann", quiz_work("r"))
    drop(screen, {"ann.json": file, "cut.json": file[:-9]})
    screen.click("Load those of other classes too")
    screen.says("1 of 2 files loaded")
    expect(screen["#files li"]).to_contain_text(["cut.json It is damaged"])


def test_an_old_question_whose_board_is_not_known_lists_its_answers(new_screen, old_store):  # noqa: F811
    old = old_store("sqlite")
    with Server(old.folder, **old.env) as server:
        teacher = new_screen(on=server).open("/")
        teacher.click("More", "Classes and results")
        teacher.page.get_by_text("A class from another browser").click()
        teacher.fill("Or paste its key", f"queenstep-key {old.code} {old.lesson['key']}")
        teacher.click("Add", "Students", "Q1")
        expect(teacher["dialog li"]).to_have_text(
            ["Row 3, column 2: chosen by 1. ✓ Right.", "Row 5, column 2: chosen by 1."]
        )
        expect(teacher["dialog #board"]).to_have_count(0)
