"""How many threads are worth starting."""

import os
import sys


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))  # Fewer than the machine has, under `taskset`.
    return os.cpu_count() or 1
