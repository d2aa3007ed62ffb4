"""A teacher and three phones, through a whole lesson and all that goes wrong in one."""

import csv

from playwright.sync_api import expect

from tests.browser.screen import PHONE


def test_a_lesson_from_start_to_end(new_screen, own_server):
    teacher = new_screen(on=own_server).open("/")
    ann, bo, late = (new_screen(PHONE, own_server, locale=tag) for tag in ("en", "zh-CN", "en"))
    phones, heard = [ann, bo], []
    ann.page.on("websocket", lambda ws: ws.on("framereceived", lambda text: heard.append(text)))

    def all_show(step):
        for screen in (teacher, *phones):
            screen.shows(step)

    # The class joins, by QR code and by typing.
    teacher.click("Start a class")
    code = teacher["#class-code"].inner_text()
    link = teacher["dialog img"].get_attribute("alt").split()[-1]
    bo.page.goto(link)
    ann.open("/join").fill("Class code", "wrong")
    ann.press("Enter")
    expect(ann.alert).to_contain_text("no class with that code")
    ann.fill("Class code", f" {code[:3]} {code[3:]}".lower())
    ann.press("Enter")
    teacher.says("2 joined")
    teacher.click("Close")

    # Four queens by hand.
    teacher.click("Try it")
    ann.says("Tap a square")
    ann.tap((1, 2), (2, 4), (3, 1), (4, 3))
    ann.says("Solved")

    # The teacher steps. One student comes late, and another wanders off.
    teacher.click("Watch")
    teacher.press("PageDown", 7)
    all_show(7)
    bo.says("辅对角线")
    late.page.goto(link)
    phones.append(late)
    all_show(7)
    ann.click("Step forward")
    teacher.press("PageUp", 2)
    late.shows(5)
    ann.shows(8)
    ann.click("Back to the teacher")
    teacher.page.reload()
    teacher.says("3 joined")
    teacher.press("PageDown")
    all_show(6)

    # A prediction at N = 6, which calls an explorer back and outlasts a crash of the server.
    teacher.choose("Board size", "6")
    teacher.press("PageDown", 4)
    all_show(4)
    late.click("Larger board")
    expect(teacher["#tree"]).to_be_visible()
    teacher.click("Ask")
    for phone in (ann, late):
        phone.says("Where does the next queen go?")
    expect(teacher["#tree"]).to_have_count(0)
    ann.fill("Name (optional)", "=1+1")
    ann.tap((2, 5), (2, 3))
    bo.tap((2, 3))
    teacher.says("2 answered")
    ann.says("Saved")
    assert not any('"truth"' in text for text in heard)
    own_server.kill()
    expect(teacher.alert).to_be_visible()
    late.click("Backtrack")
    own_server.start()
    teacher.says("3 answered, 3 in the class")
    ann.page.reload()
    ann.says("Saved")
    teacher.press("PageDown")
    for screen in (teacher, ann):
        screen.says("2 of 3 right. 1 answered Backtrack.")
        expect(screen['[data-heat="2,3"]']).to_have_text("2")
    ann.says("✓ Right.")
    late.says("✗ Not right.")
    teacher.click("Continue")
    all_show(5)

    # Recursion, beside its code.
    teacher.choose("Board size", "4")
    teacher.choose("Algorithm", "recursive")
    teacher.click("Jump to", "Next backtrack →")
    all_show(17)
    expect(teacher["#code [aria-current]"]).to_contain_text("result[col] = 0")

    # Eight queens and beyond.
    teacher.choose("Board size", "8")
    teacher.click("Solutions")
    ann.says("92 solutions, 12 up to symmetry")
    teacher.click("Compare")
    expect(teacher.button("Run the race")).to_be_enabled()
    teacher.press("End")
    ann.says("Solved after 22,744 trials")
    ann.click("Menu", "Try it")
    teacher.click("Call everyone back")
    ann.says("A race to the first solution")

    # Homework, results and the end.
    teacher.click("Watch", "Export")
    assert teacher.download("Download as one HTML file").stat().st_size > 100_000
    teacher.click("Close")
    key = teacher.page.evaluate("JSON.parse(localStorage['queenstep.classes']).value[0].key")
    public = [link, teacher.copied_link(), teacher.page.url, own_server.log.read_text(), *heard]
    assert not any(key in text for text in public)
    teacher.click("Class")
    with teacher.download("Download results").open(encoding="utf-8-sig", newline="") as file:
        answers = sorted((row["Name"], row["Right"]) for row in csv.DictReader(file))
    assert answers == [("", "No"), ("", "Yes"), ("'=1+1", "Yes")]
    teacher.click("End the class", "Yes, end it for everyone")
    ann.says("This class has ended")
    teacher.says("1 question, 3 answers")


def test_a_show_of_hands_needs_no_class(screen):
    screen.open("/?step=1&panel=log").click("Ask")
    screen.says("Which squares does the main diagonal")
    expect(screen["#log"]).to_have_count(0)
    screen.click("Next queen", "Reveal")
    screen.says("place a queen in row 3, column 2.")
    screen.click("Continue")
    screen.shows(5)


def test_a_teacher_is_told_why_nobody_can_join(new_screen):
    teacher = new_screen(host="127.0.0.1")
    teacher.page.clock.install()
    teacher.open("/").click("Start a class")
    teacher.says("this computer only")
    expect(teacher.button("Open to this network now")).to_be_visible()
    teacher.page.clock.fast_forward(31_000)
    teacher.says("firewall")


def test_phones_follow_play_and_land_where_it_pauses(new_screen):
    teacher = new_screen().open("/?n=8")
    phone = new_screen(PHONE).open(f"/?class={teacher.start_class()}")
    teacher.choose("Speed", "60")
    teacher.click("Play")
    expect(phone["[data-counter=backtracks] b"]).not_to_have_text("0")
    teacher.click("Pause")
    phone.shows(teacher.step)
    phone.says("Following class")
