"""Every folder here that defines a `Strategy` adds it to the player, the links and `trace`."""

import pkgutil
import re
from collections.abc import Iterable
from importlib import import_module

from ...refusal import Refusal
from ...typed import tidy
from ..board import Search
from ..squares import Square, clashes
from ..strategy import LARGEST_N, Strategy

LARGEST_SEED = 999_999_999

_modules = [import_module(f".{found.name}", __name__) for found in pkgutil.iter_modules(__path__)]
_found = [item for each in _modules for item in vars(each).values() if isinstance(item, Strategy)]
STRATEGIES = {strategy.name: strategy for strategy in sorted(_found, key=lambda s: s.rank)}
_BY_ROLE = {strategy.role: name for name, strategy in STRATEGIES.items()}
DEFAULT_ALGO, COMPLETER_ALGO = _BY_ROLE["default"], _BY_ROLE["completer"]


def plan(
    n: int, algo: str = DEFAULT_ALGO, given: Iterable[Square] = (), seed: int | None = None
) -> Search:
    """The search with these parts, or a refusal that says which is impossible."""
    algo = algo_named(algo)
    if not 1 <= n <= LARGEST_N:
        raise Refusal("bad_n", value=str(n)[:40], most=LARGEST_N)
    strategy, queens = STRATEGIES[algo], on_board(n, given)
    if n > strategy.largest_n:
        raise Refusal("n_too_large", algo=algo, most=strategy.largest_n)
    if queens and (not strategy.takes_given or len(queens) == n or any(clashes(queens))):
        takers = ", ".join(name for name, each in STRATEGIES.items() if each.takes_given)
        raise Refusal("bad_given", allowed=takers)
    if seed is not None and not 0 <= seed <= LARGEST_SEED:
        raise Refusal("bad_seed", value=str(seed)[:40], most=LARGEST_SEED)
    if seed is None or strategy.default_seed is None:
        seed = strategy.default_seed or 0
    return Search(n, algo, n >= strategy.first_solution_from, queens, seed)


def algo_named(text: str) -> str:
    name = re.sub(r"[\s_]+", "-", tidy(text))
    if name not in STRATEGIES:
        raise Refusal("bad_algo", value=text[:40], allowed=", ".join(STRATEGIES))
    return name


def on_board(n: int, squares: Iterable[Square]) -> tuple[Square, ...]:
    """The squares in order and without repeats, all of which must be on the board."""
    ordered = tuple(sorted(set(squares)))
    for col, row in ordered:
        if not (1 <= col <= n and 1 <= row <= n):
            raise Refusal("off_board", col=str(col)[:20], row=str(row)[:20], n=n)
    return ordered
