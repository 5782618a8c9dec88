"""A reverse proxy on loopback that can be set up wrongly, as real ones are."""

import asyncio
import threading
from contextlib import suppress

NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Proxy:
    """It serves the site under `prefix`, and leaves out the request headers in `drops`."""

    def __init__(self, server, port=0, prefix="", drops=()):
        self._site_port, self._port = server.port, port
        self._prefix, self._drops = prefix, drops
        self.bytes_passed = 0  # both ways, after each request's head

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)))
        self._thread.start()
        started.wait()
        return self

    def __exit__(self, *_):
        self._stop()
        self._thread.join()

    async def _serve(self, started):
        loop, stopped = asyncio.get_running_loop(), asyncio.Event()
        self._stop = lambda: loop.call_soon_threadsafe(stopped.set)
        listening = await asyncio.start_server(self._pass_on, "127.0.0.1", self._port)
        self.url = f"http://127.0.0.1:{listening.sockets[0].getsockname()[1]}"
        started.set()
        await stopped.wait()
        listening.close()

    async def _pass_on(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            first, *headers = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            if f" {self._prefix}/" not in first:
                writer.write(NOT_FOUND)
            else:
                head = self._rewritten(first.replace(self._prefix, "", 1), headers)
                from_site, to_site = await asyncio.open_connection("127.0.0.1", self._site_port)
                to_site.write(head.encode())
                await asyncio.gather(self._copy(reader, to_site), self._copy(from_site, writer))
        writer.close()

    def _rewritten(self, first, lines):
        headers = {name.lower(): text for name, _, text in (line.partition(": ") for line in lines)}
        headers["x-forwarded-for"] = "198.51.100.7"
        kept = {name: text for name, text in headers.items() if name not in self._drops}
        kept["connection"] = "upgrade" if "upgrade" in kept else "close"
        return "\r\n".join([first, *map(": ".join, kept.items()), "", ""])

    async def _copy(self, reader, writer):
        try:
            while data := await reader.read(65_536):
                self.bytes_passed += len(data)
                writer.write(data)
        finally:
            writer.close()
