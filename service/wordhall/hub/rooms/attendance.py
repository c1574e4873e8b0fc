"""Telling the store which members of rooms are away: those whose link has closed or fallen silent."""

from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.store import seats
from wordhall.store.database import Transaction
from wordhall.store.store import Store

WRITE_SECONDS = 0.25
PROBE_SECONDS = 2.5
SILENT_AFTER_PROBES = 3


class Attendance:
    def __init__(self, store: Store, online: Online, live_rooms: LiveRooms) -> None:
        self._store, self._online, self._live_rooms = store, online, live_rooms
        self._away: dict[tuple[int, int], tuple[int, float | None]] = {}  # room and time, by seat and epoch
        self._told: dict[int, int] = {}  # by player, the `seq` at which they knew that their room was lost

    def note_departure(self, player: Player) -> None:
        if player.place:
            player.place.end()
            if not player.silent:
                self._note(player, self._store.now())

    async def probe(self) -> None:
        for player in self._online.players.values():
            seat = player.seat
            if seat.room is None:
                continue
            quiet = player.connection.probe()
            if player.place is None and quiet == 0:  # the notice has reached them, so no login need repeat it
                self._told[seat.player], seat.room = seat.seq, None
            elif player.silent != (quiet >= SILENT_AFTER_PROBES):
                player.silent = not player.silent
                self._note(player, self._store.now() - quiet * PROBE_SECONDS if player.silent else None)

    async def write(self) -> None:
        """What can't be written now is kept for the next time."""
        away, told = self._away, self._told
        if not away and not told:
            return
        self._away, self._told = {}, {}

        async def work(tx: Transaction) -> None:
            await seats.set_away(tx, [(*seat, since) for seat, (_, since) in away.items()])
            await seats.forget_rooms(tx, [*told.items()])

        try:
            await self._store.write(work, seats=[*told, *(player for player, _ in away)])
        except Exception:
            self._away, self._told = away | self._away, told | self._told
            raise
        for room in {room for room, _ in away.values()}:
            self._live_rooms.changed(room)

    def _note(self, player: Player, away_since: float | None) -> None:
        seat = player.seat
        if seat.room is not None:
            self._away[seat.player, seat.epoch] = seat.room, away_since
