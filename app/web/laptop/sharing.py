"""Who can open a link to this server, and the request that lets the room's phones in."""

from typing import Literal, NotRequired, TypedDict
from urllib.parse import urlsplit

import flask

from ...addresses import site_address
from ...api.requests import Body, Requests
from ...api.searches import Typed
from ...refusal import Refusal
from ...timeline.sizes import LARGEST_N_WITHOUT_KERNEL
from .hosting import hosting_of

requests = Requests()

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Reach(TypedDict):
    """How far a link reaches, and the origins that it may begin with, the likeliest first."""

    scope: Literal["computer", "network", "public", "offline", "site"]
    origins: list[str]
    can_open: NotRequired[bool]  # whether the asker may open the server to the network
    site: NotRequired[str]  # the address of the static site, if a setting names one
    site_n: NotRequired[int]  # the largest board that a static site can search to its end


def current_reach() -> Reach:
    """As seen from the page whose request is being answered."""
    reach = _own_reach()
    reach["site_n"] = LARGEST_N_WITHOUT_KERNEL
    if site := hosting_of(flask.current_app).site_url:
        reach["site"] = site
    return reach


def _own_reach() -> Reach:
    hosting = hosting_of(flask.current_app)
    here = flask.request.host_url.rstrip("/")
    if hosting.public_url:
        return Reach(scope="public", origins=[hosting.public_url])
    if not hosting.on_network:
        return Reach(scope="computer", origins=[here], can_open=is_owner())
    if not _by_loopback_name():
        return Reach(scope="network", origins=[here])
    if hosting.port and (origins := hosting.network_origins()):
        return Reach(scope="network", origins=origins)
    return Reach(scope="offline", origins=[here])


@requests.on("reach")
def report(body: Body) -> Reach:
    return current_reach()


@requests.on("reach:open")
def open_to_network(body: Body) -> Reach:
    hosting = hosting_of(flask.current_app)
    if not (hosting.open_to_network and is_owner()):
        raise Refusal("not_owner")
    try:
        hosting.open_to_network()
    except OSError as error:
        raise Refusal("cannot_open", reason=error.strerror) from None
    return current_reach()


class SiteAddress(TypedDict):
    address: str


@requests.on("site_address")
def read_site_address(body: Typed) -> SiteAddress:
    return {"address": site_address(body.text)}


def _by_loopback_name() -> bool:
    return urlsplit(flask.request.host_url).hostname in _LOOPBACK


def is_owner() -> bool:
    """Whether the request comes from the computer that runs the server."""
    # The name matters too: another site can point a name of its own at 127.0.0.1.
    return flask.request.remote_addr in _LOOPBACK and _by_loopback_name()
