import re

from playwright.sync_api import expect

from app.practice import questions
from app.search.strategies import plan
from tests.browser.screen import PHONE


def test_four_queens_by_hand_on_a_phone(new_screen):
    screen = new_screen(PHONE).open("/")
    screen.click("Menu", "Try it")
    screen.says("Tap a square")
    screen.tap((1, 2), (2, 3))
    screen.says("row gap 1 = column gap 1")
    screen.click("Undo", "In how many ways?")
    screen.says("completed in 1 way.")
    screen.click("Redo")
    screen.tap((2, 3), (2, 4), (3, 1))
    screen.click("Hint")
    screen.says("Try row 3, column 4.")
    screen.tap((4, 3))
    screen.says("Solved: [2, 4, 1, 3]")
    screen.page.reload()
    screen.page.get_by_role("link", name="solution 1, at step 36").click()
    screen.shows(36)


def test_a_typed_board_is_read_or_leaves_the_board_alone(screen):
    screen.open("/?view=try").fill("Type an answer", "1，3，0，2")
    screen.press("Enter")
    screen.says("counting from 0")
    screen.fill("Type an answer", "2 4 1")
    screen.click("Check")
    expect(screen.alert).to_contain_text("the text gives 3")
    assert screen.rows == [2, 4, 1, 3]


def test_the_search_finishes_a_students_board(screen):
    screen.open("/?view=try&n=6&queens=r1c4").click("Watch the search finish it")
    screen.shows(0)
    screen.press("s")
    screen.says("Solution 1: [2, 4, 6, 1, 3, 5]")
    screen.page.reload()
    screen.says("Solution 1: [2, 4, 6, 1, 3, 5]")


def test_being_the_algorithm_with_one_mistake(screen):
    screen.open("/?view=try&mode=be")
    step = moves = 0
    while step < 35:
        screen.shows(step)
        question = questions.ask(plan(4), step)
        truth = questions.truth(plan(4), question)
        if step == 4:
            screen.tap((2, 4))
            screen.says("from the top down")
            screen.page.reload()
        screen.tap(*truth.squares)
        if question.kind == "cross":
            screen.click("Cross out" if truth.squares else "Nothing to cross out")
        elif not truth.squares:
            screen.click("Backtrack")
        step, moves = truth.step, moves + 1
    expect(screen["#score"]).to_contain_text(f"{moves - 1} of {moves} moves")
    assert screen.rows == [2, 4, 1, 3]


def test_a_race(screen):
    screen.open("/?view=compare").choose("Second strategy", "recursive")
    screen.click("Run the race")
    expect(screen[".runner p.caption"]).to_have_text(
        ["Solved after 8 trials.", "Solved after 26 trials."]
    )
    expect(screen.page).to_have_url(re.compile("rival=recursive&work=26"))
    screen.click("To all solutions")
    expect(screen[".effort"]).to_have_text(["8 placements, 26 squares considered."] * 2)
    expect(screen["tbody tr"].nth(7)).to_contain_text("15,72015,720322,560")
    screen.click("Placements")
    expect(screen["tbody tr"].nth(7)).to_contain_text("2,0562,056322,560")
    screen.choose("Board size", "20")
    screen.choose("Second strategy", "permutations")
    expect(screen.alert).to_contain_text("limited to N = 16")


def test_the_gallery_of_solutions(screen):
    screen.open("/?view=solutions&n=8").says("92 solutions, 12 up to symmetry")
    screen.page.get_by_label("Group by symmetry").check()
    expect(screen["#gallery li"]).to_have_count(12)
    screen.click("Family of 4")
    expect(screen["dialog li"].filter(has_text="The same as")).to_have_count(4)
    screen.click("Close", "Extend to N = 16")
    expect(screen["tbody tr"].last).to_have_text("161,141,190,30214,772,512")
    screen.page.get_by_role("link", name=re.compile("Solution 1$")).click()
    screen.shows(597)
    screen.open("/?view=solutions&n=16&solution=14772512")
    expect(screen["#gallery li"]).to_have_count(1)
