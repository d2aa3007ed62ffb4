"""Students' work reaches the grid and the grade book, marked by the server, on either store."""

import csv
import json
from datetime import UTC, datetime, timedelta, timezone
from functools import partial
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.api.links import read_link
from app.classroom import grid, students
from app.classroom.anonymous import without_name
from app.classroom.cells import CellName, opened
from app.classroom.classes import Classes
from app.classroom.codes import digest
from app.classroom.hand_ins import collect, read_file
from app.classroom.records import Submission
from app.classroom.sqlite_store import SqliteStore
from app.refusal import Refusal
from tests.classroom.class_work import hand_in_file, packed, program, quiz_work
from tests.harness import ROOT, eventually

QUIZ = "quiz.6.1"
WRONG = {"verdict": "wrong", "line": 8, "say": [{"keys": ["mistake.not_undone"], "values": {}}]}


class Lab:
    def __init__(self, connect):
        self._connect, self.teacher = connect, connect()
        self.code = self.teacher.create(n=6, step=4)["code"]

    def student(self, member, name=""):
        student = self._connect()
        student.join(self.teacher, member)
        student.do("work", name=name)
        return student

    def row(self, member):
        return next(it for it in self.teacher.do("grid")["rows"] if it["student"] == digest(member))

    def table(self, request, **more):
        text = self.teacher.do(request, **more)["csv"]
        return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))

    def collect(self, *files, **more):
        problems = self.teacher.do("collect", files=list(map(packed, files)), **more)["problems"]
        return [problem and problem["code"] for problem in problems]


@pytest.fixture
def lab(either_server, person):
    return Lab(partial(person, either_server))


def test_marks_come_from_the_answers_and_not_from_the_browser(lab):
    claims = {"right": 8, "latest": {"right": 8}, "judged": {"verdict": "right"}}
    student = lab.student("a", "Ann")
    student.do("work", work=quiz_work("rwr") | claims)
    student.do("work", work=program("print(1)") | claims)
    cells = lab.row("a")["cells"]
    assert cells[QUIZ]["latest"] == {"right": 2, "answered": 3, "done": False}
    assert "verdict" not in cells["code"]
    assert lab.table("grades")[0]["Program: verdict"] == "Not run yet"


def test_only_the_teacher_reads_or_judges(lab):
    student, cell = lab.student("a"), {"student": digest("a"), "task": "code"}
    student.do("work", work=program("print(1)"))
    judging = {"student": digest("a"), "digest": digest("print(1)"), "verdict": WRONG}
    for name in ("grid", "grades", "cell", "project", "verdict", "collect", "setup"):
        assert student.refused(name, cell=cell, files=[], **judging) == "not_teacher"


def test_what_is_projected_reaches_the_teachers_other_pages_alone(lab, either_server, person):
    student, projector, heard = lab.student("a"), person(either_server), {}
    projector.take_over(lab.teacher)
    for who in (student, projector, lab.teacher):
        who.client.on("class:projected", partial(heard.__setitem__, who))
    lab.teacher.do("project", cell={"question": 1})
    student.sees(lab.teacher.set(step=1))
    assert eventually(lambda: heard) == {projector: {"question": 1}}


def test_a_verdict_belongs_to_the_program_that_was_run(lab):
    student = lab.student("a", "Ann")
    judge = partial(lab.teacher.do, "verdict", student=digest("a"), verdict=WRONG)
    student.do("work", work=program("one"))
    judge(digest=digest("one"))
    assert lab.row("a")["cells"]["code"]["mistake"] == "program_fault.not_undone"
    student.do("work", work=program("two", attempt=2))
    judge(digest=digest("one"))
    assert "verdict" not in lab.row("a")["cells"]["code"]


def test_a_program_that_arrives_as_its_cell_is_read_keeps_its_own_digest(tmp_path):
    class Overtaken(SqliteStore):
        def work(self, *where):
            hand_in("two", 2)
            return super().work(*where)

    def hand_in(text, attempt):
        work = [Submission(**program(text, attempt))]
        students.revise_one(classes, room, students.handing_in("a", "Ann", work))

    classes = Classes(Overtaken(tmp_path / "classes.sqlite3"), 30, 10, 10)
    room, _ = classes.create({})
    hand_in("one", 1)
    content = opened(classes.store, room, CellName("a", "code")).content
    assert (content.program, content.digest) == ("two", digest("two"))


def test_starting_again_keeps_the_first_and_the_best(lab):
    student = lab.student("a", "Ann")
    for attempt, marks in enumerate(("rrwwrrww", "rrrrrrrw", "w"), 1):
        student.do("work", work=quiz_work(marks, attempt))
    [row] = lab.table("grades")
    assert [row[name] for name in row if name.startswith("Quiz")] == ["7", "8", "Yes", "4", "3"]


def test_the_grid_sends_what_changed_with_who_is_stuck_and_the_commonest_mistake(lab):
    ann, bo, _ = lab.student("a", "Ann"), lab.student("b", "Bo"), lab.student("c", "Cy")
    first = lab.teacher.do("grid")
    ann.do("work", work=quiz_work("www"))
    bo.do("work", work=quiz_work("w"))
    second = lab.teacher.do("grid", since=first["stamp"])
    assert [(it["name"], "stuck" in it["cells"][QUIZ]) for it in second["rows"]] == [
        ("Ann", True),
        ("Bo", False),
    ]
    assert second["tasks"][0]["commonest"] == {"mistake": "mistake_kind.not_stuck", "students": 2}
    assert lab.teacher.do("grid", since=second["stamp"])["rows"] == []
    after_a_lost_answer = lab.teacher.do("grid", since=second["stamp"])
    assert after_a_lost_answer["is_whole"] and len(after_a_lost_answer["rows"]) == 3


def test_a_name_given_once_stands_on_every_row_and_namesakes_stay_two(lab):
    first, second = lab.student("a"), lab.student("b", "Li")
    lab.teacher.do("ask")
    for student in (first, second):
        student.do("answer", question=1, squares=[])
    first.do("work", name=" Li\t")
    for request in ("results", "grades"):
        assert [(it["Student"], it["Name"]) for it in lab.table(request)] == [
            ("1", "Li"),
            ("2", "Li"),
        ]


def test_a_name_given_only_beside_an_answer_is_kept_off_the_projector(lab):
    student = lab.student("a")
    lab.teacher.do("ask")
    student.do("answer", question=1, squares=[], name="Eve")
    student.do("work", work=program("# by Eve"))
    shown = lab.teacher.do("cell", cell={"student": digest("a"), "task": "code"})
    assert shown["content"]["unsigned"] == "# by ***"


def test_a_past_question_opens_on_its_own_board_but_an_open_one_hides_its_answer(lab):
    student = lab.student("a")
    lab.teacher.set(n=8, given=[[4, 1]], step=0)
    asked = lab.teacher.do("ask", kind="move")["state"]
    student.do("answer", question=1, squares=[[1, 1]])
    opened = partial(lab.teacher.do, "cell", cell={"question": 1})
    assert opened()["content"]["reveal"] is None
    lab.teacher.set(n=4)
    past = opened()["content"]
    assert (past["n"], past["frame"], past["reveal"]["heat"]) == (8, asked["frame"], [[1, 1, 1]])


@pytest.mark.parametrize(
    ("sent", "zone"),
    [
        ({"zone": "Pacific/Kiritimati"}, ZoneInfo("Pacific/Kiritimati")),
        ({"zone": "Not/Known", "offset": -210}, timezone(timedelta(minutes=-210))),
    ],
)
def test_the_grade_book_is_in_the_teachers_time(lab, sent, zone):
    lab.student("a").do("work", work=quiz_work("r"))
    written = lab.table("grades", **sent)[0]["Last work (local time)"]
    age = datetime.now(UTC) - datetime.fromisoformat(written).replace(tzinfo=zone)
    assert timedelta() <= age < timedelta(minutes=10)


def test_homework_outlasts_the_lesson_until_it_is_closed(lab):
    student = lab.student("a", "Ann")
    assert student.refused("work", name="Ann Li", homework=True) == "homework_closed"
    lab.teacher.do("setup", homework=["QUIZ.06.1"])
    lab.teacher.do("end")
    assert student.refused("work", work=quiz_work("r")) == "class_ended"
    assert student.refused("work", work=program("x"), homework=True) == "not_homework"
    student.do("work", work=quiz_work("r"), homework=True)
    lab.teacher.do("setup", collecting=False)
    assert student.refused("work", work=quiz_work("rr"), homework=True) == "homework_closed"
    student.do("work", name="Ann", work=quiz_work("r"), homework=True)  # as after a reload
    assert lab.collect(hand_in_file(lab.code, "a", "Ann", quiz_work("rr"))) == [None]
    assert lab.row("a")["cells"][QUIZ]["latest"]["right"] == 2


def test_each_bad_file_is_named_and_the_rest_load(lab):
    file = partial(hand_in_file, lab.code)
    good, resaved = file("a", "小明", quiz_work("rr")), file("b", "Bo", program("# 皇后\r\n"))
    files = {
        good: None,
        good + "\r\n": "file_repeated",
        file("a", "小明", quiz_work("r")): "file_repeated",
        json.dumps(json.loads(resaved), indent=2, ensure_ascii=False): None,
        good[:-30]: "file_damaged",
        good.replace("小明", "小红"): "file_damaged",
        "": "file_damaged",
        b"\x89PNG\xff": "file_foreign",
        '{"format": 1}': "file_foreign",
        "[" * 5000: "file_foreign",
        " " * 2_000_000: "file_too_large",
        file("c", "Cy", version=2): "file_newer",
        hand_in_file("CDF347", "d", "Di"): "file_for_other_class",
        file("e", "Eve", quiz_work("r") | {"answers": [[[9, 9]]]}): "off_board",
        file("f", "Fay", quiz_work("r") | {"task": "essay"}): "bad_task",
        file("g", "Gil", quiz_work("rrrrrrrr")): None,
    }
    assert lab.collect(*files) == list(files.values())
    assert [row["Name"] for row in lab.table("grades")] == ["小明", "Bo", "Gil"]
    assert lab.collect(hand_in_file("CDF347", "d", "Di"), any_class=True) == [None]


def test_work_past_a_limit_is_refused_and_what_was_stored_stays(lab):
    student = lab.student("a")
    student.do("work", work=program("皇" * 13_333))
    assert student.refused("work", work=program("皇" * 13_334, 2)) == "program_too_large"
    assert student.refused("work", work=program(" \n", 2)) == "no_program"
    assert student.refused("work", name="x" * 41) == "name_too_long"
    for seed in range(39):
        student.do("work", work=quiz_work("r", n=4, seed=seed))
    assert student.refused("work", work=quiz_work("r")) == "too_many_tasks"
    assert lab.row("a")["cells"]["code"]["attempt"] == 1
    assert len(lab.teacher.do("grid")["tasks"]) == 8
    assert lab.table("grades")[0]["Other tasks begun"] == "32"


def test_the_page_has_the_servers_limit_on_programs():
    source = (ROOT / "static/classroom/work/HandIn.tsx").read_text(encoding="utf-8")
    assert f"LARGEST_KB = {students.LARGEST_PROGRAM // 1000};" in source


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    return Classes(SqliteStore(tmp_path_factory.mktemp("work")), 1, 1000, 2)


@settings(max_examples=25)
@given(st.lists(st.text("rw", min_size=1, max_size=8), min_size=1, max_size=3), st.randoms())
def test_files_give_the_same_marks_in_any_order(classes, attempts, chance):
    room, _ = classes.create({})
    saves = [
        quiz_work(marks[:length], attempt)
        for attempt, marks in enumerate(attempts, 1)
        for length in (1, len(marks), len(marks))
    ]
    chance.shuffle(saves)
    collect(classes, room, [packed(hand_in_file(room.code, "a", "Ann", it)) for it in saves])
    mark, rights = (
        classes.store.student(room.code, digest("a")).marks[QUIZ],
        [it.count("r") for it in attempts],
    )
    assert (mark.first.right, mark.best.right, mark.latest.right) == (
        rights[0],
        max(rights),
        rights[-1],
    )
    assert len(classes.store.work(room.code, digest("a"), QUIZ).answers) == len(attempts[-1])


@given(st.data())
def test_no_changed_byte_changes_the_work_unnoticed(data):
    file = bytearray(
        hand_in_file("CDF347", "a", "小明", quiz_work("rw"), program("n = 8")).encode()
    )
    whole = read_file(bytes(file))
    file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.integers(0, 255))
    try:
        assert read_file(bytes(file)) == whole
    except Refusal as refusal:
        assert refusal.code.startswith("file_")


def test_a_student_who_is_present_but_has_stopped_is_stuck(classes, monkeypatch):
    room, _ = classes.create({})
    work = Submission(**quiz_work("r"))
    for member in "ab":
        students.revise_one(classes, room, students.handing_in(member, "", [work]))
    with pytest.raises(Refusal, match="class_full"):
        students.revise_one(classes, room, students.handing_in("c", "", []))
    monkeypatch.setattr(grid, "IDLE", -1)
    rows = grid.GridReader().read(classes.store, room, {"a"}, None).rows
    assert [row.cells[QUIZ].stuck for row in rows] == [True, False]


@pytest.mark.parametrize(
    ("name", "text", "unsigned"),
    [
        (
            "Bo Li",
            "board = list()  # by BO, class 2 (Li)",
            "board = list()  # by ***, class 2 (***)",
        ),
        ("王小明", '"""作者王小明"""\nprint("#")', '"""作者***"""\nprint("#")'),
        ("Q", 'print("Q", "# Q")  # Q', 'print("Q", "# Q")  # ***'),
        ("8", "n = int('8')  # seat 8, not 18", "n = int('8')  # seat ***, not 18"),
        ("a+(", "x = 1  # a+(", "x = 1  # ***"),
    ],
)
def test_a_projected_program_loses_its_signature_and_nothing_else(name, text, unsigned):
    assert without_name(text, name) == unsigned


def test_a_homework_link_is_read_as_typed_or_said_to_be_cut_short():
    link, problems = read_link([("homework", "cdf 347"), ("amp;tasks", "Quiz.6.1-be.４-code-code")])
    assert (link.homework, problems) == ("CDF347", [])
    assert [task.name for task in link.tasks] == [QUIZ, "be.4", "code"]
    link, problems = read_link([("homework", "CDF347"), ("tasks", "quiz.6")])
    assert link.homework is None
    assert [each.code for each in problems] == ["bad_task", "bad_homework_link"]
