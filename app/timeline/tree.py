"""What the tree panel is sent: calls and their candidates, with the step of all that befalls them.

One answer serves a range of steps. At any step in it, the page shows what has a step no later.
"""

from typing import Literal

from msgspec import Struct

from ..search.scene import Say
from ..search.squares import Along, Square

Outcome = Literal["untried", "open", "pruned", "dead_end", "solution", "finished"]

# Finished subtrees are sent whole until the tree has about this many nodes. N = 6 has 894.
MOST_NODES = 1_000


class Below(Struct, frozen=True):
    """What the subtree under a node held, which is known from `step` on."""

    step: int
    placements: int
    solutions: int


class TreeNode(Struct, omit_defaults=True):
    """One candidate of a call."""

    id: int  # the same in every answer about this run
    label: str  # short enough for a circle: the row, or whatever else was chosen
    history: list[tuple[int, Outcome]]  # in order of steps; before the first it is not shown
    square: Square | None = None
    why: int | None = None  # the index in `Tree.reasons` of why it is pruned, or attacked
    along: Along | None = None  # the line of that attack
    attacked: bool = False  # a faulty program placed this queen where another attacks her
    below: Below | None = None


class TreeCall(Struct, omit_defaults=True):
    """One call, which is open from the step `opened` until just before `closed`."""

    parent: int | None  # the id of the node that it explores; None at the top
    label: str  # like "solve(3)"; empty if the program makes no call here
    opened: int
    nodes: list[TreeNode]
    closed: int | None = None
    fills: Say | None = None  # like "column 3"


class Pruning(Struct):
    """How many of all the ways to put a queen in each column were ruled out, written for people."""

    boards: str
    saved: list[tuple[int, str]]  # in order of steps; the first is no later than the tree's first


class Tree(Struct):
    """Every call that is open, or returns, at some step from `first` to `last`."""

    first: int
    last: int
    whole: bool  # whether the calls that returned before `first` are here too
    calls: list[TreeCall]  # parents first
    reasons: list[Say]
    pruning: Pruning | None
