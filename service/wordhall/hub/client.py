"""The coroutine that serves one client from hello to goodbye: receive, decide, store, reply."""

import asyncio
from collections.abc import Awaitable
from time import perf_counter
from typing import Protocol, cast

import structlog

from wordhall.hub.hub import Hub
from wordhall.hub.session.connection import (
    FULL,
    REASONS,
    SERVER_FAULT,
    Connection,
    Disconnected,
    HangUp,
    Reader,
)
from wordhall.hub.session.limits import Flood, RequestLimit
from wordhall.hub.session.player import Player
from wordhall.sentences import say, view_of
from wordhall.store.database import OutcomeUnknown
from wordhall.store.seats import Banned, SeatTaken
from wordhall_protocol.admin import AdminHello
from wordhall_protocol.base import VERSION, ClientMessage, Move, Request, ServerMessage
from wordhall_protocol.classes import OpenTablet
from wordhall_protocol.errors import Close, Code, NotNow, Refusal, TooLarge
from wordhall_protocol.rooms import Watch
from wordhall_protocol.session import EndLogin, Error, Hello

log = structlog.get_logger()

HELLO_SECONDS = 10.0
MOST_GREETINGS = 100

Greeting = Hello | EndLogin | OpenTablet | Watch | AdminHello


class NoLogin(Exception):
    """A client has had its chance to log in."""


_OFFENCES = {
    Flood: (Close.ABUSE, "too many requests", say("close.flood")),
    NoLogin: (Close.ABUSE, "no login", say("close.noLogin")),
    TooLarge: (Close.TOO_LARGE, "too large", say("close.tooLarge")),
}


class Onlooker(Protocol):
    """A client without a seat, which answers its few requests itself."""

    id: None

    def answer(self, request: Request) -> Awaitable[ServerMessage]: ...

    def leave(self) -> None: ...


async def serve_client(hub: Hub, connection: Connection, full: bool = False) -> None:
    """A server that is `full` lets in nobody but the admin."""
    read = RequestLimit(hub.settings.rate_limit).read
    client = None
    try:
        client = await _greet(hub, connection, read, full)
        connection.admit()
        await _converse(hub, connection, client, read)
    except Disconnected:
        pass
    except HangUp as ending:
        if ending.reply:
            connection.send(ending.reply)
        connection.close(ending.code, ending.reason)
    except (Flood, NoLogin, TooLarge) as offence:
        code, reason, sentence = _OFFENCES[type(offence)]
        log.warning("client_dropped", address=connection.address, player=client and client.id, reason=reason)
        connection.close(code, sentence)
    except (SeatTaken, Banned) as refusal:
        code = Close.BANNED if isinstance(refusal, Banned) else Close.OPENED_ELSEWHERE
        connection.close(code, REASONS[code])
    except OutcomeUnknown:
        connection.close(Close.TRY_LATER, say("close.unsure"))
    except Exception:
        log.exception("client_failed", player=client and client.id)
        connection.close(Close.SERVER_FAULT, SERVER_FAULT)
    finally:
        if isinstance(client, Player):
            hub.logins.leave(client)
        elif client:
            client.leave()


async def _greet(hub: Hub, connection: Connection, read: Reader, full: bool) -> Player | Onlooker:
    """Only a greeting renews the time, and there are only so many tries."""
    tries, deadline = 0, asyncio.get_running_loop().time() + HELLO_SECONDS
    while tries < MOST_GREETINGS:
        message = None
        try:
            message = await _receive_by(deadline, connection, read)
            if isinstance(message, Request):
                raise Refusal(Code.LOGIN_REQUIRED, say("protocol.helloFirst"))
            if full and not isinstance(message, AdminHello):
                raise HangUp(Close.TRY_LATER, FULL)
            tries += 1
            return await _let_in(hub, connection, cast(Greeting, message))
        except Refusal as refusal:
            connection.send(_error(hub, refusal, message))
            if message and not isinstance(message, Request):
                deadline = asyncio.get_running_loop().time() + HELLO_SECONDS
    raise NoLogin


async def _let_in(hub: Hub, connection: Connection, greeting: Greeting) -> Player | Onlooker:
    if greeting.protocol != VERSION:
        raise Refusal(Code.BAD_PROTOCOL, say("protocol.version", version=VERSION))
    if isinstance(greeting, EndLogin):
        await hub.logins.end(greeting.token)
        raise HangUp(Close.LOGGED_OUT, say("close.loggedOut"))
    if isinstance(greeting, OpenTablet):
        raise HangUp(Close.NORMAL, "", await hub.logins.pupils.names(greeting.key))
    if isinstance(greeting, Watch):
        return await hub.watch(connection, greeting)
    if isinstance(greeting, AdminHello):
        return await hub.console.open(connection, greeting)
    return await hub.logins.log_in(connection, greeting)


async def _receive_by(deadline: float, connection: Connection, read: Reader) -> ClientMessage:
    try:
        async with asyncio.timeout_at(deadline):
            return await connection.receive(read)
    except TimeoutError:
        raise NoLogin from None


async def _converse(hub: Hub, connection: Connection, client: Player | Onlooker, read: Reader) -> None:
    while True:
        request = reply = None  # or each idle player would hold on to them
        try:
            request = await connection.receive(read)
            began = perf_counter()
            if not isinstance(request, Request):
                raise NotNow(say("protocol.loggedIn"))
            reply = await (
                hub.routes.answer(request, client) if isinstance(client, Player) else client.answer(request)
            )
        except Refusal as refusal:
            reply = _error(hub, refusal, request)
        connection.send(reply)
        if isinstance(request, Move):
            hub.meter.replied(perf_counter() - began)


def _error(hub: Hub, refusal: Refusal, message: ClientMessage | None) -> Error:
    hub.meter.errors[refusal.code] += 1
    seq = getattr(message or refusal, "seq", None)
    suggestion, row = getattr(refusal, "suggestion", None), getattr(refusal, "row", None)
    sentence = view_of(refusal.message)
    return Error(refusal.code, refusal.message, seq, suggestion, row, sentence.key, sentence.values)
