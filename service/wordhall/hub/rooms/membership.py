"""One connection's place in a room, and the two ways in which it changes that room."""

from collections.abc import Awaitable, Callable
from functools import partial
from random import Random
from typing import cast

from wordhall.games.events import Event
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.updates import Update
from wordhall.games.rooms.views import Views, is_small, parting_notice
from wordhall.hub.rooms.live import LiveRoom, LiveRooms
from wordhall.hub.session.connection import HangUp
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import rooms, sittings, snapshots
from wordhall.store.database import Transaction, Unavailable
from wordhall.store.store import Stale
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.errors import Close, Code, NotNow, Refusal
from wordhall_protocol.rooms import RoomChanged, RoomView
from wordhall_protocol.session import State

MOST_TRIES = 10
HOSTS_GAP, PLAYERS_GAP = 1.0, 1.5  # seconds, in a room that is not small
PUSHES_A_SECOND = 500  # in one room, at most


class UnknownRoom(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.UNKNOWN_ROOM, say("roomError.unknownCode"))


class Membership:
    """It remembers what its client was last sent, so that only changes are pushed."""

    __slots__ = (
        "_changes", "_own", "_player", "_sent_game", "_sent_room", "_told_at", "code", "connection", "live",
        "viewer",
    )  # fmt: skip

    def __init__(self, live: LiveRoom, player: Player, own: tuple[int, object]) -> None:
        self.live, self.code, self.connection = live, live.room.code, player.connection
        self.viewer: str | None = player.id
        self._player = player
        self._own = own  # the latest round that they moved in, and their own state there
        self._sent_game: GameView | None = None
        self._sent_room: RoomView | None = None
        self._changes = -1  # of the room's copy, when it was last compared
        self._told_at: float | None = None  # none after a reply, until the next round of pushes

    def end(self) -> None:
        self.live.audience.watchers.discard(self)
        self._player.place = None

    def state(self, seq: int | None) -> State:
        self._sent_game, self._sent_room = self._views(self.live.views())
        self._changes, self._told_at = self.live.changes, None
        return State(seq, self._sent_game, room=self._sent_room)

    def catch_up(self, views: Callable[[], Views], now: float, *, urgent: bool) -> bool:
        live = self.live
        self._told_at = self._told_at or now
        if not urgent and (self._changes == live.changes or now < self._told_at + self._push_gap()):
            return self._changes != live.changes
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
        elif room != self._sent_room:
            self.connection.send(RoomChanged(room))
        self._sent_room, self._changes, self._told_at = room, live.changes, now
        return False

    async def play(self, move: Move, random: Random) -> State:
        """It is decided on this node's copy, and again only if the room turns out to have moved on."""
        live, player, began = self.live, self._player, self.live.room.state
        for _ in range(MOST_TRIES):
            if (live.room.state.round_id, live.room.state.phase) != (began.round_id, began.phase):
                raise NotNow(say("move.tooLate"))
            made = live.room.play(player.seat.player, self._own_state(), move, live.now(), random)
            try:
                await player.commit(move.seq, None, made, made.as_try() if player.seat.pupil else None)
            except Stale:
                await live.reloaded()
                continue
            if made.step.own is not None:
                self._own = began.round_id, made.step.own
            player.log(made.step.events, room=live.id, round=began.round)
            await live.take_move(made)
            return player.state(move.seq)
        raise NotNow(say("move.movedOn"))

    async def change(
        self,
        seq: int,
        decide: Callable[[Room, float], Update],
        then: Callable[[Transaction, Room], Awaitable[None]] | None = None,
    ) -> State:
        """Whatever is no move is decided on the stored room, under its lock."""

        async def work(tx: Transaction) -> tuple[Room, tuple[Event, ...]]:
            room = await rooms.load(tx, self.live.id)
            if room is None:
                raise UnknownRoom
            update = decide(room, tx.now)
            if then:
                await then(tx, update.room)
            return await rooms.save(tx, update), update.events

        await self.live.take_change(
            *await self._player.commit_with(seq, work, room=self.live.id, changes_room=True)
        )
        return self._player.state(seq)

    def _own_state(self) -> object:
        round_id, own = self._own
        return own if round_id == self.live.room.state.round_id and self.live.room.sitting else None

    def _views(self, views: Views) -> tuple[GameView | None, RoomView]:
        who = self._player.seat.player
        return views.game(who, self._own_state()), views.room(who, self._player.roster_page)

    def _push_gap(self) -> float:
        """Between pushes of others' doings. A reply counts as one, so those who are busy need few."""
        room = self.live.room
        who = self._player.seat.player
        if is_small(room) or who in room.state.round_setters:
            return 0
        return HOSTS_GAP if who == room.host else max(len(room.players) / PUSHES_A_SECOND, PLAYERS_GAP)


def place_of(player: Player) -> Membership:
    if player.place is None:
        raise NotNow(say("roomError.notInRoom"))
    return cast(Membership, player.place)


async def follow(live_rooms: LiveRooms, player: Player, room_id: int) -> None:
    """Begin to show a room that the store already has the player in."""
    seat = player.seat
    seat.room = None  # until there is a place too, since a room without one is taken for lost
    live_rooms.changed(room_id)
    try:
        own = await live_rooms.store.read(partial(_stored_own_state, room_id=room_id, player=seat.player))
        live = await live_rooms.reloaded(room_id)
    except Unavailable:
        raise HangUp(Close.TRY_LATER, say("close.roomUnseen")) from None
    seat.room = room_id
    member = None if live.gone else live.room.member(seat.player)
    if member and member.status == "in":
        player.place = membership = Membership(live, player, own)
        live.audience.watchers.add(membership)


async def _stored_own_state(tx: Transaction, room_id: int, player: int) -> tuple[int, object]:
    room = await rooms.load_without_members(tx, room_id)
    own = room and await sittings.own_state(tx, room.sitting, player, room.state.round_id)
    return (room.state.round_id, snapshots.load(own, room.game.OWN)) if room and own else (0, None)
