"""The quiz, the questions about the recursion, and the record of a student's answers."""

import csv

import msgspec
from playwright.sync_api import expect

from app.practice.quiz import quiz
from app.practice.work import MOST_ANSWERS, ExerciseWork, QuizWork, standing
from app.translations import sentence
from tests.browser.screen import PHONE

QUIZ = "/?view=try&mode=quiz&n=6&quiz=7"


def stored(screen, name):
    return screen.page.evaluate("key => JSON.parse(localStorage[key]).value", f"queenstep.{name}")


def store(screen, name, value):
    screen.open("/").page.evaluate(
        "([key, value]) => localStorage[key] = JSON.stringify({format: 1, value})",
        [f"queenstep.{name}", value],
    )


def drawn(part, name):
    return part.locator(f"[{name}]").evaluate_all(f"all => all.map(e => e.getAttribute('{name}'))")


def test_a_quiz_outlasts_a_reload_and_ends_with_each_mistakes_board(new_screen):
    screen = new_screen(PHONE).open(QUIZ)
    cases = quiz(6, 7)
    kinds = [each.question.kind for each in cases]
    missed = sorted(map(kinds.index, ("call", "attacker")))
    for number, (question, truth, _) in enumerate(cases):
        screen.shows(question.step)
        answer = [(6, 6)] if number in missed else truth.squares
        screen.tap(*answer)
        screen.click("Check" if answer else sentence("en", f"ask.no_{question.kind}"))
        screen.says("✗ Not right." if number in missed else "✓ Right.")
        screen.click("Next")
        if number == 3:
            screen.page.reload()
    for _ in range(2):
        expect(screen["#score"]).to_have_text("You got 6 of 8 right.")
        expect(screen[".mistakes li"]).to_have_count(2)
        screen.page.reload()
    for card, number in zip((screen[".mistakes li"].nth(at) for at in (0, 1)), missed, strict=True):
        expect(card).to_contain_text(f"Question {number + 1} of 8")
        expect(card).to_contain_text("You chose row 6, column 6.")
        expect(card).to_contain_text("No queen stands" if kinds[number] == "attacker" else "call")
        assert drawn(card, "data-pick") == ["wrong"]
        assert drawn(card, "data-truth") == [f"{c},{r}" for c, r in cases[number].truth.squares]
    work = {"n": 6, "seed": 7, "answers": stored(screen, "answers.6.7")}
    assert standing(msgspec.convert(work, QuizWork)).right == 6
    screen.click("Start again")
    screen.says("Question 1 of 8")


def test_the_first_releases_score_is_shown_apart_from_the_new_questions(screen):
    earlier = [True] * 5 + [False] * 3
    store(screen, "quiz.6.7", earlier)
    screen.open(QUIZ).says("Question 1 of 8")
    screen.says("you got 5 of 8 right on those")
    store(screen, "answers.6.7", [each.truth.squares for each in quiz(6, 7)])
    expect(screen.open(QUIZ)["#score"]).to_have_text("You got 8 of 8 right.")
    screen.says("you got 5 of 8 right on those")
    screen.click("Start again")
    screen.says("Question 1 of 8")
    assert stored(screen, "quiz.6.7") == earlier


def test_the_first_releases_exercise_goes_on_and_records_each_try(screen):
    store(screen, "exercise.4", {"step": 4, "moves": 4, "clean": 3, "slipped": False})
    screen.open("/?view=try&mode=be").shows(4)
    screen.tap((2, 4))
    screen.says("Try again")
    screen.page.reload()
    screen.tap((2, 3))
    screen.shows(5)
    screen.says("3 of 5 moves")
    saved = stored(screen, "exercise.4")
    assert (saved["start"], saved["answers"]) == (4, [[[2, 4]], [[2, 3]]])
    graded = standing(msgspec.convert(saved | {"n": 4}, ExerciseWork))
    assert (graded.right, graded.answered, graded.mistakes) == (0, 1, {"mistake_kind.order": 1})
    screen.button("Start again").dblclick()
    expect(screen.button("Yes, erase my moves")).to_be_visible()
    assert stored(screen, "exercise.4") == saved
    screen.click("Yes, erase my moves")
    screen.shows(0)
    assert "answers" not in stored(screen, "exercise.4")


def test_a_full_record_can_still_be_graded_and_the_exercise_goes_on(screen):
    exercise = {"step": 0, "moves": 0, "clean": 0, "slipped": True, "start": 0}
    store(screen, "exercise.4", exercise | {"answers": [[]] * (MOST_ANSWERS - 1)})
    screen.open("/?view=try&mode=be").tap((1, 2))
    screen.says("Try again")
    screen.tap((1, 1))
    screen.shows(1)
    work = msgspec.convert(stored(screen, "exercise.4") | {"n": 4}, ExerciseWork)
    assert sum(standing(work).mistakes.values()) == MOST_ANSWERS


def test_a_class_is_asked_about_the_recursion_by_rows(new_screen):
    teacher = new_screen().open("/?algo=rows&step=16")
    link = f"/?class={teacher.start_class()}"
    phone, laptop = new_screen(PHONE).open(link), new_screen().open(link)
    teacher.click("Ask", "Next call")
    for student in (phone, laptop):
        student.says("Which call runs next, and from which column?")
    phone.tap((1, 2))
    laptop['#board [tabindex="0"]'].focus()
    laptop.press("ArrowDown")
    laptop.press("ArrowRight", 3)
    laptop.press("Enter")
    teacher.says("2 answered")
    teacher.click("Reveal")
    teacher.says("dfs(2) goes on with its loop over row 2, and tries column 4 next.")
    teacher.says("1 of 2 right")
    assert drawn(teacher["#board"], "data-heat") == ["1,2", "4,2"]
    phone.says("it is past that square")
    laptop.says("✓ Right.")
    teacher.click("Continue")
    teacher.shows(18)
    teacher.click("Ask", "Which queen")
    phone.says("Which queen rules out row 2, column 4?")
    phone.click("None: it is safe")
    teacher.says("1 answered")
    teacher.click("Reveal")
    phone.says("✓ Right.")
    teacher.click("Continue", "Class")
    with teacher.download("Download results").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Answer"]]
    assert sorted((row["Kind"], row["Answer"], row["Right answer"]) for row in rows) == [
        ("Attacking queen", "None", "None"),
        ("Next call", "r2c1", "r2c4"),
        ("Next call", "r2c4", "r2c4"),
    ]


def test_a_show_of_hands_names_the_queen_only_when_revealed(screen):
    screen.open("/?algo=iterative&step=9").click("Ask", "Which queen")
    screen.says("Which queen rules out row 1, column 3?")
    expect(screen.button("Next queen")).to_be_visible()
    expect(screen.button("Next call")).to_have_count(0)  # the loop makes none
    assert drawn(screen["#board"], "data-about") == ["3,1"]
    assert drawn(screen["#board"], "data-truth") == []
    screen.click("Reveal")
    screen.says("The queen in row 1, column 1 is in the same row.")
    assert drawn(screen["#board"], "data-truth") == ["1,1"]
