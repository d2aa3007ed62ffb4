"""Finding a port that is really free, and listening on it."""

import errno
import socket

from .adapters import network_addresses

THIS_COMPUTER = "127.0.0.1"
_EVERY_NETWORK = "0.0.0.0"
_USUAL_PORTS = range(8000, 8100)
_IN_USE = "another program is using it"
# Seconds. A port of this computer accepts at once, but Windows takes two seconds to refuse.
_PATIENCE = 0.2


class CannotListen(Exception):
    pass


def listen_somewhere(asked: int | None, *, on_network: bool) -> socket.socket:
    """On the port asked for, or else on the first free one of the usual ports."""
    for port in [asked] if asked else _USUAL_PORTS:
        try:
            return listen(port, on_network=on_network)
        except OSError as error:
            reason = _IN_USE if error.errno == errno.EADDRINUSE else error.strerror
    raise CannotListen(f"Cannot serve on port {port}: {reason}. Choose another with --port.")


def listen(port: int, *, on_network: bool) -> socket.socket:
    # Windows and macOS let one program bind a port on every address, and another bind it on a
    # single address. So a bind that succeeds does not show that our links would lead to us.
    addresses = [THIS_COMPUTER, *(network_addresses() if on_network else ())]
    if any(_answers(address, port) for address in addresses):
        raise OSError(errno.EADDRINUSE, _IN_USE)
    host = _EVERY_NETWORK if on_network else THIS_COMPUTER
    return socket.create_server((host, port), backlog=2048)


def _answers(address: str, port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(_PATIENCE)
        try:
            probe.connect((address, port))
        except OSError:
            return False
        return True
