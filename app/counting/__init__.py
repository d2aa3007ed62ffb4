"""How large a search is, and how many solutions it finds. Importing this loads no compiler."""

from importlib.util import find_spec

from .client import Worker, WorkerDied
from .plain import Columns, Kernel, Tally, tally

__all__ = ["Columns", "Kernel", "Tally", "Worker", "WorkerDied", "find_kernel", "tally"]


def find_kernel() -> Kernel | None:
    """The compiled search, unless this computer has no Numba. Its first use starts its process."""
    if not find_spec("numba"):
        return None
    worker = Worker()

    def kernel(jobs: list[Columns], budget: int) -> list[Tally | None]:
        try:
            return worker.tally(jobs, budget)
        except WorkerDied:  # It was killed from outside, and this call starts another.
            return worker.tally(jobs, budget)

    return kernel
