"""Which of this computer's addresses the phones in the room are likeliest to share a network with.

An adapter's name is its description on Windows, like "Intel(R) Wi-Fi 6 AX201", and its device
elsewhere, like "en0" or "wlp3s0".
"""

import re
from enum import IntEnum, auto
from ipaddress import IPv4Address

import ifaddr


class _Kind(IntEnum):
    """The likeliest first."""

    HOTSPOT = auto()  # A teacher who turns one on means the class to join it.
    WIFI = auto()
    OTHER = auto()
    VIRTUAL = auto()  # A container, a virtual machine or a VPN.


# The address that each system gives itself in a hotspot, and the adapter that then holds it.
_HOTSPOTS = {
    "192.168.137.1": "wi-fi direct|hosted network",  # Windows
    "192.168.2.1": "^bridge",  # macOS
    "10.42.0.1": "^wl",  # NetworkManager on Linux
}
_VIRTUAL = (
    "virtual|vmware|parallels|vpn|tunnel|wintun|tailscale|zerotier|hamachi"
    "|^(bridge|br-|docker|podman|veth|virbr|lx[cd]br|vmnet|vnic|vbox|tap|u?tun|wg|zt|ppp|ipsec)"
)
_WIFI = r"wi-?fi|wireless|wlan|802\.11|^wl|^en0$"


def network_addresses() -> list[str]:
    """The IPv4 addresses that another device could use, the likeliest first."""
    found = sorted(
        (_kind(adapter.nice_name.lower(), ip.ip), not address.is_private, address)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    )
    return [str(address) for *_, address in found]


def _kind(name: str, address: str) -> _Kind:
    if address in _HOTSPOTS and re.search(_HOTSPOTS[address], name):
        return _Kind.HOTSPOT
    if re.search(_VIRTUAL, name):
        return _Kind.VIRTUAL
    return _Kind.WIFI if re.search(_WIFI, name) else _Kind.OTHER
