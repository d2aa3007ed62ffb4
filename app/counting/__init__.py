"""How large a search is, and how many solutions it finds. Importing this loads no compiler."""

from .plain import Columns, Tally, tally
from .worker import Worker, WorkerDied

__all__ = ["Columns", "Tally", "Worker", "WorkerDied", "tally"]
