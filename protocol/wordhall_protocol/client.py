"""A small asyncio client: it numbers requests, pairs them with replies and keeps the latest views."""

import dataclasses
from typing import Protocol, TypeVar

from wordhall_protocol.base import VERSION, GameView, Request, ServerMessage
from wordhall_protocol.codec import decode_reply, encode
from wordhall_protocol.errors import BadMessage, Refusal
from wordhall_protocol.rooms import RoomChanged, RoomView
from wordhall_protocol.sentences import Sentence
from wordhall_protocol.session import Error, Hello, State, Stats, Welcome

Reply = TypeVar("Reply", bound=ServerMessage)


class Dropped(Exception):
    """A channel ended or could not be opened. `code` is the close code, if the hub sent one."""

    def __init__(self, reason: str, code: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.code = reason, code


class Channel(Protocol):
    """A link to a hub; a websockets client connection is one."""

    async def send(self, frame: bytes, /) -> None: ...

    async def recv(self) -> bytes | str: ...


class Client:
    """One player, with one request in flight at a time. An `error` reply is raised as `Refusal`."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.seq = 0
        self.game: GameView | None = None
        self.stats: Stats | None = None
        self.room: RoomView | None = None

    async def hello(
        self, name: str | None = None, *, token: str | None = None, password: str | None = None
    ) -> Welcome:
        await self.channel.send(encode(Hello(VERSION, name, token, password)))
        reply = await self.receive()
        welcome = _expect(reply, Welcome)
        self.seq = welcome.seq
        return welcome

    async def request(self, request: Request) -> State:
        return await self.ask(request, State)

    async def ask(self, request: Request, reply_type: type[Reply]) -> Reply:
        """Send a request under the next `seq` and wait for its reply, taking in pushes meanwhile."""
        self.seq += 1
        await self.channel.send(encode(dataclasses.replace(request, seq=self.seq)))
        while True:
            reply = await self.receive()
            if isinstance(reply, Error) or getattr(reply, "seq", None) == self.seq:
                return _expect(reply, reply_type)

    async def receive(self) -> ServerMessage:
        """The next message of a known type. Between requests, this is how to wait for a push."""
        while (message := decode_reply(await self.channel.recv())) is None:
            pass
        if isinstance(message, State | Welcome):
            self.game, self.stats, self.room = message.game, message.stats, message.room
        elif isinstance(message, RoomChanged):
            self.room = message.room
        return message


def _expect(reply: ServerMessage, reply_type: type[Reply]) -> Reply:
    if isinstance(reply, Error):
        raise Refusal(reply.code, Sentence(reply.message, reply.key or "", reply.values))
    if not isinstance(reply, reply_type):
        raise BadMessage(f"The server answered with {reply.TYPE} instead of {reply_type.TYPE}.")
    return reply
