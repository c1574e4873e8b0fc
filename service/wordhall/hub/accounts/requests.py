"""Requests about a player's account and records, and the lobby's figures."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from time import monotonic

import structlog

from wordhall.games.outcomes import rank_among
from wordhall.hub.accounts.passwords import Passwords
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.rooms.joining import leave_room
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.session.connection import HangUp
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import accounts, classes, deletion
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall.words.names import clean_name, name_key
from wordhall.words.rude_words import is_rude_name
from wordhall_protocol.accounts import (
    ChangePassword,
    DeleteMe,
    GetLobby,
    GetRecords,
    Leader,
    Lobby,
    LogOut,
    Records,
    Register,
)
from wordhall_protocol.errors import Close, Code, NotNow, Refusal
from wordhall_protocol.session import State

log = structlog.get_logger()

RECENT_GAMES = 20
LEADERS = 10
TOP_TEN_FRESH_SECONDS = 1.0


@dataclass
class AccountRequests:
    store: Store
    passwords: Passwords
    live_rooms: LiveRooms
    deletion: Deletion

    async def register(self, request: Register, player: Player) -> State:
        seat = player.seat
        if seat.account or seat.pupil:
            raise NotNow(say("classError.askTeacher" if seat.pupil else "loginError.hasPassword"))
        name = seat.name if request.name is None else clean_name(request.name)
        password_hash = await self.passwords.hash(request.password, player.connection)

        async def create(tx: Transaction) -> None:
            if not await accounts.create(tx, seat.player, name, name_key(name), password_hash):
                raise Refusal(Code.NAME_TAKEN, say("loginError.nameTaken"))

        await player.commit_with(request.seq, create)
        seat.name, seat.account = name, True
        log.info("account_created", player=player.id, name=name)
        return replace(player.state(request.seq), player=player.view())

    async def change_password(self, request: ChangePassword, player: Player) -> State:
        seat = player.seat
        if not seat.account:
            raise NotNow(say("loginError.noPassword"))
        await self._check_password(player, request.old_password)
        password_hash = await self.passwords.hash(request.password, player.connection)
        await player.commit_with(
            request.seq, lambda tx: accounts.set_password(tx, seat.player, password_hash, player.token_hash)
        )
        log.info("password_changed", player=player.id)
        return player.state(request.seq)

    async def log_out(self, request: LogOut, player: Player) -> State:
        seat = player.seat
        room = None if seat.account or seat.pupil else seat.room  # a guest can't come back to it

        async def end(tx: Transaction) -> None:
            await accounts.end_token(tx, player.token_hash)
            if room:
                await leave_room(tx, room, seat.player)

        await player.commit_with(request.seq, end, room=room)
        if room:
            self.live_rooms.changed(room)
        raise HangUp(Close.LOGGED_OUT, say("close.loggedOut"), State(request.seq))

    async def delete_me(self, request: DeleteMe, player: Player) -> State:
        seat = player.seat
        if seat.pupil:
            raise NotNow(say("classError.askTeacher"))
        if seat.account:
            await self._check_password(player, request.password or "")

        async def pupils(tx: Transaction) -> list[int]:
            taught = await classes.taught_by(tx, seat.player)
            return [pupil.id for each in taught for pupil in await classes.roster(tx, each)]

        async def mark(tx: Transaction) -> dict[int, list[tuple[int, int]]]:
            """A class goes with its last teacher."""
            taught = await classes.taught_by(tx, seat.player)
            await deletion.mark_player(tx, seat.player)
            return {
                each: await deletion.mark_class(tx, each)
                for each in taught
                if not await classes.teachers(tx, each)
            }

        orphaned = await player.commit_with(request.seq, mark, others=await self.store.read(pupils))
        if player.place:
            player.place.end()
        log.info("player_deleted", player=player.id)
        for class_id, unseated in orphaned.items():
            await self.deletion.finish_class(class_id, unseated)
        await self.deletion.finish("player", seat.player)
        raise HangUp(Close.LOGGED_OUT, say("close.deleted"), State(request.seq))

    async def records(self, request: GetRecords, player: Player) -> Records:
        seat = player.seat
        recent = await self.store.read(lambda tx: accounts.recent_results(tx, seat.player, RECENT_GAMES))
        return Records(request.seq, {mode: record.view() for mode, record in seat.records.items()}, recent)

    async def _check_password(self, player: Player, password: str) -> None:
        """Whoever finds an account left open on a shared computer must not be able to take or delete it."""
        account = await self.store.read(lambda tx: accounts.by_name(tx, name_key(player.seat.name)))
        if account is None or not await self.passwords.verify(account, password, player.connection):
            raise Refusal(Code.BAD_LOGIN, say("loginError.wrongPassword"))


class LobbyFigures:
    """The top ten is read at most once a second, however many lobbies ask."""

    def __init__(self, store: Store, count_online: Callable[[], int], *, top_ten: bool) -> None:
        self._store, self._count_online = store, count_online
        self._leaders: tuple[Leader, ...] | None = () if top_ten else None
        self._stale_at = 0.0

    async def answer(self, request: GetLobby, player: Player) -> Lobby:
        if self._leaders is not None and monotonic() >= self._stale_at:
            self._stale_at = monotonic() + TOP_TEN_FRESH_SECONDS
            best = await self._store.read(lambda tx: accounts.most_quests_won(tx, 5 * LEADERS))
            rows = [(name, won) for name, won in best if not is_rude_name(name)][:LEADERS]
            wins = [-won for _, won in rows]
            self._leaders = tuple(Leader(name, won, rank_among(wins, -won)) for name, won in rows)
        return Lobby(request.seq, self._count_online(), self._leaders)
