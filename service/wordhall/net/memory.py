"""A pipe to a hub in the same process. It carries the same frames as a socket would."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from wordhall.hub.client import serve_client
from wordhall.hub.hub import Hub
from wordhall.hub.session.connection import Disconnected, Reader
from wordhall_protocol.base import ClientMessage, ServerMessage
from wordhall_protocol.client import Channel, Dropped
from wordhall_protocol.codec import encode
from wordhall_protocol.errors import Close


@asynccontextmanager
async def connect(hub: Hub) -> AsyncIterator[Channel]:
    """Be one of the hub's clients until the block is left."""
    pipe = _Pipe()
    serving = asyncio.create_task(serve_client(hub, _HubEnd(pipe)))
    try:
        yield _ClientEnd(pipe)
    finally:
        pipe.close(Close.NORMAL, "The player left.")
        await serving


class _Pipe:
    """A queue each way. A close goes in behind the frames, so those sent before it still arrive."""

    def __init__(self) -> None:
        self.to_hub: asyncio.Queue[bytes | Dropped] = asyncio.Queue()
        self.to_client: asyncio.Queue[bytes | Dropped] = asyncio.Queue()
        self.closed = False

    def put(self, queue: asyncio.Queue[bytes | Dropped], item: bytes | Dropped) -> None:
        if not self.closed:
            queue.put_nowait(item)

    async def take(self, queue: asyncio.Queue[bytes | Dropped]) -> bytes:
        item = await queue.get()
        if isinstance(item, Dropped):
            queue.put_nowait(item)  # for the next read, which would otherwise wait for ever
            raise item
        return item

    def close(self, code: Close, reason: str) -> None:
        for queue in (self.to_hub, self.to_client):
            self.put(queue, Dropped(reason, code))
        self.closed = True


class _HubEnd:
    address = "local"

    def __init__(self, pipe: _Pipe) -> None:
        self._pipe = pipe

    @property
    def open(self) -> bool:
        return not self._pipe.closed

    async def receive(self, read: Reader) -> ClientMessage:
        try:
            return read(await self._pipe.take(self._pipe.to_hub))
        except Dropped:
            raise Disconnected from None

    def send(self, message: ServerMessage) -> None:
        self._pipe.put(self._pipe.to_client, encode(message))

    def close(self, code: Close, reason: str) -> None:
        self._pipe.close(code, reason)

    def probe(self) -> int:
        return 0

    def admit(self) -> None:
        """A pipe has no limits to lift."""


class _ClientEnd:
    def __init__(self, pipe: _Pipe) -> None:
        self._pipe = pipe

    async def send(self, frame: bytes) -> None:
        self._pipe.put(self._pipe.to_hub, frame)

    async def recv(self) -> bytes:
        return await self._pipe.take(self._pipe.to_client)
