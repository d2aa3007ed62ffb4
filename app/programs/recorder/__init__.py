"""Runs a student's program and reports what it does, as data.

This package alone shares an interpreter with the program, so it needs only the standard library,
decides nothing, and is not trusted: `recording.py` checks all that it sends. `jobs.py` describes
what it is asked to do.
"""

from .running import run

__all__ = ["run"]
