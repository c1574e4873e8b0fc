"""The coroutine that serves one client from hello to goodbye: receive, decide, store, reply."""

from collections.abc import Awaitable
from typing import Protocol

import structlog

from wordhall.hub.connection import Connection, Disconnected, HangUp
from wordhall.hub.hub import OPENED_ELSEWHERE, Hub
from wordhall.hub.limits import Bucket, SlowDown
from wordhall.hub.login import log_in
from wordhall.hub.player import Player
from wordhall.hub.rooms.projector import watch
from wordhall.hub.routes import answer
from wordhall.store.database import OutcomeUnknown
from wordhall.store.seats import SeatTaken
from wordhall_protocol.base import ClientMessage, Request, ServerMessage
from wordhall_protocol.codec import decode_request, encode
from wordhall_protocol.errors import Close, Code, NotNow, Refusal, TooLarge
from wordhall_protocol.rooms import Watch
from wordhall_protocol.session import Error, Hello

log = structlog.get_logger()


class Onlooker(Protocol):
    """A client without a seat, which answers its few requests itself."""

    id: None

    def answer(self, request: Request) -> Awaitable[ServerMessage]: ...

    def leave(self) -> None: ...


async def serve_client(hub: Hub, connection: Connection) -> None:
    pace = Bucket(hub.settings.rate_limit, 2 * hub.settings.rate_limit)
    client = None
    try:
        client = await _greet(hub, connection, pace)
        while True:
            connection.send(encode(await _reply(client, await connection.receive(), pace)))
    except Disconnected:
        pass
    except HangUp as ending:
        if ending.reply:
            connection.send(encode(ending.reply))
        connection.close(ending.code, ending.reason)
    except TooLarge:
        connection.close(Close.TOO_LARGE, "That message is too large.")
    except SeatTaken:
        connection.close(*OPENED_ELSEWHERE)
    except OutcomeUnknown:
        connection.close(Close.TRY_LATER, "The server is not sure that it saved your last move.")
    except Exception:
        log.exception("client_failed", player=client and client.id)
        connection.close(Close.SERVER_FAULT, "The server made a mistake. Your saved moves are safe.")
    finally:
        if client:
            client.leave()


async def _greet(hub: Hub, connection: Connection, pace: Bucket) -> Player | Onlooker:
    while True:
        message = None
        try:
            message = decode_request(await connection.receive())
            if not pace.take():
                raise SlowDown
            if isinstance(message, Hello):
                return await log_in(hub, connection, message)
            if isinstance(message, Watch):
                return await watch(hub, connection, message)
            raise Refusal(Code.LOGIN_REQUIRED, "Say hello first.")
        except Refusal as refusal:
            connection.send(encode(_error(refusal, message)))


async def _reply(client: Player | Onlooker, frame: bytes | str, pace: Bucket) -> ServerMessage:
    request = None
    try:
        request = decode_request(frame)
        if not pace.take():
            raise SlowDown
        if not isinstance(request, Request):
            raise NotNow("You are logged in already.")
        return await (answer(request, client) if isinstance(client, Player) else client.answer(request))
    except Refusal as refusal:
        return _error(refusal, request)


def _error(refusal: Refusal, message: ClientMessage | None) -> Error:
    seq = getattr(message or refusal, "seq", None)
    return Error(refusal.code, refusal.message, seq, getattr(refusal, "suggestion", None))
