"""How practice and programs are marked, in the terms that a class stores."""

from ..practice.work import ExerciseWork, QuizWork, Work, standing
from ..translations import DEFAULT, catalog
from .records import ProgramVerdict, Score, Submission
from .tasks import Task


def as_practice(task: Task, work: Submission) -> Work:
    if task.kind == "quiz":
        return QuizWork(n=task.n, seed=task.seed, answers=work.answers)
    return ExerciseWork(n=task.n, start=work.start, answers=work.answers)


def marked(task: Task, work: Submission) -> tuple[Score, bool, dict[str, int]]:
    """The score, whether the student is stuck, and their mistakes by kind."""
    now = standing(as_practice(task, work))
    return Score(now.right, now.answered, now.finished), now.stuck, now.mistakes


def kind_of_fault(judged: ProgramVerdict) -> str | None:
    """A short label for a wrong program, which follows from its verdict's headline."""
    if judged.verdict != "wrong":
        return None
    headline = next((key for said in judged.say for key in said.keys), "")
    section, _, name = headline.partition(".")
    labels = (f"program_fault.{each}" for each in (name * (section == "mistake"), section))
    return next((key for key in labels if key in catalog(DEFAULT)), "program_fault.output")
