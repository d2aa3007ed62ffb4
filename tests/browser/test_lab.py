"""A lab and its homework, from the students' pages to the teacher's grade book."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.lab import (
    RIGHT_PROGRAM,
    WRONG_PROGRAM,
    answer_quiz,
    cell,
    drop,
    give_name,
    hand_in,
    in_new_tab,
    set_homework,
    table,
    write,
)
from tests.browser.screen import PHONE

ZONE = "Asia/Kathmandu"
JUDGED = {"timeout": 120_000}


def is_recent(written, zone):
    then = datetime.fromisoformat(written).replace(tzinfo=zone)
    return timedelta() <= datetime.now(UTC) - then < timedelta(minutes=14)


def test_a_lab_and_one_more_by_file_come_through_a_crash(new_screen, own_server):
    teacher = new_screen(on=own_server, timezone_id=ZONE).open("/?n=6&step=4")
    teacher.click("Start a class")
    code = teacher["#class-code"].inner_text()
    teacher.page.get_by_label("Ask students for their names").click()
    teacher.click("Close")
    ann, bo, cy = (
        give_name(new_screen(on=own_server).open(f"/?class={code}"), name)
        for name in ("Ann", "Bo Li", "=2+2")
    )

    teacher.click("Ask")
    for student, square in ((ann, (2, 3)), (bo, (2, 2)), (cy, (2, 3))):
        student.says("Where does the next queen go?")
        student.tap(square)
    teacher.says("3 answered")
    teacher.click("Reveal", "Continue", "Try it", "Quiz")
    expect(teacher["body"]).not_to_contain_text("Bo Li")

    # One is right, one is stuck, and one closes the tab half-way and comes back.
    answer_quiz(ann, 6, 1, "rrrrrrrr")
    answer_quiz(bo, 6, 1, "rwww")
    answer_quiz(cy, 6, 1, "rrw")
    teacher.click("Students")
    expect(cell(teacher, "Ann", "quiz")).to_have_text("8/8 finished")
    expect(teacher["#stuck"]).to_have_text("Stuck now (1):Bo Li")
    expect(cell(teacher, "=2+2", "quiz")).to_have_text("2/3 so far")
    teacher.says("Commonest mistake in question 1: Put a queen on an attacked square (1)")
    returned = in_new_tab(cy, f"/?class={code}")
    cy.page.close()
    cy = returned
    cy.click("Continue as =2+2")
    answer_quiz(cy, 6, 1, "rrrrr", first=3)
    expect(cell(teacher, "=2+2", "quiz")).to_have_text("7/8 finished")

    # The stuck student's board, and the question's heat map.
    teacher["#stuck button"].click()
    expect(teacher["dialog"]).to_contain_text("✗ Not right.")
    teacher.click("Put on the projector, without the name")
    expect(teacher["main"]).to_contain_text("✗ Not right.")
    expect(teacher["body"]).not_to_contain_text("Bo Li")
    teacher.click("Take it down", "Students", "Q1")
    expect(teacher['dialog [data-heat="2,3"]']).to_have_text("2")
    teacher.click("Back to the grid")

    # A program stays in the student's browser until it is handed in.
    sent = []
    bo.page.on("websocket", lambda ws: ws.on("framesent", lambda text: sent.append(text)))
    bo.page.reload()
    for student in (ann, bo):
        student.click("Your code")
    signed = WRONG_PROGRAM.replace("This program has one mistake.", "By Bo Li.")
    write(bo, signed)
    hand_in(ann, RIGHT_PROGRAM)
    expect(cell(teacher, "Ann", "code")).to_have_text("Right", **JUDGED)
    assert sent and not any("diagonals" in text for text in sent)
    bo.click("Hand in")
    expect(cell(teacher, "Bo Li", "code")).to_have_text("Wrong Places an attacked queen", **JUDGED)
    cell(teacher, "Bo Li", "code").click()
    expect(teacher[".handed-program [aria-current=true]"]).to_contain_text("queens.append(col)")
    teacher.click("Put on the projector, without the name")
    expect(teacher["#verdict"]).to_have_attribute("data-verdict", "wrong", **JUDGED)
    expect(teacher["#editor"]).to_contain_text("# By ***.")
    expect(teacher["body"]).not_to_contain_text("Bo Li")
    cy.says("You got 7 of 8 right")
    teacher.click("Back to the lesson")
    assert teacher.page.evaluate("localStorage['queenstep.draft']") is None

    # A fourth works at home, and has to hand in by file, as the server has died.
    teacher.click("Class")
    link = set_homework(teacher, "A quiz", "A program")
    di = give_name(new_screen(on=own_server).open(link), "小迪")
    di.click("Quiz 1, N = 6")
    answer_quiz(di, 6, 1, "rw")
    di.says("Your teacher has your work")
    di.click("My work", "Program")
    expect(di["[data-python=ready]"]).to_be_visible(**JUDGED)
    teacher["dialog"].get_by_role("button", name="Students").click()
    expect(cell(teacher, "小迪", "quiz")).to_have_text("1/2 so far")
    own_server.kill()
    write(di, RIGHT_PROGRAM + "# at home\n")
    di.click("Hand in")
    expect(di["#handed"]).to_have_text("Not sent yet")
    di.click("My work")
    file = di.download("Download my work").read_text(encoding="utf-8")
    di.page.close()
    write(ann, RIGHT_PROGRAM + "# offline\n")
    ann.click("Hand in again")
    ann.says("Not sent yet")
    own_server.start()
    expect(ann["#handed"]).to_have_text("Handed in")
    expect(teacher.alert).to_have_count(0)
    files = {"di.json": file, "again.json": file, "cut.json": file[:-40], "essay.txt": "Dear"}
    drop(teacher, files)
    expect(teacher["#files"]).to_contain_text("1 of 4 files loaded")
    expect(teacher["#files li"]).to_contain_text(
        ["again.json It was loaded before", "cut.json It is damaged", "essay.txt It is not a"]
    )
    expect(cell(teacher, "小迪", "code")).to_have_text("Right", **JUDGED)
    expect(teacher["#judging"]).to_have_count(0, **JUDGED)

    own_server.kill()
    own_server.start()
    teacher.page.reload()
    teacher.click("Students")
    answers, grades = table(teacher, "Download results"), table(teacher, "Download the grade book")
    assert all(is_recent(row.pop(1), UTC) for row in answers[1:])
    question = ["1", "6", "Mark attacked squares", "4", "Next move"]
    assert answers[1:] == [
        [*question, "1", "Ann", "r3c2", "r3c2", "Yes"],
        [*question, "2", "Bo Li", "r2c2", "r3c2", "No"],
        [*question, "3", "'=2+2", "r3c2", "r3c2", "Yes"],
    ]
    assert all(is_recent(row.pop(), ZoneInfo(ZONE)) for row in grades[1:])
    assert [",".join(row) for row in grades[1:]] == [
        "1,Ann,1,1,1,8,8,Yes,8,1,Right,,2,0",
        "2,Bo Li,0,1,1,1,4,No,1,1,Wrong,8,1,0",
        "3,'=2+2,1,1,1,7,8,Yes,7,1,,,,0",
        "4,小迪,0,0,1,1,2,No,1,1,Right,,1,0",
    ]
    assert "Traceback" not in own_server.log.read_text(encoding="utf-8")


def test_two_students_at_one_computer_stay_two(new_screen):
    teacher = new_screen().open("/?view=try&mode=quiz&n=6")
    code = teacher.start_class()
    lab = new_screen(PHONE).open(f"/?class={code}")
    lab.says("Your teacher sees your answers")
    answer_quiz(lab, 6, 1, "r")

    # Names are asked for late, and the one who is at work keeps their row.
    teacher.click("Class")
    teacher.page.get_by_label("Ask students for their names").click()
    teacher.click("Close", "Students")
    give_name(lab, "<b>Ann</b>")
    answer_quiz(lab, 6, 1, "r", first=1)
    lab.page.evaluate("""localStorage['queenstep.draft'] = '{"format":1,"value":"# by Ann"}'""")
    left_open = in_new_tab(lab, f"/?class={code}")
    left_open.click("Continue as <b>Ann</b>")

    lab.click("My work", "Next student on this computer")
    lab.fill("Your name or number", "Bo")
    lab.page.evaluate(
        "for (const ms of [0, 1]) setTimeout(() => document.forms[0].requestSubmit(), ms)"
    )
    expect(lab["#student"]).to_have_text("Bo")
    left_open.says("Who is working here?")
    answer_quiz(lab, 6, 1, "w")
    assert lab.page.evaluate("localStorage['queenstep.draft']") is None
    lab.click("My work", "Next student on this computer", "Continue as <b>Ann</b>")
    answer_quiz(lab, 6, 1, "r", first=2)
    assert "by Ann" in lab.page.evaluate("localStorage['queenstep.draft']")
    expect(teacher["#grid tbody tr"]).to_have_text(["<b>Ann</b>3/3 so far", "Bo0/1 so far"])
    teacher.page.get_by_label("Hide names").check()
    expect(teacher["#grid tbody th"]).to_have_text(["Student 1", "Student 2"])


def test_work_found_in_a_browser_is_not_given_to_whoever_comes_next(new_screen):
    teacher = new_screen().open("/?view=try&mode=quiz&n=5&quiz=3")
    teacher.click("More", "Classes and results")
    link = set_homework(teacher, "A quiz", "Be the algorithm")
    teacher.click("Students")
    home = new_screen().open("/?view=try&mode=quiz&n=5&quiz=3")
    answer_quiz(home, 5, 3, "rr")
    home.open(link).page.get_by_label("It is not mine").check()
    give_name(home, "Cy").click("Be the algorithm, N = 4")
    home.tap((1, 2))
    home.says("Try again")
    home.tap((1, 1))
    home.says("✓ Right")
    home.click("Start again", "Yes, erase my moves")
    home.says("Tap the square")
    home.tap((1, 1))
    expect(teacher["#grid tbody td"]).to_have_text(["", "1/1 so fartry 2, best 1"])

    teacher.click("Close", "More", "Classes and results", "Homework")
    teacher.page.get_by_label("Take homework sent by link").click()
    expect(teacher.page.get_by_label("Take homework sent by link")).not_to_be_checked()
    home.page.reload()
    home.says("Your teacher has your work")
    home.tap((2, 2))
    home.click("Cross out")
    home.says("no longer takes this homework")
    assert "homework" not in home.copied_link()


def test_a_class_is_carried_to_another_screen_which_chooses_for_the_projector(new_screen, server):
    projector = new_screen().open("/?n=6&step=4")
    code = projector.start_class()
    phone = new_screen(PHONE).open(f"/?class={code}")
    projector.click("Ask")
    phone.fill("Name (optional)", "Eve")
    phone.tap((2, 5))
    projector.says("1 answered")
    projector.click("Reveal", "Continue", "Class")
    projector.page.get_by_text("Use in another browser").click()
    file = projector.download("Download the key file")
    key = file.read_text(encoding="utf-8").split()[-1]
    assert key not in projector.page.content()
    projector.click("Close")

    own = new_screen(PHONE, host="127.0.0.1").open("/")
    own.click("Menu", "More", "Classes and results")
    own.page.get_by_text("A class from another browser").click()
    own.fill("Or paste its key", f"queenstep-key {code} {key[::-1]}")
    own.click("Add")
    expect(own.alert).to_contain_text("Only the teacher")
    own["#key-file"].set_input_files(file)
    own.click("Resume the class", "Students")
    own.page.get_by_label("This screen is not the projector").check()
    own.click("Wrong", "Put on the projector, without the name")
    expect(projector['[data-pick="wrong"]']).to_be_visible()
    expect(own["dialog"]).to_contain_text("Eve")
    expect(projector["body"]).not_to_contain_text("Eve")
    phone.shows(5)
    assert key not in own.page.url + own.page.content() + server.log.read_text(encoding="utf-8")

    projector.press("Escape")
    projector.click("Students")
    with projector.page.expect_popup() as second:
        projector.click("Open in a second window")
    expect(second.value.locator("#grid")).to_contain_text("Eve")
    expect(projector["body"]).not_to_contain_text("Eve")
