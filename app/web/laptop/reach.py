"""The earlier names of what hosting.py, sharing.py and qr.py now hold."""

from ...api.requests import Requests
from . import qr, sharing
from .hosting import Hosting

Reach = Hosting
current = sharing.current_reach
requests = Requests(sharing.requests | qr.requests)
