"""The listener: it accepts connections, decides who gets in, and starts one coroutine for each client."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from math import ceil

import structlog
from websockets.http11 import Request

from wordhall.hub.client import serve_client
from wordhall.hub.hub import Hub
from wordhall.hub.session.connection import FULL, Connection
from wordhall.net.accepting import AT_ONCE, Acceptor
from wordhall.net.access import Access
from wordhall.net.client_socket import CLOSE_SECONDS, ClientSocket
from wordhall.net.http_socket import Answer, HttpSocket
from wordhall.net.site import Site
from wordhall.sentences import say
from wordhall_protocol.errors import Close

log = structlog.get_logger()

BACKLOG = 4096  # after a restart, everyone reconnects at once
CONTROL_FRAMES_PER_SECOND = 100
TICK_SECONDS = 10.0
TICKS_AT_ONCE = 50  # a quiet crowd is pinged a few at a time, over the whole round

Handler = Callable[[Connection, bool], Coroutine[None, None, None]]


class Listener:
    def __init__(
        self,
        handler: Handler,
        pages: Callable[[Request, str], Answer],
        access: Access,
        *,
        paced: bool,
    ) -> None:
        self.loop = asyncio.get_running_loop()
        self.control_frames_per_second = CONTROL_FRAMES_PER_SECOND if paced else 0
        self._handler, self._pages, self._access = handler, pages, access
        self._strangers: dict[HttpSocket | ClientSocket, None] = {}  # not logged in, the oldest first
        self._members: dict[ClientSocket, None] = {}  # in order too, so that each gets its ticks evenly
        self._tasks: set[asyncio.Task[None]] = set()
        self._acceptor = Acceptor(partial(HttpSocket, self), access.tls)
        self._stopping = False

    @asynccontextmanager
    async def serving(self, listening: socket.socket) -> AsyncIterator[None]:
        """Serve until the block is left; then close every client with 1012, waiting for none for long."""
        listening.setblocking(False)
        listening.listen(BACKLOG)
        accepting = self.loop.create_task(self._acceptor.run(listening, self._make_room))
        ticking = self.loop.create_task(self._tick_forever())
        try:
            yield
        finally:
            self._stopping = True
            accepting.cancel()
            ticking.cancel()
            await asyncio.gather(accepting, ticking, self._close_all(), return_exceptions=True)

    def connected(self, client: HttpSocket) -> None:
        self._strangers[client] = None

    def respond(self, client: HttpSocket, request: Request) -> Answer:
        client.address = self._access.address_of(client.address, request)
        return self._pages(request, client.address)

    def upgraded(self, handshake: HttpSocket, transport: asyncio.Transport, request: Request) -> None:
        self.lost(handshake)
        client = ClientSocket(self, transport, handshake.address, request.path.endswith("?keys"))
        self._strangers[client] = None
        # A page can't see why a handshake failed, so a refusal comes as a close just after it.
        full = len(self._tasks) >= self._access.most_clients
        if self._stopping:
            client.close(Close.RESTARTING, say("close.restarting"))
        elif full and not request.path.endswith("?admin"):
            self.dropped(client, "server full")
            client.close(Close.TRY_LATER, FULL)
        else:
            task = self.loop.create_task(self._handler(client, full))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def admitted(self, client: ClientSocket) -> None:
        if client in self._strangers:
            del self._strangers[client]
            self._members[client] = None

    def dropped(self, client: ClientSocket, reason: str) -> None:
        log.warning("client_dropped", address=client.address, reason=reason)

    def lost(self, client: HttpSocket | ClientSocket) -> None:
        self._strangers.pop(client, None)
        if isinstance(client, ClientSocket):
            self._members.pop(client, None)

    def _websockets(self) -> list[ClientSocket]:
        return [*self._members, *(each for each in self._strangers if isinstance(each, ClientSocket))]

    async def _tick_forever(self) -> None:
        """One round of all the sockets every so often, which costs far less than a timer for each."""
        while True:
            waiting = self._websockets()
            steps = ceil(len(waiting) / TICKS_AT_ONCE) or 1
            for _ in range(steps):
                for _ in range(min(TICKS_AT_ONCE, len(waiting))):
                    waiting.pop().tick()
                await asyncio.sleep(TICK_SECONDS / steps)

    def _make_room(self) -> None:
        """Out of files, whoever has had longest to log in makes way, so idle sockets can't shut the door."""
        if len(self._acceptor) + len(self._strangers) + len(self._members) <= self._access.most_sockets:
            return
        if len(self._acceptor) > max(AT_ONCE, len(self._strangers)) or not self._strangers:
            self._acceptor.drop_oldest()
        else:
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            oldest.abort()

    async def _close_all(self) -> None:
        for client in self._websockets():
            client.close(Close.RESTARTING, say("close.restarting"))
        give_up = self.loop.time() + CLOSE_SECONDS
        while (self._members or self._tasks) and self.loop.time() < give_up:  # noqa: ASYNC110 (once, briefly)
            await asyncio.sleep(0.02)
        for left in [*self._members, *self._strangers]:
            left.abort()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


@asynccontextmanager
async def listen(hub: Hub, listening: socket.socket, access: Access | None = None) -> AsyncIterator[None]:
    access = access or Access()
    listener = Listener(
        partial(serve_client, hub),
        Site(
            hub.status, hub.media, hub.tokens, access, paced=hub.throttles.on, public_url=hub.public_url
        ).respond,
        access,
        paced=hub.throttles.on,
    )
    async with listener.serving(listening):
        yield
