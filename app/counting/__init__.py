"""How large a search is, and how many solutions it finds. Importing this loads no compiler."""

from .available import has_numba
from .client import KernelClient, ServiceDied
from .plain import Columns, Kernel, Tally, tally

__all__ = ["Columns", "Kernel", "KernelClient", "ServiceDied", "Tally", "find_kernel", "tally"]


def find_kernel() -> Kernel | None:
    """The compiled search, unless this computer has no Numba. Its first use starts the service."""
    if not has_numba():
        return None
    client = KernelClient()

    def kernel(jobs: list[Columns], budget: int) -> list[Tally | None]:
        try:
            return client.tally(jobs, budget)
        except ServiceDied:  # It was killed from outside, and this call starts another.
            return client.tally(jobs, budget)

    return kernel
