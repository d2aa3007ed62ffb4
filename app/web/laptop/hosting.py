"""How this server is hosted: at a school's public address, or on a port of a teacher's laptop."""

from collections.abc import Callable
from dataclasses import dataclass

import flask

from .adapters import network_addresses


@dataclass
class Hosting:
    public_url: str | None
    site_url: str | None = None  # of the static site, if one has been published
    # The built-in server sets the rest. Behind any other, the address in use is the one to share.
    port: int | None = None
    on_network: bool = True
    open_to_network: Callable[[], None] | None = None

    def network_origins(self) -> list[str]:
        return [f"http://{address}:{self.port}" for address in network_addresses()]


def hosting_of(app: flask.Flask) -> Hosting:
    hosting: Hosting = app.extensions["hosting"]
    return hosting
