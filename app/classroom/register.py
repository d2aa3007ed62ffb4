"""Everything that a class's students did, read from the store. The grid and both CSVs use it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from ..practice.mistakes import mistake_kind
from ..practice.questions import is_right
from ..search.board import Search
from ..timeline.waiting import pause
from .records import Answer, Asked, Mark, Room
from .store import Store
from .stored_questions import search_of
from .tasks import Task, task_named

_MOST_UNSET_TASKS = 8  # columns, for tasks that were not set as homework


@dataclass
class Answered:
    """A question, and the answers to it by member."""

    room: Room
    asked: Asked
    answers: dict[str, Answer]

    @property
    def is_open(self) -> bool:
        return self.room.open_question == self.asked.id

    @cached_property
    def search(self) -> Search | None:
        return search_of(self.asked, self.room)

    @cached_property
    def right(self) -> dict[str, bool]:
        truth = self.asked.truth
        return {member: is_right(truth, answer.squares) for member, answer in self.answers.items()}

    @cached_property
    def mistakes(self) -> Counter[str]:
        wrong = Counter(self.answers[it].squares for it, right in self.right.items() if not right)
        kinds = Counter[str]()
        for squares, count in wrong.items():
            pause()
            if self.search and (kind := mistake_kind(self.search, self.asked.question, squares)):
                kinds[kind] += count
        return kinds


@dataclass
class Person:
    member: str
    number: int  # the same in the grid and in both CSVs
    name: str
    gave_name: bool  # on joining, and not only beside an answer
    marks: dict[str, Mark]


@dataclass
class Register:
    questions: list[Answered]
    people: list[Person]
    tasks: list[Task]  # those with a column of their own
    homework: tuple[str, ...]

    def other_tasks(self, person: Person) -> list[str]:
        return [name for name in person.marks if name not in self._columns]

    @cached_property
    def _columns(self) -> set[str]:
        return {task.name for task in self.tasks}


def read_register(store: Store, room: Room, earlier: Register | None = None) -> Register:
    """With `earlier`, the questions that were closed by then are not read again."""
    questions = [each for each in earlier.questions if not each.is_open] if earlier else []
    if len(questions) < room.questions:
        for asked in store.questions(room.code)[len(questions) : room.questions]:
            pause()
            questions.append(Answered(room, asked, store.answers(room.code, asked.id)))
    people, homework = _people(store, room, questions), store.setup(room.code).homework
    # Students who try other quizzes by themselves must not give the grid a column each.
    done = Counter(name for person in people for name in person.marks if name not in homework)
    usual = sorted(done, key=lambda name: (name != "code", -done[name], name))[:_MOST_UNSET_TASKS]
    tasks = sorted(map(task_named, (*homework, *usual)), key=lambda task: task.order)
    return Register(questions, people, tasks, homework)


def _people(store: Store, room: Room, questions: list[Answered]) -> list[Person]:
    """In the order of joining, and then those who are known only by their answers."""
    people: dict[str, Person] = {}
    students = sorted(store.students(room.code).items(), key=lambda it: (it[1].joined, it[0]))
    for member, student in students:
        name = student.name
        people[member] = Person(member, len(people) + 1, name, bool(name), student.marks)
    for question in questions:
        pause()
        for member in sorted(question.answers.keys() - people.keys()):
            people[member] = Person(member, len(people) + 1, "", False, {})
        for member, answer in question.answers.items():
            if answer.name and not people[member].gave_name:
                people[member].name = answer.name
    return list(people.values())
