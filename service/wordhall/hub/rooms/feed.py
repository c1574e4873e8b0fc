"""Keeping this node's connections up to date with a room, and moving the room on when it is due."""

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Protocol

import structlog

from wordhall.hub import story
from wordhall.hub.rooms.picture import Picture
from wordhall.store import rooms
from wordhall.store.database import OutcomeUnknown, Transaction, Unavailable
from wordhall.store.store import Store
from wordhall_protocol.rooms import Next

log = structlog.get_logger()

PUSH_SECONDS = 0.3  # standings go out at most this often; a change of phase goes at once
RELOAD_SECONDS = 2.0  # notices can be lost, and presence runs out without one
PUSHES_AT_ONCE = 100


class Watcher(Protocol):
    def catch_up(self, picture: Picture | None) -> bool:
        """Push what has changed; None means that the room is gone. True if there is more to push later."""


class Feeds:
    """The rooms that someone on this node is in."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._feeds: dict[int, Feed] = {}

    def __len__(self) -> int:
        return sum(1 for feed in self._feeds.values() if feed.watchers)

    async def refreshed(self, room: int) -> "Feed":
        """The room's feed, once its picture shows all that was committed before this call."""
        if room not in self._feeds:
            self._feeds[room] = Feed(self._store, room, self._feeds)
        feed = self._feeds[room]
        await feed.reloaded()
        return feed

    def changed(self, room: int, *, urgent: bool) -> None:
        """After a commit: other nodes hear of it too."""
        self.poke(room, urgent=urgent)
        self._store.database.notify(f"{'room' if urgent else 'scores'} {room}")

    def poke(self, room: int | None, *, urgent: bool) -> None:
        """Reload a room; None for every room."""
        for feed in self._feeds.values() if room is None else filter(None, [self._feeds.get(room)]):
            feed.poke(urgent=urgent)

    async def close(self) -> None:
        tasks = [feed.task for feed in self._feeds.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class Feed:
    """One task for a room. However many things happen during one reload, the next covers them all."""

    def __init__(self, store: Store, room: int, registry: dict[int, "Feed"]) -> None:
        self.room = room
        self.watchers: set[Watcher] = set()
        self.picture: Picture  # set before anyone is given the feed, unless the room is gone
        self.gone = False
        self._store = store
        self._waiters: list[asyncio.Future[None]] = []
        self._wake = asyncio.Event()
        self._reload_at = self._pushed_at = 0.0
        self._pushed_version = 0
        self.task = asyncio.create_task(self._follow(registry))

    def reloaded(self) -> asyncio.Future[None]:
        self._waiters.append(asyncio.get_running_loop().create_future())
        self.poke(urgent=True)
        return self._waiters[-1]

    def poke(self, *, urgent: bool) -> None:
        self._reload_by(0 if urgent else self._pushed_at + PUSH_SECONDS)

    def _reload_by(self, moment: float) -> None:
        if moment < self._reload_at:
            self._reload_at = moment
            self._wake.set()

    async def _follow(self, registry: dict[int, "Feed"]) -> None:
        try:
            while self._waiters or self.watchers:
                waiters, self._waiters = self._waiters, []
                self._reload_at = monotonic() + RELOAD_SECONDS
                loaded = await self._reload()
                for waiter in waiters:
                    if loaded and not waiter.done():
                        waiter.set_result(None)
                    elif not waiter.done():  # its request is stored, but can't be shown
                        waiter.set_exception(OutcomeUnknown())
                await asyncio.sleep(0)  # replies go first, which spares their senders a push
                if loaded:
                    await self._push()
                await self._rest()
        finally:
            del registry[self.room]

    async def _reload(self) -> bool:
        try:
            picture = await self._store.read(self._load)
            if picture and picture.is_due:
                picture = await self._move_on() or await self._store.read(self._load)
        except Unavailable:
            return False
        except Exception:
            log.exception("room_failed", room=self.room)
            return False
        self.gone = picture is None
        if picture:
            self.picture = picture
            left = picture.race.seconds_left(picture.now)
            if left is not None and picture.race.paused_at is None:
                self._reload_by(monotonic() + (left or PUSH_SECONDS))
        return True

    async def _load(self, tx: Transaction) -> Picture | None:
        room = await rooms.by_id(tx, self.room)
        return await Picture.of(tx, room) if room else None

    async def _move_on(self) -> Picture | None:
        """Any node may try. The check is made again under the room's lock, so it happens once."""
        with suppress(_NotDue, Unavailable, OutcomeUnknown):
            picture = await self._store.write_alone(partial(_advance, room_id=self.room))
            self._store.database.notify(f"room {self.room}")
            story.race_moved(picture.room)
            return picture
        return None

    async def _push(self) -> None:
        picture = None if self.gone else self.picture
        version = picture.room.version if picture else -1
        if version == self._pushed_version and monotonic() < self._pushed_at + PUSH_SECONDS:
            self.poke(urgent=False)
            return
        self._pushed_version, self._pushed_at = version, monotonic()
        for count, watcher in enumerate(list(self.watchers), start=1):
            if watcher in self.watchers and watcher.catch_up(picture):
                self.poke(urgent=False)
            if count % PUSHES_AT_ONCE == 0:
                await asyncio.sleep(0)

    async def _rest(self) -> None:
        while (seconds := self._reload_at - monotonic()) > 0:
            self._wake.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(max(seconds, 0.001)):
                    await self._wake.wait()


class _NotDue(Exception):
    """Raised inside the transaction, so that it takes back the lock's rise in version."""


async def _advance(tx: Transaction, room_id: int) -> Picture:
    room = await rooms.lock(tx, room_id)
    if room is None or not (await Picture.of(tx, room)).is_due:
        raise _NotDue
    race = room.race.next(Next(), tx.now)
    await rooms.save(tx, room, race)
    return await Picture.of(tx, room._replace(race=race))
