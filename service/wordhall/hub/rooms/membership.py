"""One connection's place in a room, and the two ways in which it changes that room."""

from collections.abc import Callable
from random import Random
from typing import cast

import structlog

from wordhall.games.board import Board
from wordhall.games.events import Event
from wordhall.games.rooms import updates
from wordhall.games.rooms.game import Step
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.updates import Update
from wordhall.games.rooms.views import Views, is_small, parting_notice
from wordhall.hub.rooms.live import LiveRoom, LiveRooms
from wordhall.hub.session.connection import HangUp
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import rooms
from wordhall.store.database import Transaction, Unavailable
from wordhall.store.store import StaleRoom
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.errors import Close, Code, NotNow, Refusal
from wordhall_protocol.rooms import RoomChanged, RoomView
from wordhall_protocol.session import State

log = structlog.get_logger()

TRIES_IN_BULK = 3
HOSTS_GAP, PLAYERS_GAP = 1.0, 1.5  # seconds, in a room that is not small
PUSHES_A_SECOND = 500  # in one room, at most


class UnknownRoom(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.UNKNOWN_ROOM, say("roomError.unknownCode"))


class Membership:
    """It remembers what its client was last sent, so that only changes are pushed."""

    __slots__ = (
        "_board", "_edition", "_player", "_sent_game", "_sent_room", "_told_at", "code", "connection", "live",
        "viewer",
    )  # fmt: skip

    def __init__(self, live: LiveRoom, player: Player, last_played: Board | None) -> None:
        self.live, self.code, self.connection = live, live.room.code, player.connection
        self.viewer: str | None = player.id
        self._player, self._board = player, last_played
        self._sent_game: GameView | None = None
        self._sent_room: RoomView | None = None
        self._edition = -1  # of the room's copy, when it was last compared
        self._told_at: float | None = None  # none after a reply, until the next round of pushes

    def end(self) -> None:
        self.live.watchers.discard(self)
        self._player.place = None

    def state(self, seq: int | None) -> State:
        self._sent_game, self._sent_room = self._views(self.live.views())
        self._edition, self._told_at = self.live.edition, None
        return State(seq, self._sent_game, room=self._sent_room)

    def catch_up(self, views: Callable[[], Views], now: float, *, urgent: bool) -> bool:
        live = self.live
        self._told_at = self._told_at or now
        if not urgent and (self._edition == live.edition or now < self._told_at + self._push_gap()):
            return self._edition != live.edition
        member = None if live.gone else live.room.member(self._player.seat.player)
        if member is None or member.status != "in":
            self.end()
            if (live.gone or member) and (notice := parting_notice(member)):
                self.connection.send(State(notice=notice, notice_key=notice.key))
            return False
        game, room = self._views(views())
        if game != self._sent_game:
            self._sent_game = game
            self.connection.send(State(game=game, room=room))
            if self._sent_room is None or _stage(room) != _stage(self._sent_room):
                self._edition = -1
                return True  # a client that follows only `room` pushes gets its own after the rush
        elif room != self._sent_room:
            self.connection.send(RoomChanged(room))
        self._sent_room, self._edition, self._told_at = room, live.edition, now
        return False

    async def play(self, move: Move, random: Random) -> State:
        """A step that is the mover's own is decided on this node's copy, and commits in bulk with others."""
        live, player, who = self.live, self._player, self._player.seat.player
        began = live.room.state
        step: Step

        def decide(room: Room, now: float) -> Step:
            nonlocal step
            if (room.state.round_id, room.state.phase) != (began.round_id, began.phase):
                raise NotNow(say("move.tooLate"))
            step = room.play(who, self._board, move, now, random)
            return step

        def note_step() -> None:
            self._board = step.board or self._board
            for event in step.events:
                log.bind().info(event.name, player=player.id, room=live.id, round=began.round, **event.fields)

        for _ in range(TRIES_IN_BULK):
            own = updates.own_move(live.room, who, decide(live.room, live.now()))
            if own is None:
                break
            try:
                await player.commit(move.seq, None, own)
            except StaleRoom:
                await live.reloaded()
                continue
            note_step()
            await live.take_move(own)
            return player.state(move.seq)
        outcome = await self._commit_change(
            move.seq, lambda room, now: updates.take_step(room, decide(room, now), now, random, who)
        )
        note_step()
        await live.take_change(*outcome)
        return player.state(move.seq)

    async def change(self, seq: int, decide: Callable[[Room, float], Update]) -> State:
        await self.live.take_change(*await self._commit_change(seq, decide))
        return self._player.state(seq)

    async def _commit_change(
        self, seq: int, decide: Callable[[Room, float], Update]
    ) -> tuple[Room, tuple[Event, ...]]:
        """What others share is decided on the stored room, under its lock."""

        async def work(tx: Transaction) -> tuple[Room, tuple[Event, ...]]:
            room = await rooms.load(tx, self.live.id)
            if room is None:
                raise UnknownRoom
            update = decide(room, tx.now)
            return await rooms.save(tx, update), update.events

        return await self._player.commit_alone(seq, work, room=self.live.id)

    def _views(self, views: Views) -> tuple[GameView | None, RoomView]:
        who = self._player.seat.player
        return views.game(who, self._board), views.room(who, self._player.roster_page)

    def _push_gap(self) -> float:
        """Between pushes of others' doings. A reply counts as one, so those who are busy need few."""
        room = self.live.room
        who = self._player.seat.player
        if is_small(room) or who in room.state.round_setters:
            return 0
        return HOSTS_GAP if who == room.host else max(len(room.players) / PUSHES_A_SECOND, PLAYERS_GAP)


def _stage(room: RoomView) -> tuple[int, int, str]:
    return room.race, room.round, room.phase


def membership_of(player: Player) -> Membership | None:
    return cast("Membership | None", player.place)


async def follow(live_rooms: LiveRooms, player: Player, room: int, last_played: Board | None) -> None:
    """Begin to show a room that the store already has the player in."""
    player.seat.room = None  # until there is a place too, since a room without one is taken for lost
    live_rooms.changed(room)
    try:
        live = await live_rooms.reloaded(room)
    except Unavailable:
        raise HangUp(Close.TRY_LATER, say("close.roomUnseen")) from None
    player.seat.room = room
    member = None if live.gone else live.room.member(player.seat.player)
    if member and member.status == "in":
        player.place = membership = Membership(live, player, last_played)
        live.watchers.add(membership)
