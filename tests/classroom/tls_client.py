"""Socket.IO over TLS, for tests that are not asynchronous.

The threaded client reads and writes one TLS connection from two threads, and now and then a
message is lost. The asyncio client has one thread.
"""

import asyncio
import ssl
from contextlib import contextmanager
from threading import Thread

import aiohttp
import socketio


class TlsClient:
    def __init__(self, run, client):
        self._run, self._client = run, client
        self.on = client.on

    @property
    def connected(self):
        return self._client.connected

    def call(self, *args, **options):
        return self._run(self._client.call(*args, **options))


@contextmanager
def tls_clients(url, certificate):
    """A function that connects one more client, with cookies of its own."""
    trust = ssl.create_default_context(cafile=certificate)
    loop, done, sessions = asyncio.new_event_loop(), asyncio.Event(), []

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result()

    async def connect(transports):
        # `unsafe` keeps cookies that come from a numeric address.
        session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trust), cookie_jar=aiohttp.CookieJar(unsafe=True)
        )
        sessions.append(session)
        client = socketio.AsyncClient(reconnection=False, handle_sigint=False, http_session=session)
        await client.connect(url, {"Origin": url}, transports=transports, wait_timeout=20)
        return TlsClient(run, client)

    async def serve():
        await done.wait()
        for session in sessions:
            await session.close()

    def host():
        with asyncio.Runner(loop_factory=lambda: loop) as runner:  # which cancels what is left
            runner.run(serve())

    thread = Thread(target=host)
    thread.start()
    try:
        yield lambda *transports: run(connect(list(transports)))
    finally:
        loop.call_soon_threadsafe(done.set)
        thread.join()
