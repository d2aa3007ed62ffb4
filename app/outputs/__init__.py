"""Reads boards and counts as programs print them and people paste them, and judges them.

`pieces` and `remarks` read one line, `boards` and `reading` a whole text. `offers` and `claims`
find the answer in it. `judging` judges one output, and `sizes` those for several N together.
"""

from .reading import Reading, read
from .sizes import judge, judge_as_given, size_of
from .verdict import Finds, Output, Verdict

__all__ = ["Finds", "Output", "Reading", "Verdict", "judge", "judge_as_given", "read", "size_of"]
