"""Erasing rooms, challenges and players, in small steps so that moves are committed in between."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import structlog

from wordhall.hub.session.online import Online
from wordhall.store import deletion, media, rooms
from wordhall.store.database import OutcomeUnknown, Unavailable, Work
from wordhall.store.store import Store
from wordhall_protocol.errors import Close

log = structlog.get_logger()

DAY = 86_400
KEPT_DAYS = 400  # whatever holds a result outlasts a school year and its holidays
UNPLAYED_GUEST_DAYS = 90
UNPLAYED_ROOM_DAYS = 30
SWEEP_SECONDS = 3600
MEDIA_AT_ONCE = 10


class Deletion:
    """A request marks what is to go, and that is final. What can't be erased at once, the sweep finishes."""

    def __init__(self, store: Store, online: Online, room_changed: Callable[[int], None]) -> None:
        self._store, self._online, self._room_changed = store, online, room_changed

    async def finish(self, kind: str, id: int) -> None:
        """Erase a marked room, challenge or player."""
        with suppress(Unavailable, OutcomeUnknown):
            await (self._erase_player(id) if kind == "player" else self._erase(kind, id))
        await self.erase_unused_media()

    async def finish_class(self, class_id: int, pupils: Sequence[tuple[int, int]]) -> None:
        """Each pupil comes with their seat's new epoch."""
        for pupil, epoch in pupils:
            self._online.unseat(pupil, epoch, Close.LOGGED_OUT)
        with suppress(Unavailable, OutcomeUnknown):
            for player in (class_id, *(pupil for pupil, _ in pupils)):
                await self._erase_player(player)
        await self.erase_unused_media()

    async def release_rooms(self, teacher: int) -> None:
        """Those of a class that she no longer teaches stay with the class."""
        for room in await self._store.read(partial(deletion.rooms_of_former_teacher, player=teacher)):
            await self._store.write_alone(
                partial(rooms.change_host, room_id=room, heir=lambda each: each.owner)
            )
            self._room_changed(room)

    async def erase_unused_media(self) -> None:
        with suppress(Unavailable, OutcomeUnknown):
            ids = await self._store.read(media.unused)
            for start in range(0, len(ids), MEDIA_AT_ONCE):
                await self._store.write_alone(
                    partial(media.erase_unused, ids=ids[start : start + MEDIA_AT_ONCE])
                )

    async def sweep(self) -> None:
        """Also removes what nobody will come back for."""
        for player in await self._store.read(deletion.marked_players):
            await self._erase_player(player)
        idle_rooms = challenges = 0
        ages = KEPT_DAYS * DAY, UNPLAYED_ROOM_DAYS * DAY
        while room := await self._store.write_alone(lambda tx: deletion.mark_idle_room(tx, *ages)):
            await self._erase("room", room)
            idle_rooms += 1
        mark_idle = partial(deletion.mark_idle_challenge, idle_seconds=KEPT_DAYS * DAY)
        while challenge := await self._store.write_alone(mark_idle):
            await self._erase("challenge", challenge)
            challenges += 1
        guests = await self._repeat(
            lambda tx: deletion.erase_idle_guests(tx, KEPT_DAYS * DAY, UNPLAYED_GUEST_DAYS * DAY)
        )
        await self._store.write_alone(media.drop_loose)
        await self.erase_unused_media()
        if idle_rooms or guests or challenges:
            log.info("idle_removed", rooms=idle_rooms, guests=guests, challenges=challenges)

    async def _erase(self, kind: str, id: int) -> None:
        if kind == "room":
            self._room_changed(id)
        await self._repeat(partial(deletion.erase_part, kind=kind, id=id))

    async def _erase_player(self, player: int) -> None:
        await self.release_rooms(player)
        is_pupil = await self._store.read(partial(deletion.is_pupil, player=player))
        hosted, entered = await self._store.read(partial(deletion.rooms_of, player=player))
        for room in entered:
            forget = deletion.erase_member if is_pupil else deletion.make_nameless
            await self._store.write_alone(partial(forget, room=room, player=player))
            self._room_changed(room)
        for room in hosted:
            await self._store.write_alone(partial(deletion.mark_room, room=room))
            await self._erase("room", room)
        for challenge in await self._store.write_alone(partial(deletion.mark_challenges_of, owner=player)):
            await self._erase("challenge", challenge)
        await self._repeat(
            partial(deletion.erase_attempts if is_pupil else deletion.make_attempts_nameless, player=player)
        )
        await self._erase("player", player)
        await self._store.write_alone(media.drop_loose)

    async def _repeat(self, step: Work[int]) -> int:
        total = 0
        while erased := await self._store.write_alone(step):
            total += erased
        return total
