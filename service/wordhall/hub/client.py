"""The coroutine that serves one client from hello to goodbye: receive, decide, store, reply."""

from dataclasses import replace

import structlog

from wordhall.hub.connection import Connection, Disconnected, HangUp
from wordhall.hub.hub import OPENED_ELSEWHERE, Hub
from wordhall.hub.limits import Bucket, SlowDown
from wordhall.hub.login import log_in
from wordhall.hub.player import Player
from wordhall.hub.routes import handler_for
from wordhall.store.database import OutcomeUnknown
from wordhall.store.seats import SeatTaken
from wordhall_protocol.base import ClientMessage, Query, Request, ServerMessage
from wordhall_protocol.codec import decode_request, encode
from wordhall_protocol.errors import Close, Code, NotNow, Refusal, TooLarge
from wordhall_protocol.session import Error, Hello

log = structlog.get_logger()


async def serve_client(hub: Hub, connection: Connection) -> None:
    pace = Bucket(hub.settings.rate_limit, 2 * hub.settings.rate_limit)
    player = None
    try:
        player = await _greet(hub, connection, pace)
        while True:
            connection.send(encode(await _answer(player, await connection.receive(), pace)))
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
        connection.close(Close.TRY_LATER, "Reconnect to learn whether that move was saved.")
    except Exception:
        log.exception("client_failed", player=player and player.id)
        connection.close(Close.SERVER_FAULT, "The server made a mistake. Your saved moves are safe.")
    finally:
        if player:
            hub.leave(player)
            log.info("player_left", player=player.id)


async def _greet(hub: Hub, connection: Connection, pace: Bucket) -> Player:
    while True:
        message = None
        try:
            message = decode_request(await connection.receive())
            if not pace.take():
                raise SlowDown
            if not isinstance(message, Hello):
                raise Refusal(Code.LOGIN_REQUIRED, "Say hello first.")
            return await log_in(hub, connection, message)
        except Refusal as refusal:
            connection.send(encode(_error(refusal, message)))


async def _answer(player: Player, frame: bytes | str, pace: Bucket) -> ServerMessage:
    request = None
    try:
        request = decode_request(frame)
        if not pace.take():
            raise SlowDown
        if not isinstance(request, Request):
            raise NotNow("You are logged in already.")
        if request.seq <= player.seat.seq and not isinstance(request, Query):
            return replace(player.state(request.seq), stale=True)
        return await handler_for(request)(request, player)
    except Refusal as refusal:
        return _error(refusal, request)


def _error(refusal: Refusal, message: ClientMessage | None) -> Error:
    return Error(refusal.code, refusal.message, getattr(message or refusal, "seq", None))
