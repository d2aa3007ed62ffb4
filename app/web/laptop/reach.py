"""From where the server can be reached, and so what address a link or a QR code should carry."""

from collections.abc import Callable
from ipaddress import IPv4Address
from typing import Annotated
from urllib.parse import urlsplit

import flask
import ifaddr
from msgspec import Meta

from ...api.requests import Body, Requests
from ...refusal import Refusal

requests = Requests()

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
# Adapters of containers, virtual machines and VPNs, which phones in the room cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "tun", "wg")


class Reach:
    def __init__(self, public_url: str | None) -> None:
        self.public_url = public_url
        # The built-in server sets these. Behind any other, the address in use is the one to share.
        self.port: int | None = None
        self.on_network = True
        self.open_to_network: Callable[[], None] | None = None

    def network_origins(self) -> list[str]:
        """The likeliest first."""
        found = sorted(
            (
                any(word in adapter.nice_name.lower() for word in _VIRTUAL),
                not address.is_private,
                ip.ip,
            )
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
            and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
        )
        return [f"http://{address}:{self.port}" for *_, address in found]


def current() -> dict[str, object]:
    reach: Reach = flask.current_app.extensions["reach"]
    here = flask.request.host_url.rstrip("/")
    if reach.public_url:
        return {"scope": "public", "origins": [reach.public_url]}
    if not _by_loopback_name() and (reach.on_network or not reach.port):
        return {"scope": "network", "origins": [here]}
    if not reach.on_network:
        return {"scope": "computer", "origins": [here], "can_open": _is_owner()}
    if reach.port and (origins := reach.network_origins()):
        return {"scope": "network", "origins": origins}
    return {"scope": "offline", "origins": [here]}


def _by_loopback_name() -> bool:
    return urlsplit(flask.request.host_url).hostname in _LOOPBACK


def _is_owner() -> bool:
    # The name matters too: another site can point a name of its own at 127.0.0.1.
    return flask.request.remote_addr in _LOOPBACK and _by_loopback_name()


@requests.on("reach")
def report(body: Body) -> object:
    return current()


@requests.on("reach:open")
def open_to_network(body: Body) -> object:
    reach: Reach = flask.current_app.extensions["reach"]
    if not (reach.open_to_network and _is_owner()):
        raise Refusal("not_owner")
    try:
        reach.open_to_network()
    except OSError as error:
        raise Refusal("cannot_open", reason=error.strerror) from None
    return current()


class Address(Body, kw_only=True):
    url: Annotated[str, Meta(max_length=300)]


@requests.on("qr")
def qr(body: Address) -> object:
    import segno  # here, as it would slow every start

    return {"image": segno.make_qr(body.url, error="m").svg_data_uri(light="#fff", omitsize=True)}
