"""This node's copy of a room: kept fresh and moved on when that is due."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf
from random import Random

import structlog

from wordhall.games.events import Event
from wordhall.games.rooms import updates
from wordhall.games.rooms.room import Room, RoomMove
from wordhall.games.rooms.standings import Standings
from wordhall.games.rooms.views import Views, is_small
from wordhall.hub.rooms.audience import Audience, PushQueue
from wordhall.store import rooms
from wordhall.store.database import OutcomeUnknown, Transaction, Unavailable
from wordhall.store.store import Store
from wordhall_protocol.rooms import Reaction

log = structlog.get_logger()

PUSH_SECONDS = 0.3  # standings go out at most this often; a new version of the room goes at once
RELOAD_SECONDS = 2.0  # notices can be lost, and patience with the absent runs out without one
UNSHARED_RELOAD_SECONDS = 10.0  # with no other node, no notice is lost


class LiveRoom:
    """One task for a room. However many things happen during one of its turns, the next covers them all."""

    def __init__(
        self, store: Store, random: Random, queue: PushQueue, room_id: int, forget: Callable[[int], object]
    ) -> None:
        self.id, self._queue = room_id, queue
        self.room: Room  # set before anyone is given this, unless it is gone
        self.gone = False
        self.changes = 0  # rises with each change of the copy
        self.audience = Audience(room_id)
        self.now = store.now
        self._store, self._random, self._loop = store, random, asyncio.get_running_loop()
        self._version = self._pushed_version = 0
        self._standings: Standings | None = None
        self._moves_since_load: list[RoomMove] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._wake = asyncio.Event()
        self._turn_at = self._reload_at = self._push_at = -inf
        self.task = asyncio.create_task(self._follow(forget))

    def views(self) -> Views:
        self._standings = self._standings or Standings(self.room)
        return Views(self.room, self._standings, self.now())

    async def reloaded(self) -> None:
        """Returns when the copy shows all that was committed before this call; or raises `Unavailable`."""
        self.reload_soon(urgent=True)
        await self._next_turn()

    def reload_soon(self, *, urgent: bool) -> None:
        self._reload_at = min(self._reload_at, -inf if urgent else self._push_at)
        self._turn_by(self._reload_at)

    async def take_move(self, move: RoomMove) -> None:
        """One that this node has committed."""
        self._moves_since_load.append(move)
        self._apply(move)
        self._turn_by(-inf if move.step.game else self._push_at)
        self._store.database.notify(f"{'room' if move.step.game else 'scores'} {self.id}")
        if move.may_end_round:
            await self._settle()

    async def take_change(self, room: Room, events: tuple[Event, ...]) -> None:
        """A new version that this node has committed."""
        self._publish(room, events)
        self._turn_by(-inf)
        await self._settle()

    def show_reaction(self, player: int, emoji: str) -> None:
        if self._version and (member := self.room.member(player)):
            self.audience.show(Reaction(str(player), emoji, member.name), len(self.room.players))

    async def _settle(self) -> None:
        """Wait for what a request sets off, so that the reply to a round's last move shows the reveal."""
        if self._is_due():
            with suppress(Unavailable):  # the request itself is stored, and the copy shows it
                await self._next_turn()

    def _next_turn(self) -> asyncio.Future[None]:
        self._waiters.append(self._loop.create_future())
        self._turn_by(-inf)
        if self.task.done():  # its last watcher has gone meanwhile
            self._waiters[-1].set_exception(Unavailable("the room is no longer followed"))
        return self._waiters[-1]

    def _turn_by(self, moment: float) -> None:
        if moment < self._turn_at:
            self._turn_at = moment
            self._wake.set()

    async def _follow(self, forget: Callable[[int], object]) -> None:
        try:
            while self._waiters or self.audience.watchers:
                waiters, self._waiters = self._waiters, []
                self._turn_at = self._loop.time() + RELOAD_SECONDS
                fresh = await self._refresh()
                for waiter in waiters:
                    if fresh and not waiter.done():
                        waiter.set_result(None)
                    elif not waiter.done():
                        waiter.set_exception(Unavailable("the room could not be loaded"))
                await asyncio.sleep(0)  # replies go first, which spares their senders a push
                await self._push()
                await self._rest()
        finally:
            forget(self.id)

    async def _refresh(self) -> bool:
        try:
            if self._reload_at <= self._loop.time():
                await self._reload()
            if self._is_due():
                await self._move_on()
            if not self.gone and self.room.host_is_away:  # the others come to lead as time passes
                self.changes += 1
            self._turn_by(self._reload_at)
            left = None if self.gone else self.room.seconds_left(self.now())
        except Unavailable:
            return False
        except Exception:
            log.exception("room_failed", room=self.id)
            return False
        if left is not None and self.room.state.clock_runs:
            self._turn_by(self._loop.time() + (left or PUSH_SECONDS))
        return True

    async def _reload(self) -> None:
        gap = RELOAD_SECONDS if self._store.database.shared else UNSHARED_RELOAD_SECONDS
        self._reload_at, self._moves_since_load = self._loop.time() + gap, []
        room = await self._store.read(lambda tx: rooms.load(tx, self.id))
        self.gone = room is None
        if room and room.version >= self._version:
            self._adopt(room)
            for move in self._moves_since_load:  # it may have been read before these were committed
                self._apply(move)

    def _is_due(self) -> bool:
        return not self.gone and self.room.due(self.now(), self._random) is not None

    async def _move_on(self) -> None:
        """Any node may try. The rules are asked again under the room's lock, so it happens once."""

        async def tick(tx: Transaction) -> tuple[Room, tuple[Event, ...]] | None:
            await tx.lock("rooms", [self.id], changing=[self.id])
            room = await rooms.load(tx, self.id)
            update = room and updates.tick(room, tx.now, self._random)
            return (await rooms.save(tx, update), update.events) if update else None

        with suppress(Unavailable, OutcomeUnknown):
            if outcome := await self._store.write_alone(tick):
                self._publish(*outcome)
                return
        await self._reload()

    def _publish(self, room: Room, events: tuple[Event, ...]) -> None:
        if room.version > self._version:
            self._adopt(room)
        self._store.database.notify(f"room {self.id}")
        for event in events:
            log.info(event.name, room=self.id, **event.fields)

    def _adopt(self, room: Room) -> None:
        self.room, self._version, self._standings = room, room.version, None
        self.changes += 1

    def _apply(self, move: RoomMove) -> None:
        before, who = self.room, move.mover.id
        if move.room.version != self._version:  # any later version has it already
            return
        if move.step.game:
            self._adopt(before.after(move))
            return
        self.room = before.after(move)
        self.changes += 1
        if self._standings and who in before.players:
            self._standings.move(before.players[who], self.room.players[who])

    async def _push(self) -> None:
        version, now = -1 if self.gone else self._version, self._loop.time()
        urgent = version != self._pushed_version
        if not urgent and now < self._push_at:
            self._turn_by(self._push_at)
            return
        gap = PUSH_SECONDS if self.gone or is_small(self.room) else 2 * PUSH_SECONDS
        place = self._push_at if urgent else self._queue.next_place(now)  # a room never holds two
        self._pushed_version, self._push_at = version, max(now + gap, place)
        if await self.audience.push(self.views, now, urgent=urgent):
            self._turn_by(self._push_at)

    async def _rest(self) -> None:
        while (seconds := self._turn_at - self._loop.time()) > 0:
            self._wake.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(max(seconds, 0.001)):
                    await self._wake.wait()


class LiveRooms:
    """The rooms that someone on this node is in."""

    def __init__(self, store: Store, random: Random) -> None:
        self.store, self._random, self._queue = store, random, PushQueue()
        self._rooms: dict[int, LiveRoom] = {}

    def __len__(self) -> int:
        return sum(1 for each in self._rooms.values() if each.audience.watchers)

    async def reloaded(self, room: int) -> LiveRoom:
        if room not in self._rooms:
            self._rooms[room] = LiveRoom(self.store, self._random, self._queue, room, self._rooms.pop)
        live = self._rooms[room]
        await live.reloaded()
        return live

    def changed(self, room: int, *, urgent: bool = False) -> None:
        """After a commit that no copy was handed. Other nodes hear of it too."""
        self.reload_soon(room, urgent=urgent)
        self.store.database.notify(f"{'room' if urgent else 'scores'} {room}")

    def react(self, room: int, player: int, emoji: str) -> None:
        self.show_reaction(room, player, emoji)
        self.store.database.notify(f"reaction {room} {player} {emoji}")

    def show_reaction(self, room: int, player: int, emoji: str) -> None:
        if live := self._rooms.get(room):
            live.show_reaction(player, emoji)

    def reload_soon(self, room: int | None, *, urgent: bool) -> None:
        """None stands for every room."""
        for live in self._rooms.values() if room is None else filter(None, [self._rooms.get(room)]):
            live.reload_soon(urgent=urgent)

    async def close(self) -> None:
        tasks = [each.task for each in self._rooms.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
