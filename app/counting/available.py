"""What this computer has to count with."""

import os
import sys
from importlib.util import find_spec


def has_numba() -> bool:
    """Numba has no wheel for some computers. Looking for it does not load it."""
    return find_spec("numba") is not None


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))  # Fewer than the machine has, under `taskset`.
    return os.cpu_count() or 1
