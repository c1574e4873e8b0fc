"""The WebSocket listener. It gives each client to the hub as a `Connection`."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from wordhall.hub.client import serve_client
from wordhall.hub.connection import Disconnected
from wordhall.hub.hub import Hub
from wordhall.net.site import Site
from wordhall_protocol.base import MAX_UPLOAD_FRAME
from wordhall_protocol.errors import Close

MAX_QUEUED_OUTPUT = 4 << 20
CLOSE_SECONDS = 2.0
BACKLOG = 4096  # after a restart, everyone reconnects at once


@asynccontextmanager
async def listen(hub: Hub, listening: socket.socket) -> AsyncIterator[None]:
    """Serve until the block is left; then close every client with 1012, waiting for none for long."""
    site = Site(hub)
    transports: set[asyncio.Transport] = set()

    class Tracked(ServerConnection):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            transports.add(transport)

        def connection_lost(self, error: Exception | None) -> None:
            transports.discard(self.transport)
            super().connection_lost(error)

        def pause_writing(self) -> None:
            self.transport.abort()  # neither of the library's timeouts frees a client that doesn't read

    server = await serve(
        lambda websocket: serve_client(hub, _Client(websocket)),
        sock=listening,
        backlog=BACKLOG,
        process_request=lambda _, request: site.respond(request),
        create_connection=Tracked,
        compression=None,
        server_header=None,
        max_size=MAX_UPLOAD_FRAME,
        write_limit=MAX_QUEUED_OUTPUT,
        close_timeout=CLOSE_SECONDS,
    )
    try:
        yield
    finally:
        server.close(code=Close.RESTARTING, reason="The server is restarting.")
        await asyncio.wait([asyncio.ensure_future(server.wait_closed())], timeout=CLOSE_SECONDS)
        for transport in list(transports):
            transport.abort()
        for handler in list(server.handler_tasks):
            handler.cancel()
        await server.wait_closed()


class _Client:
    def __init__(self, websocket: ServerConnection) -> None:
        self._websocket = websocket
        self.address: str = (websocket.remote_address or ("",))[0]

    async def receive(self) -> bytes | str:
        try:
            return await self._websocket.recv()
        except ConnectionClosed:
            raise Disconnected from None

    def send(self, frame: bytes) -> None:
        if not self._websocket.transport.is_closing():
            broadcast([self._websocket], frame)  # the library's one way to send without waiting

    def close(self, code: Close, reason: str) -> None:
        websocket = self._websocket
        if websocket.state is State.OPEN and not websocket.transport.is_closing():
            websocket.protocol.send_close(code, reason)
            websocket.send_data()
            websocket.loop.call_later(CLOSE_SECONDS, websocket.transport.abort)
