"""Your code as a student works it, and a listener for what must not get out of it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from app import bundle


class Desk:
    def __init__(self, screen, path="/?view=code&lang=en"):
        self.screen = screen.open(path)
        self.editor, self.verdict = screen["#editor .cm-content"], screen["#verdict"]
        self.output = screen["#output"]

    def write(self, program):
        self.editor.click()
        self.screen.press("ControlOrMeta+a")
        self.screen.page.keyboard.insert_text(program)

    def run(self, program=None):
        """Gives the verdict."""
        if program is not None:
            self.write(program)
        self.screen.click("Run")
        return self.judged()

    def judged(self):
        return self.screen["#verdict[data-verdict]"].get_attribute("data-verdict", timeout=90_000)

    def holds(self, text):
        expect(self.editor).to_contain_text(text)

    def open_files(self, files):
        payloads = [
            {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
            for name, text in files.items()
        ]
        self.screen["#open-files"].set_input_files(payloads)


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        if "/reached/" in self.path:
            self.server.reached.add(self.path.rpartition("/")[2])
        super().do_GET()


@contextmanager
def listening():
    """A plain file server for the bundle, on loopback. It notes each request for /reached/NAME."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=bundle.DIST)) as running:
        running.reached, running.url = set(), f"http://127.0.0.1:{running.server_port}"
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield running
        finally:
            running.shutdown()
