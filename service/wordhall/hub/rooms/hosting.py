"""What only a room's host may ask."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

import structlog

from wordhall.games.marking import Marking, missed_words
from wordhall.games.rooms import roster, updates
from wordhall.games.rooms.rematch import rematch, settings_for
from wordhall.games.rooms.room import NotHost, Room
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.background.worker import Worker
from wordhall.hub.codes import tidy_code
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.report_files import with_files
from wordhall.hub.reports import mark
from wordhall.hub.rooms.joining import pool_for
from wordhall.hub.rooms.membership import MOST_TRIES, Membership, UnknownRoom, place_of
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import deletion, rooms, seats, sittings
from wordhall.store.database import Transaction
from wordhall.store.media import Holder
from wordhall.store.store import Stale, Store
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Request
from wordhall_protocol.errors import BadMessage, NotNow
from wordhall_protocol.reports import GetOwnMark, GetReport, OwnMark, Report
from wordhall_protocol.rooms import (
    Adjust,
    DeleteRoom,
    Finish,
    GetRooms,
    HandOver,
    Kick,
    Next,
    Overrule,
    Readmit,
    Rematch,
    Rename,
    Rooms,
    SetTeams,
    ShowRoster,
)
from wordhall_protocol.session import State

log = structlog.get_logger()

Command = Next | Finish | Adjust | Overrule | Rename | SetTeams | HandOver


@dataclass
class Hosting:
    store: Store
    online: Online
    deletion: Deletion
    worker: Worker
    finder: ListFinder
    keeper: MediaKeeper
    random: Random

    async def command(self, request: Command, player: Player) -> State:
        def decide(room: Room, now: float) -> updates.Update:
            room.require_power(player.seat.player, request, now)
            match request:
                case Next():
                    return updates.go_on(room, request, now, self.random)
                case Finish():
                    return updates.finish(room, now, self.random)
                case Adjust():
                    return updates.adjust(room, request, now)
                case Overrule():
                    return updates.overrule(room, request, now)
                case Rename():
                    return roster.rename(room, request)
                case SetTeams():
                    return roster.set_teams(room, request, self.random)
                case HandOver():
                    return roster.hand_over(room, request)

        return await _place_for(request, player).change(request.seq, decide)

    async def remove_or_readmit(self, request: Kick | Readmit, player: Player) -> State:
        """The teams' scores are worked out anew, from outcomes read before the room's lock is taken."""
        place = _place_for(request, player)

        def decide(seen: Room, marking: Marking | None, room: Room, now: float) -> updates.Update:
            room.require_power(player.seat.player, request, now)
            if marking and (room.state.round_id, room.state.phase) != (seen.state.round_id, seen.state.phase):
                raise Stale
            update = roster.remove_or_readmit(room, request)
            return roster.with_team_totals(update, marking) if marking else update

        for _ in range(MOST_TRIES):
            seen, marking = place.live.room, None
            if seen.state.teams and seen.game.MARKED and seen.sitting:
                with suppress(NotNow):  # this node's copy may not know the player yet
                    after = roster.remove_or_readmit(seen, request).room
                    marking = (await self._marking(after, seen.state.number))[0]
            with suppress(Stale):
                return await place.change(request.seq, partial(decide, seen, marking))
            await place.live.reloaded()
        raise NotNow(say("roomError.movedOn"))

    async def own_mark(self, request: GetOwnMark, player: Player) -> OwnMark:
        room = place_of(player).live.room
        marking, _ = await self._marking(room, room.state.number, only=player.id)
        line, is_test = next(iter(marking.lines.values()), None), room.state.settings.is_test
        is_past = room.state.phase == "over" and room.state.began_at < (player.seat.tablet_since or 0)
        if line is None or is_past or (is_test and room.state.phase != "over"):
            return OwnMark(request.seq, None, 0)
        entries = map(Entry, marking.sitting.words.values())
        return OwnMark(request.seq, line.row.mark, line.row.out_of, line.results(entries) if is_test else ())

    async def rematch(self, request: Rematch, player: Player) -> State:
        """The words are read before the room's lock is taken, as a long race has much to read."""
        place = _place_for(request, player)
        settings = settings_for(place.live.room, request)
        if request.list or settings.own_words:
            pool = await pool_for(settings, self.finder, player.seat.player, self.random)
        elif place.live.room.state.settings.own_words:
            raise BadMessage(say("roomError.needsList"))
        elif kept := await self.store.read(lambda tx: rooms.pool(tx, place.live.id)):
            pool = replace(kept, id=settings.list, title=place.live.room.state.title)
        else:
            raise UnknownRoom
        missed = None
        if request.words == "missed":
            words = (await self._report(place.live.room, request.race)).words
            missed = {words[index].word for index in missed_words(words)}

        def decide(room: Room, now: float) -> updates.Update:
            room.require_power(player.seat.player, request, now)
            return rematch(room, request, addressed.words, missed, now, self.random)

        async def hold(tx: Transaction, room: Room) -> None:
            await addressed.hold(tx, Holder("room", room.id), room.owner, room.state.words)

        addressed = self.keeper.addressed(pool, lambda _: settings.is_test)
        state = await place.change(request.seq, decide, hold)
        self.keeper.speaker.wake()
        if settings.class_:
            self.online.tell_class(int(settings.class_))
        return state

    async def report(self, request: GetReport, player: Player) -> Report:
        async def find(tx: Transaction) -> Room:
            room_id = await rooms.id_by_code(tx, tidy_code(request.code or ""), player.seat.player)
            if room_id is None or (room := await rooms.load(tx, room_id)) is None:
                raise NotHost
            return room

        room = _place_for(request, player).live.room if request.code is None else await self.store.read(find)
        report = await self._report(room, request.race)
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

        async def delete(tx: Transaction) -> None:
            await deletion.mark_room(tx, room)
            if inside:
                await seats.set_room(tx, seat.player, None)

        await player.commit_with(request.seq, delete, room=room, changes_room=True)
        if inside:
            seat.room = None
            if player.place:
                player.place.end()
        log.info("room_deleted", player=player.id, room=room)
        await self.deletion.finish("room", room)
        return player.state(request.seq)

    async def _report(self, room: Room, number: int | None) -> Report:
        number = number or room.state.number
        marking, games = await self._marking(room, number)
        played_at = next((each.began_at for each in games if each.number == number), None)
        return replace(marking.report(), race=number, played_at=played_at, races=rooms.race_dates(games))

    async def _marking(
        self, room: Room, number: int, only: str | None = None
    ) -> tuple[Marking, list[sittings.Stored]]:
        games = await self.store.read(partial(sittings.of_room, room=room.id))
        stored = next((each for each in games if each.number == number), None)
        marking = Marking(stored.sitting if stored else room.new_sitting())
        if stored:
            erased = {str(each.id) for each in room.members if not each.shows_in(number)}
            entrants = await self.store.read(partial(sittings.entrants, stored=stored, only=only))
            await mark(self.store, marking, stored.id, [each for each in entrants if each.id not in erased])
        return marking, games


def _place_for(request: Request, player: Player) -> Membership:
    if player.place is None:
        raise NotHost
    place = place_of(player)
    place.live.room.require_power(player.seat.player, request, place.live.now())
    return place
