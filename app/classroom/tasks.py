"""What students work on by themselves, and its name in a link, a file or the store."""

import re
from typing import Literal

from msgspec import Struct

from ..refusal import Refusal
from ..search.strategies import LARGEST_SEED
from ..search.strategy import LARGEST_N
from ..typed import tidy

MOST_TASKS = 40  # of one student, or set in one class
_NAME = re.compile(r"code|be\.([0-9]{1,2})|quiz\.([0-9]{1,2})\.([0-9]{1,12})")
_KINDS = ("quiz", "be", "code")


class Task(Struct, frozen=True):
    name: str  # `quiz.N.SEED`, `be.N` or `code`
    kind: Literal["quiz", "be", "code"]
    n: int = 0
    seed: int = 0

    @property
    def order(self) -> tuple[int, int, int]:
        return _KINDS.index(self.kind), self.n, self.seed


def task_named(typed: str) -> Task:
    if match := _NAME.fullmatch(tidy(typed)):
        if match[0] == "code":
            return Task("code", "code")
        n, seed = int(match[1] or match[2]), int(match[3] or 0)
        if 1 <= n <= LARGEST_N and seed <= LARGEST_SEED:
            if match[1]:
                return Task(f"be.{n}", "be", n)
            return Task(f"quiz.{n}.{seed}", "quiz", n, seed)
    raise Refusal("bad_task", value=typed[:40])


def tasks_named(names: list[str]) -> list[Task]:
    """Each once, in the order given."""
    tasks = list(dict.fromkeys(map(task_named, names)))
    if len(tasks) > MOST_TASKS:
        raise Refusal("too_many_tasks", most=MOST_TASKS)
    return tasks
