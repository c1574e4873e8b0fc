"""What the sockets have to read and to send, done for all of them together once a turn of the loop.

One step for many sockets in a row finds the processor's caches warm; all steps for one socket find them cold.
"""

import asyncio
from typing import Protocol

import structlog
from websockets.frames import BINARY, Frame

from wordhall_protocol.base import ServerMessage
from wordhall_protocol.codec import encode

log = structlog.get_logger()


class Socket(Protocol):
    address: str

    def parse(self) -> None: ...

    def deliver(self) -> None: ...

    def write(self, frame: bytes) -> None: ...

    def abort(self) -> None: ...


class Traffic:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._readers: list[Socket] = []
        self._outbox: list[tuple[Socket, ServerMessage]] = []

    def read_soon(self, client: Socket) -> None:
        if not self._readers:
            self._loop.call_soon(self._read)
        self._readers.append(client)

    def send_soon(self, client: Socket, message: ServerMessage) -> None:
        if not self._outbox:
            self._loop.call_soon(self.send_now)
        self._outbox.append((client, message))

    def send_now(self) -> None:
        outbox, self._outbox = self._outbox, []
        frames = []
        for client, message in outbox:
            try:
                frames.append((client, Frame(BINARY, encode(message)).serialize(mask=False)))
            except Exception:
                _give_up_on(client)
        for client, frame in frames:
            try:
                client.write(frame)
            except Exception:
                _give_up_on(client)

    def _read(self) -> None:
        self.send_now()  # or a client's close could overtake the replies that it is owed
        readers, self._readers = self._readers, []
        for client in readers:
            try:
                client.parse()
            except Exception:
                _give_up_on(client)
        for client in readers:
            client.deliver()


def _give_up_on(client: Socket) -> None:
    """One socket's fault must not cost the others their turn, or leave its client waiting for a reply."""
    log.exception("client_failed", address=client.address)
    client.abort()
