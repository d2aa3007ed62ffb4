"""The requests that need no server: a name and a typed body in, an answer out.

Nothing here knows Flask, gevent or Numba. Whoever carries the requests hands in a way of sizing
large searches (`timeline.sizes.size_with`) and a way of waiting (`timeline.waiting.waiting`).
"""

from . import outputs, practice, runs, searches, sheets
from .requests import Requests

requests = Requests(
    runs.requests | outputs.requests | searches.requests | sheets.requests | practice.requests
)
