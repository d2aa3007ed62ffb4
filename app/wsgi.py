"""The application for gunicorn, whose gevent worker patches the process before importing this."""

from .settings import Settings
from .web.factory import create_app

application = create_app(Settings.from_environment())
