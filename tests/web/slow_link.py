"""A link on loopback that can be slow, or break, on the way from the server."""

import socket
import time
from contextlib import suppress
from threading import Thread


class SlowLink:
    def __init__(self, server):
        self.rate = None  # bytes a second
        self.breaks_at = None  # a function of the bytes on their way, true if the link breaks there
        self._server, self._sockets = server, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _cut(self._listener, *self._sockets)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._server.port))
                self._sockets += [near, far]
                for ends in ((near, far, False), (far, near, True)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, is_from_server):
        with suppress(OSError):
            while data := source.recv(self.rate // 20 if self.rate else 65_536):
                if is_from_server and self.breaks_at and self.breaks_at(data):
                    break
                if is_from_server and self.rate:
                    time.sleep(len(data) / self.rate)
                target.sendall(data)
        _cut(source, target)


def _cut(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
