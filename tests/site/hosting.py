"""A plain file server, for the site's tests and its benchmark."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any


class Plain(SimpleHTTPRequestHandler):
    """What `python -m http.server` runs, without its log."""

    def log_message(self, *_: Any) -> None:
        pass


class Caching(Plain):
    """Lets browsers keep every file for ten minutes, as GitHub Pages does."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


class Gzipping(Caching):
    """Also compresses text at gzip's usual level, and keeps connections open."""

    protocol_version = "HTTP/1.1"
    wbufsize = -1  # Headers that are sent apart from the body make TCP wait.

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if path.suffix not in (".html", ".js", ".css", ".json") or not path.exists():
            super().do_GET()
            return
        content = gzip.compress(path.read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64

    @property
    def port(self) -> int:
        return self.server_port


@contextmanager
def hosted(root: Path, handler: type[Plain] = Plain) -> Iterator[FileServer]:
    with FileServer(("127.0.0.1", 0), partial(handler, directory=str(root))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
