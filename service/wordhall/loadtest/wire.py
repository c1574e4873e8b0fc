"""A WebSocket with no task of its own: the library's sans-I/O client under a bare asyncio protocol."""

import asyncio
import ssl
from functools import cache
from time import perf_counter as now
from typing import Any, NamedTuple

from websockets.client import ClientProtocol
from websockets.frames import DATA_OPCODES, Frame
from websockets.protocol import State
from websockets.uri import WebSocketURI

from wordhall_protocol.client import Dropped
from wordhall_protocol.errors import Close

MAX_MESSAGE = 16 << 20  # the host of a large room is sent everyone's standing


class Target(NamedTuple):
    uri: WebSocketURI
    host: str  # once known, the address itself, so that no connection waits for a name to be looked up


class Wire(asyncio.Protocol):
    def __init__(self, uri: WebSocketURI) -> None:
        self._socket = ClientProtocol(uri, max_size=MAX_MESSAGE)
        self._transport: asyncio.Transport
        self._inbox: list[bytes] = []
        self._fragments = b""
        self._waiter: asyncio.Future[None] | None = None
        self._ending: tuple[str, int | None] | None = None

    @classmethod
    async def open(cls, target: Target) -> "Wire":
        """Raises `OSError` if nothing answers, and `Dropped` if what answers is no WebSocket."""
        uri = target.uri
        tls: dict[str, Any] = {"ssl": _tls(), "server_hostname": uri.host} if uri.secure else {}
        loop = asyncio.get_running_loop()
        _, wire = await loop.create_connection(lambda: cls(uri), target.host, uri.port, **tls)
        try:
            while wire._ending is None and wire._socket.state is State.CONNECTING:
                await wire._wait()
        except asyncio.CancelledError:
            wire.cut()
            raise
        if wire._ending:
            raise Dropped(*wire._ending)
        return wire

    @property
    def peer(self) -> str:
        return str(self._transport.get_extra_info("peername", [self._socket.uri.host])[0])

    def send(self, message: bytes) -> None:
        """If the connection has ended, the next `receive` says so."""
        if self._ending is None:
            self._socket.send_binary(message)
            self._flush()

    async def receive(self, until: float) -> bytes | None:
        """The next message; None if that time or a `wake` comes first."""
        if not self._inbox and self._ending is None:
            timer = asyncio.get_running_loop().call_later(until - now(), self.wake)
            try:
                await self._wait()
            finally:
                timer.cancel()
        if self._inbox:
            return self._inbox.pop(0)
        if self._ending:
            raise Dropped(*self._ending)
        return None

    def wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def cut(self) -> None:
        """End as a failing network does: what was sent may arrive, but no goodbye, and no more is read."""
        self._inbox.clear()
        self._end("The connection was cut.")

    def close(self) -> None:
        if self._ending is None:
            self._socket.send_close(Close.NORMAL)
            self._flush()
        self.cut()

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._socket.send_request(self._socket.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        if self._ending:
            return
        socket = self._socket
        socket.receive_data(data)
        for event in socket.events_received():
            if isinstance(event, Frame) and event.opcode in DATA_OPCODES:
                self._fragments += event.data
                if event.fin:
                    self._inbox.append(self._fragments)
                    self._fragments = b""
        self._flush()  # answers to pings and closes
        if close := socket.close_rcvd:
            self._end(
                f"The server closed the connection with {close.code}. {close.reason}".strip(), close.code
            )
        elif failure := socket.handshake_exc or socket.parser_exc:
            self._end(str(failure))
        self.wake()

    def connection_lost(self, error: Exception | None) -> None:
        self._end("The connection ended without a goodbye.")
        self._socket.parser.close()  # a reference cycle, and workers run without the cycle collector

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)

    def _end(self, reason: str, code: int | None = None) -> None:
        if self._ending is None:
            self._ending = reason, code
            self._transport.close()
            self.wake()

    def _wait(self) -> asyncio.Future[None]:
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
