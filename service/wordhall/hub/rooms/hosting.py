"""What only a room's host may ask."""

import asyncio
from dataclasses import dataclass, replace
from random import Random

import structlog

from wordhall.games.report import most_missed
from wordhall.games.rooms import roster, updates
from wordhall.games.rooms.rematch import rematch, settings_for
from wordhall.games.rooms.report import RaceHistory, build_report
from wordhall.games.rooms.room import Room
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.background.worker import Worker
from wordhall.hub.codes import tidy_code
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.report_files import with_files
from wordhall.hub.rooms.entering import pool_for
from wordhall.hub.rooms.membership import Membership, UnknownRoom, membership_of
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import deletion, rooms, rounds, seats
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall_protocol.base import Request
from wordhall_protocol.errors import BadMessage, Code, Refusal
from wordhall_protocol.reports import GetReport, Report
from wordhall_protocol.rooms import (
    Adjust,
    DeleteRoom,
    Finish,
    GetRooms,
    HandOver,
    Kick,
    Next,
    Readmit,
    Rematch,
    Rename,
    Rooms,
    SetTeams,
    ShowRoster,
)
from wordhall_protocol.session import State

log = structlog.get_logger()

Command = Next | Finish | Adjust | Kick | Readmit | Rename | SetTeams | HandOver


class NotHost(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.NOT_HOST, say("roomError.notHost"))


@dataclass
class Hosting:
    store: Store
    deletion: Deletion
    worker: Worker
    finder: ListFinder
    random: Random

    async def command(self, request: Command, player: Player) -> State:
        def decide(room: Room, now: float) -> updates.Update:
            _require_power(room, player, request, now)
            match request:
                case Next():
                    return updates.go_on(room, request, now, self.random)
                case Finish():
                    return updates.finish(room, now, self.random)
                case Adjust():
                    return updates.adjust(room, request, now)
                case Kick():
                    return roster.kick(room, request)
                case Readmit():
                    return roster.readmit(room, request)
                case Rename():
                    return roster.rename(room, request)
                case SetTeams():
                    return roster.set_teams(room, request, self.random)
                case HandOver():
                    return roster.hand_over(room, request)

        return await _place_for(request, player).change(request.seq, decide)

    async def rematch(self, request: Rematch, player: Player) -> State:
        """The words are read before the room's lock is taken, as a long race has much to read."""
        place = _place_for(request, player)
        settings = settings_for(place.live.room, request)
        if request.list or settings.own_words:
            pool = await pool_for(settings, self.finder, player.seat.player, self.random)
        elif (
            kept := await self.store.read(lambda tx: rooms.pool(tx, place.live.id))
        ) and not place.live.room.state.own_words:
            pool = replace(kept, id=place.live.room.state.list, title=place.live.room.state.title)
        else:
            raise BadMessage(say("roomError.needsList")) if kept else UnknownRoom
        missed = most_missed(await self._report(place, request.race)) if request.words == "missed" else None

        def decide(room: Room, now: float) -> updates.Update:
            _require_power(room, player, request, now)
            return rematch(room, request, pool, missed, now, self.random)

        return await place.change(request.seq, decide)

    async def report(self, request: GetReport, player: Player) -> Report:
        report = await self._report(_place_for(request, player), request.race)
        return await with_files(report, request, self.worker, player.connection)

    async def show_roster(self, request: ShowRoster, player: Player) -> State:
        place = _place_for(request, player)
        player.roster_page = request
        return place.state(request.seq)

    async def list_rooms(self, request: GetRooms, player: Player) -> Rooms:
        return Rooms(request.seq, await self.store.read(lambda tx: rooms.hosted_by(tx, player.seat.player)))

    async def delete(self, request: DeleteRoom, player: Player) -> State:
        seat = player.seat
        room = await self.store.read(lambda tx: rooms.id_by_code(tx, tidy_code(request.code), seat.player))
        if room is None:
            raise NotHost  # the same for another's room and for none, or this would be a way to try out codes
        inside = seat.room == room

        async def mark(tx: Transaction) -> None:
            await deletion.mark_room(tx, room)
            if inside:
                await seats.set_room(tx, seat.player, None)

        await player.commit_alone(request.seq, mark, room=room)
        if inside:
            seat.room = None
            if player.place:
                player.place.end()
        log.info("room_deleted", player=player.id, room=room)
        await self.deletion.finish_room(room)
        return player.state(request.seq)

    async def _report(self, place: Membership, race: int | None) -> Report:
        async def read(tx: Transaction) -> RaceHistory:
            room = await rooms.load(tx, place.live.id)
            if room is None:
                raise UnknownRoom
            return await rounds.history(tx, room, race or room.state.number)

        return await asyncio.to_thread(build_report, await self.store.read(read))


def _place_for(request: Request, player: Player) -> Membership:
    place = membership_of(player)
    if place is None:
        raise NotHost
    _require_power(place.live.room, player, request, place.live.now())
    return place


def _require_power(room: Room, player: Player, request: Request, now: float) -> None:
    """Those who play on without their host can move the room on, and no more."""
    if room.state.idle and request == Adjust(paused=False, seq=request.seq):
        return
    moves_on = isinstance(request, (Next, Finish, Rematch)) or request == Adjust(
        getattr(request, "paused", None), seq=request.seq
    )
    if not (room.leads(player.seat.player, now) if moves_on else room.host == player.seat.player):
        raise NotHost
