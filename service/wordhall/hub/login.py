"""From `hello` to `welcome`. Tokens are random and stored only as hashes."""

import hashlib
import secrets
from functools import partial

import structlog

from wordhall.games.board import Board
from wordhall.hub.connection import Connection
from wordhall.hub.hub import Hub
from wordhall.hub.names import clean_name, name_key
from wordhall.hub.player import Player
from wordhall.store import accounts, lists, members, race_boards, seats
from wordhall.store.database import Transaction, Work
from wordhall.store.seats import Seat
from wordhall_protocol.base import VERSION
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.session import Hello, ListView, Welcome

log = structlog.get_logger()


async def log_in(hub: Hub, connection: Connection, hello: Hello) -> Player:
    """Take a seat for this connection, and welcome its player."""
    check_protocol(hello.protocol)
    token = secrets.token_urlsafe(24) if hello.token is None else hello.token
    token_hash = hashlib.sha256(token.encode()).digest()
    take: Work[Seat]
    if hello.token is not None:
        by, take = "token", partial(_take_by_token, token_hash=token_hash)
    elif hello.password is not None:
        hub.throttles.passwords.require(connection.address, "Many logins came from your network just now.")
        by, take = "password", await _check_password(hub, connection, hello, token_hash)
    else:
        hub.throttles.guests.require(connection.address, "Many new players came from your network just now.")
        by, take = (
            "name",
            partial(seats.create_guest, name=clean_name(hello.name or ""), token_hash=token_hash),
        )

    seat, own_lists, room, board = await hub.store.write(partial(_arrive, take=take, node=hub.presence.node))
    player = Player(hub, connection, seat, token_hash)
    if room is not None:
        await player.enter_room(room, board)
    hub.enter(player)
    log.info("player_joined", player=player.id, name=seat.name, by=by, address=connection.address)
    state, offered = player.state(), hub.shelf.catalog.views + own_lists
    connection.send(
        Welcome(
            player.view(), token, seat.seq, offered, state.game, state.stats, state.room, hub.settings.build
        )
    )
    return player


def check_protocol(version: int) -> None:
    if version != VERSION:
        raise Refusal(
            Code.BAD_PROTOCOL, f"This server speaks protocol {VERSION}. Reload or upgrade your client."
        )


async def _arrive(
    tx: Transaction, take: Work[Seat], node: str
) -> tuple[Seat, tuple[ListView, ...], int | None, Board | None]:
    """The seat, the player's own lists, and the room that they are in with their last board there."""
    seat = await take(tx)
    if seat.seq == 0:  # whoever has made no request has none of those
        return seat, (), None, None
    room = await members.arrive(tx, seat.player, node)
    board = None if room is None else await race_boards.latest(tx, room, seat.player)
    return seat, await lists.owned_by(tx, seat.player), room, board


async def _take_by_token(tx: Transaction, token_hash: bytes) -> Seat:
    seat = await seats.take_by_token(tx, token_hash)
    if seat is None:
        raise Refusal(Code.BAD_LOGIN, "That login has ended. Enter your name to start again.")
    return seat


async def _check_password(hub: Hub, connection: Connection, hello: Hello, token_hash: bytes) -> Work[Seat]:
    """Returns the work that takes the account's seat under the new token."""
    mismatch = partial(Refusal, Code.BAD_LOGIN, "That name and password don't match an account.")
    key = name_key(clean_name(hello.name or ""))
    account = await hub.store.read(lambda tx: accounts.by_name(tx, key))
    if account is None or not await hub.passwords.verify(account, hello.password or "", connection.address):
        log.info("login_failed", address=connection.address)
        raise mismatch()

    async def take(tx: Transaction) -> Seat:
        if await accounts.by_name(tx, key) != account:  # the password changed while it was being checked
            raise mismatch()
        await seats.add_token(tx, account.player, token_hash)
        return await _take_by_token(tx, token_hash)

    return take
