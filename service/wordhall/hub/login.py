"""From `hello` to `welcome`. Tokens are random and stored only as hashes."""

import hashlib
import secrets

import structlog

from wordhall.hub.connection import Connection
from wordhall.hub.hub import Hub
from wordhall.hub.names import clean_name, name_key
from wordhall.hub.player import Player
from wordhall.store import accounts, seats
from wordhall.store.database import Transaction
from wordhall.store.seats import Seat
from wordhall_protocol.base import VERSION
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.session import Hello, Welcome

log = structlog.get_logger()


async def log_in(hub: Hub, connection: Connection, hello: Hello) -> tuple[Player, str]:
    """Take a seat for this connection. Returns the player and their token."""
    if hello.protocol != VERSION:
        raise Refusal(
            Code.BAD_PROTOCOL, f"This server speaks protocol {VERSION}. Reload or upgrade your client."
        )
    token = secrets.token_urlsafe(24) if hello.token is None else hello.token
    token_hash = hashlib.sha256(token.encode()).digest()
    seat: Seat | None
    if hello.token is not None:
        by, seat = "token", await hub.store.write(lambda tx: seats.take_by_token(tx, token_hash))
        if seat is None:
            raise Refusal(Code.BAD_LOGIN, "That login has ended. Enter your name to start again.")
    elif hello.password is not None:
        by, seat = "password", await _by_password(hub, connection, hello, token_hash)
        if seat is None:
            log.info("login_failed", address=connection.address)
            raise Refusal(Code.BAD_LOGIN, "That name and password don't match an account.")
    else:
        name = clean_name(hello.name or "")
        by, seat = "name", await hub.store.write(lambda tx: seats.create_guest(tx, name, token_hash))
    player = Player(hub, connection, seat, token_hash)
    log.info("player_joined", player=player.id, name=seat.name, by=by, address=connection.address)
    return player, token


async def welcome(player: Player, token: str) -> Welcome:
    state = player.state()
    return Welcome(player.view(), token, player.seat.seq, player.hub.catalog.views, state.game, state.stats)


async def _by_password(hub: Hub, connection: Connection, hello: Hello, token_hash: bytes) -> Seat | None:
    key = name_key(clean_name(hello.name or ""))
    account = await hub.store.read(lambda tx: accounts.by_name(tx, key))
    if account is None or not await hub.passwords.verify(account, hello.password or "", connection.address):
        return None

    async def take(tx: Transaction) -> Seat | None:
        if await accounts.by_name(tx, key) != account:
            return None  # the password changed while it was being checked
        await seats.add_token(tx, account.player, token_hash)
        return await seats.take_by_token(tx, token_hash)

    return await hub.store.write(take)
