"""Accepting connections in bunches. uvloop's own server takes one a turn, which starves a crowd's return."""

import asyncio
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

AT_ONCE = 32
TLS_SECONDS = 10
OUT_OF_FILES_SECONDS = 0.1


class Acceptor:
    def __init__(self, protocol: Callable[[], asyncio.Protocol], tls: ssl.SSLContext | None) -> None:
        self._protocol, self._tls = protocol, tls
        self._opening: dict[asyncio.Task[None], None] = {}  # the oldest first

    def __len__(self) -> int:
        """How many sockets are not yet with their protocol; with TLS, that lasts a handshake."""
        return len(self._opening)

    def drop_oldest(self) -> None:
        oldest = next(iter(self._opening))
        del self._opening[oldest]
        oldest.cancel()

    async def run(self, listening: socket.socket, accepted: Callable[[], None]) -> None:
        """Until cancelled; then the port is closed."""
        loop = asyncio.get_running_loop()
        try:
            while True:
                try:
                    connection, _ = await loop.sock_accept(listening)
                    for count in range(1, AT_ONCE + 1):
                        task = loop.create_task(self._open(connection))
                        self._opening[task] = None
                        task.add_done_callback(lambda done: self._opening.pop(done, None))
                        accepted()
                        if count < AT_ONCE:
                            connection, _ = listening.accept()
                    await asyncio.sleep(0)
                except (BlockingIOError, ConnectionError):
                    pass
                except OSError:
                    await asyncio.sleep(OUT_OF_FILES_SECONDS)
        finally:
            listening.close()
            for task in self._opening:
                task.cancel()

    async def _open(self, connection: socket.socket) -> None:
        with suppress(OSError):  # a failed handshake, or a client that has gone already
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # only uvloop does so by itself
            await asyncio.get_running_loop().connect_accepted_socket(
                self._protocol,
                connection,
                ssl=self._tls,
                ssl_handshake_timeout=TLS_SECONDS if self._tls else None,
            )
