"""Requests about a player's account and records."""

from dataclasses import replace

import structlog

from wordhall.hub.connection import HangUp
from wordhall.hub.names import clean_name, name_key
from wordhall.hub.player import Player
from wordhall.store import accounts, members
from wordhall.store.database import Transaction
from wordhall_protocol.accounts import (
    ChangePassword,
    DeleteMe,
    GetLobby,
    GetRecords,
    Lobby,
    LogOut,
    Records,
    Register,
)
from wordhall_protocol.errors import Close, Code, NotNow, Refusal
from wordhall_protocol.session import State

log = structlog.get_logger()

RECENT_GAMES = 20


async def register(request: Register, player: Player) -> State:
    seat = player.seat
    if seat.account:
        raise NotNow("You already have a password. Change it instead.")
    name = seat.name if request.name is None else clean_name(request.name)
    player.hub.throttles.passwords.require(player.connection.address, "Many passwords were set just now.")
    password_hash = await player.hub.passwords.hash(request.password)

    async def create(tx: Transaction) -> None:
        if not await accounts.create(tx, seat.player, name, name_key(name), password_hash):
            raise Refusal(
                Code.NAME_TAKEN, "An account has that name, or one that looks like it. Try another."
            )

    await player.commit_with(request.seq, create)
    seat.name, seat.account = name, True
    log.info("account_created", player=player.id, name=name)
    return replace(player.state(request.seq), player=player.view())


async def change_password(request: ChangePassword, player: Player) -> State:
    seat = player.seat
    if not seat.account:
        raise NotNow("You have no password yet. Add one first.")
    await _check_password(player, request.old_password)
    password_hash = await player.hub.passwords.hash(request.password)
    await player.commit_with(
        request.seq,
        lambda tx: accounts.set_password(tx, seat.player, password_hash, player.token_hash),
    )
    log.info("password_changed", player=player.id)
    return player.state(request.seq)


async def log_out(request: LogOut, player: Player) -> State:
    seat, place = player.seat, player.room

    async def end(tx: Transaction) -> None:
        await accounts.end_token(tx, player.token_hash)
        if place and not seat.account:
            await members.give_up(tx, place.feed.room, seat.player)

    await player.commit_with(request.seq, end)
    if place:
        player.hub.feeds.changed(place.feed.room, urgent=False)
    raise HangUp(Close.LOGGED_OUT, "You have logged out.", State(request.seq))


async def delete_me(request: DeleteMe, player: Player) -> State:
    if player.seat.account:
        await _check_password(player, request.password or "")
    await player.commit_with(
        request.seq, lambda tx: accounts.delete_player(tx, player.seat.player), alone=True
    )
    log.info("player_deleted", player=player.id)
    raise HangUp(Close.LOGGED_OUT, "Your data has been deleted.", State(request.seq))


async def get_records(request: GetRecords, player: Player) -> Records:
    seat = player.seat
    recent = await player.hub.store.read(lambda tx: accounts.recent_results(tx, seat.player, RECENT_GAMES))
    return Records(request.seq, {mode: record.view() for mode, record in seat.records.items()}, recent)


async def get_lobby(request: GetLobby, player: Player) -> Lobby:
    hub = player.hub
    return Lobby(request.seq, hub.online, await hub.lobby.leaders())


async def _check_password(player: Player, password: str) -> None:
    """Whoever finds an account left open on a shared computer must not be able to take or delete it."""
    hub, key = player.hub, name_key(player.seat.name)
    account = await hub.store.read(lambda tx: accounts.by_name(tx, key))
    if account is None or not await hub.passwords.verify(account, password, player.connection.address):
        raise Refusal(Code.BAD_LOGIN, "That is not your present password.")
