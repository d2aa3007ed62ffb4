"""The static site, in a subfolder of a plain file server. Queenstep runs only to hand out links."""

import json
import re
import shutil
import subprocess
import sys
from urllib.parse import parse_qsl

import msgspec
import pytest
from playwright.sync_api import expect

from app import api
from app.api.links import read_link
from app.search.strategies import STRATEGIES
from app.web.site import folder
from tests.browser.lab import answer_quiz, cell, drop, give_name, set_homework
from tests.browser.screen import PHONE, Screen
from tests.browser.test_export_engines import PRESS
from tests.browser.test_firefox import RIGHT, firefox  # noqa: F401
from tests.browser.test_webkit import display, webkit  # noqa: F401
from tests.browser.test_your_code import WRONG
from tests.browser.your_code import Desk
from tests.harness import ROOT, Server, eventually
from tests.site.hosting import Caching, hosted

AT = "/~li/cs%20101/queens/"
PATIENCE = 60_000  # milliseconds, for Python to start on a busy computer


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    command = [sys.executable, ROOT / "run.py", "site", root / "~li/cs 101/queens"]
    subprocess.run(command, check=True)
    return root / "~li/cs 101/queens"


@pytest.fixture(scope="module")
def server(written):
    """Takes the place of Queenstep for every screen here."""
    with hosted(written.parents[2]) as host:
        yield host


def with_python(screen, query):
    screen.open(AT + query)["main"].wait_for(timeout=PATIENCE)
    return screen


def without_python(screen):
    """It may also ask for nothing outside the site's folder."""
    barred = re.compile(rf"python[.-]|^{screen.origin}(?!{AT})")
    screen.page.route(barred, lambda route: pytest.fail(route.request.url))
    return screen


def test_a_lesson_with_queenstep_stopped(new_screen, server, own_server):
    teacher, screen = (
        new_screen(on=own_server).open("/?view=try&mode=quiz&n=6&quiz=7"),
        new_screen(),
    )
    teacher.click("More", "Classes and results")
    set_homework(teacher, "A quiz")
    teacher.click("Make links last…")
    teacher.fill("Address of your site", screen.origin + AT)
    teacher.click("Save")
    expect(teacher["#homework-link"]).to_contain_text(screen.origin + AT)
    homework = teacher["#homework-link"].inner_text()
    own_server.kill()

    screen.open(f"{AT}?n=8&step=597")
    expect(screen["#starting progress"]).to_be_visible()
    screen["main"].wait_for(timeout=PATIENCE)
    screen.shows(597)
    expect(screen["#tree [data-outcome=open]"].first).to_be_visible()
    assert screen.rows == [1, 5, 8, 6, 3, 7, 2, 4]
    expect(screen["#starting"]).to_have_count(0)
    screen.click("Play")
    eventually(lambda: screen.step > 599)
    screen.click("Pause")

    screen.choose("Board size", "4")
    screen.click("Try it")
    screen.says("Tap a square")
    screen.tap((1, 2), (2, 4), (3, 1), (4, 3))
    screen.says("Solved: [2, 4, 1, 3]")

    desk = Desk(screen, AT + "?view=code")
    screen["main"].wait_for(timeout=PATIENCE)
    assert desk.run(WRONG) == "wrong"

    screen.page.goto(homework)
    screen["main"].wait_for(timeout=PATIENCE)
    screen.page.get_by_label("It is mine").check()  # the program above
    give_name(screen, "小迪").click("Quiz 7, N = 6")
    answer_quiz(screen, 6, 7, "rrwrrrrr")
    screen.says("You got 7 of 8 right.")
    screen.click("My work")
    screen.says("Nothing is sent from this page")
    file = screen.download("Download my work").read_text(encoding="utf-8")

    own_server.start()
    teacher["dialog"].get_by_role("button", name="Students").click()
    teacher.says("Nobody is here yet")
    drop(teacher, {"di.json": file})
    expect(cell(teacher, "小迪", "quiz")).to_contain_text("7/8")


@pytest.mark.parametrize("algo", STRATEGIES)
def test_a_copied_link_opens_as_python_reads_it_and_without_python(screen, algo):
    seed = f"&seed={STRATEGIES[algo].default_seed}" * (algo == "min-conflicts")
    query = f"?n=6&algo={algo}{seed}&step=149&lang=zh&panel=code-tree&listing=cpp&stride=lines"
    link, _ = read_link(parse_qsl(query[1:]))
    without_python(screen).open(AT + query).shows(149)
    assert json.loads(screen["#boot"].text_content())["link"] == msgspec.json.decode(
        msgspec.json.encode(link)
    )
    expect(screen["#code [data-ran]"].first).to_be_visible()
    screen.press("ArrowRight", 3)
    screen.press("End")
    screen.shows(api.requests.answer("overview", {"n": 6, "algo": algo})["totals"]["steps"])
    screen.click("复制链接")
    assert screen.pasted() == screen.page.url
    expect(screen.alert).to_have_count(0)


def test_the_first_page_is_in_the_browsers_language_and_has_no_classes(new_screen):
    screen = without_python(new_screen(PHONE, locale="zh-CN")).open(AT + "index.html")
    screen.shows(0)
    screen.click("English", "Menu")
    expect(screen.button("Export")).to_be_visible()
    expect(screen.button("Start a class")).to_have_count(0)
    screen.click("More")
    expect(screen.button("Presenter mode")).to_be_visible()
    expect(screen["dialog"]).not_to_contain_text("class")
    screen.press("Escape")
    screen.press("s")
    screen.says("Solution 1: [2, 4, 1, 3]")
    expect(screen.page).to_have_url(re.compile(r"queens/index.html\?n=4&algo=mark&step=36&lang=en"))
    screen.open(AT + "?n=4&algo=mark&step=9999&lang=en").says("has only 81 steps")


def test_a_typed_link_is_read_by_python_and_a_class_is_explained(screen):
    with_python(screen, "?N=%EF%BC%96&amp;algo=Recursive&step=1,000&lang=en-GB&class=ABCDEF")
    screen.shows(1000)
    expect(screen.alert).to_contain_text("this site has none")
    expect(screen.page).to_have_url(re.compile(r"queens/\?n=6&algo=recursive&step=1000&lang=en$"))


def test_the_other_views_and_the_limit(screen):
    with_python(screen, "?view=solutions&n=8").says("92 solutions, 12 up to symmetry")
    screen.click("Compare")
    screen.choose("Board size", "4")
    screen.choose("Second strategy", "recursive")
    screen.click("Run the race")
    screen.says("Solved after 26 trials.")
    screen.page.go_back()
    screen.says("up to symmetry")

    screen.click("Watch")
    screen.choose("Board size", "12")
    screen.shows(0)
    screen.press("End")
    screen.says("14,200")
    screen.choose("Board size", "13")
    expect(screen.alert).to_contain_text("Above N = 12")
    screen.press("ArrowRight", 3)
    screen.shows(3)
    screen.click("Ask", "Reveal")
    expect(screen.button("Reveal")).to_have_count(0)
    screen.press("Escape")
    screen.shows(3)


def test_solutions_past_the_limit_stop_waiting_once_refused(screen):
    with_python(screen, "?view=solutions&n=13")
    expect(screen["#tally"]).to_have_text("N = 13", timeout=PATIENCE)
    screen.click("Extend to N = 16")
    expect(screen["tbody tr"].last).to_have_text("16––", timeout=2 * PATIENCE)
    expect(screen["tbody"]).to_contain_text("14,200")
    expect(screen.alert).to_contain_text("Above N = 12")


def test_a_link_past_the_limit_says_so_before_python_has_come(screen):
    held = []
    screen.page.route("**/python.json", lambda route: held.append(route))
    screen.open(f"{AT}?n=14&step=5000").says("work up to N = 12")
    eventually(lambda: screen.page.title() and held)[0].continue_()
    expect(screen.alert).to_contain_text("Above N = 12", timeout=PATIENCE)
    screen.shows(0)


def test_the_recorded_searches_go_on_while_python_cannot_be_had(browser, server):
    with browser.new_page() as page:
        screen = Screen(page, f"http://127.0.0.1:{server.port}").open(AT)
        page.route("**/wasm-*", lambda route: route.abort())
        screen.choose("Board size", "7")
        expect(screen.alert).to_contain_text("That did not work")
        screen.choose("Board size", "5")
        screen.shows(0)
        screen.press("End")
        screen.shows(250)
        page.unroute("**/wasm-*")
        screen.choose("Board size", "7")
        expect(screen["#starting"]).to_be_visible()
        expect(screen["#starting"]).to_have_count(0, timeout=PATIENCE)
        screen.says("Place 7 queens")


def test_the_exports_and_stepping_beside_long_work(screen, server, tmp_path):
    with_python(screen, "?n=8&algo=recursive&step=23&lang=en").shows(23)
    expect(screen["#code [data-ran]"].first).to_be_visible()
    screen.click("Export")
    assert screen.download("Download GIF").read_bytes().startswith(b"GIF89a")
    # The file of N = 8 takes seconds. A request made after it is answered before it.
    screen.click("Download as one HTML file")
    assert screen.download("Download SVG").read_bytes().startswith(b"<svg")
    screen.click("Worksheet")
    screen.says("Answer key")
    screen.press("Escape")

    screen.choose("Board size", "7")
    screen.shows(0)
    screen.press("ArrowRight", 2)
    screen.shows(2)
    screen.click("Export")
    snippet = screen["#snippet"].inner_text()
    with screen.page.expect_download(timeout=PATIENCE) as download:
        screen.click("Download as one HTML file")
    download.value.save_as(tmp_path / "file.html")
    screen.page.goto((tmp_path / "file.html").as_uri())
    screen.shows(2)
    screen.press("s")
    screen.says("[1, 3, 5, 7, 2, 4, 6]")

    screen.open("/").page.set_content(snippet)
    embed = screen.page.frame_locator("iframe")
    expect(embed.locator("#board")).to_have_attribute("data-step", "2", timeout=PATIENCE)
    expect(embed.locator("h1")).to_contain_text("N = 7")


def test_a_page_from_before_the_site_was_written_again_gives_way(browser, written, tmp_path):
    def publish(version):
        [old] = (written / folder.FILES).iterdir()
        contents = {
            f"{folder.FILES}/{version}/{path.relative_to(old).as_posix()}": path.read_bytes()
            for path in old.rglob("*.*")
        }
        page = (written / "index.html").read_bytes().replace(old.name.encode(), version.encode())
        folder.write(tmp_path, contents | {"index.html": page})

    def version():
        return json.loads(screen["#site"].text_content())["assets"].partition("/")[2]

    query = "?n=5&algo=mark&step=7&lang=en&panel=none"
    publish("first")
    with hosted(tmp_path, Caching) as host, browser.new_page() as page:
        screen = Screen(page, f"http://127.0.0.1:{host.port}").open(f"/{query}")
        screen.shows(7)
        publish("second")
        screen.press("End")  # in a page that was left open
        eventually(lambda: version() == "second")
        screen.shows(7)

        screen.page.goto("about:blank")
        publish("third")
        assert "second" in screen.page.goto(f"{screen.origin}/{query}").text()  # from the cache
        screen.shows(7)
        screen.press("?")
        eventually(lambda: version() == "third")
        screen.shows(7)
        screen.press("?")
        screen.says("Presenter mode")

        shutil.rmtree(tmp_path / folder.FILES)
        screen.open("/?n=3&algo=rows&step=0")
        expect(screen.alert).to_contain_text("Queenstep could not be loaded")


def test_told_once_the_server_offers_the_link_that_lasts(new_screen, server, own_server):
    screen, site = new_screen(on=own_server), f"http://teacher.test:{server.port}{AT}"
    screen.open("/?n=6&step=23").shows(23)
    query = "?n=6&algo=mark&step=23&lang=en"
    assert screen.copied_link() == f"{screen.origin}/{query}"
    screen.click("Make links last…")
    screen.fill("Address of your site", "https://github.com/li/queens")
    screen.click("Save")
    expect(screen.alert).to_contain_text("the repository's address")
    screen.fill("Address of your site", f" {site}?n=4&step=2 ")
    screen.press("Enter")
    screen.says("This link lasts")
    assert screen.pasted() == site + query
    screen.click("Use this server's link")
    assert screen.pasted() == f"{screen.origin}/{query}"
    screen.click("Use the link that lasts")

    screen.page.reload()
    screen.click("Export")
    expect(screen["#snippet"]).to_contain_text(f'src="{site}embed.html?n=6&amp;')
    screen.open("/?n=13")
    assert screen.copied_link().startswith(screen.origin)
    screen.says("goes up to N = 12")
    screen.click("Change the site…")
    screen.fill("Address of your site", "")
    screen.click("Save", "Make links last…")

    own_server.kill()
    without_python(new_screen()).open(AT + query).shows(23)


def test_a_school_sets_the_site_for_all_but_a_classs_link(new_screen, tmp_path):
    with Server(tmp_path, QUEENSTEP_SITE_URL=" Li.example/Queens\n") as school:
        screen = new_screen(on=school).open("/?n=8")
        assert screen.copied_link() == "https://li.example/Queens/?n=8&algo=mark&step=0&lang=en"
        screen.click("Start a class")
        expect(screen["#class-code"]).to_be_visible()
        expect(screen["dialog"]).not_to_contain_text("li.example")


def check_engine(browser, evaluate, port):
    def finds(selector):
        eventually(lambda: evaluate(f"!!document.querySelector('{selector}')"), PATIENCE / 1000)

    site = f"http://127.0.0.1:{port}{AT}"
    browser.open(f"{site}?n=6&algo=mark&step=49&lang=en&panel=code-tree")
    finds("#tree [data-outcome=open]")
    browser.press(RIGHT)
    browser.shows(50)
    browser.open(f"{site}?n=8&step=597")
    finds('#board[data-step="597"]')
    browser.open(f"{site}?view=code&example=slope_test&lang=en")
    finds("#editor .cm-line:nth-child(5)")
    eventually(lambda: evaluate(PRESS.format("Run")))
    finds("#verdict[data-verdict=right]")


def test_the_site_in_firefox(firefox, server):  # noqa: F811
    check_engine(firefox, firefox.read, server.port)


def test_the_site_in_webkit(webkit, server):  # noqa: F811
    check_engine(webkit, lambda expression: webkit.run(f"return {expression}"), server.port)
