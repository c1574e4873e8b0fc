"""Opening, joining and leaving a room."""

import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

import structlog

from wordhall.games.classes.roster import NotInClass, labels
from wordhall.games.rooms.evening import with_usual_switches
from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.members import Member, admit, seated
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.roster import name_taken
from wordhall.games.rooms.state import RoomState, own_words_pool, pool_of
from wordhall.hub.codes import ROOM_CODE_LENGTH, new_code, tidy_code
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.rooms.membership import UnknownRoom, follow, place_of
from wordhall.hub.session.limits import SlowDown, Throttles
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.hub.teachers import taught
from wordhall.sentences import say
from wordhall.store import accounts, classes, members, quota, rooms, seats
from wordhall.store.database import OutcomeUnknown, Transaction, Unavailable
from wordhall.store.media import Holder
from wordhall.store.seats import Seat
from wordhall.store.store import Store
from wordhall.words.names import is_taken
from wordhall.words.wordlist import WordList
from wordhall_protocol.errors import BadMessage, Code, NotNow, Refusal
from wordhall_protocol.rooms import Host, Join, Leave
from wordhall_protocol.session import State

log = structlog.get_logger()

MOST_ROOMS = 1000  # five a school day, for as long as their reports are kept
CODE_TRIES = 20
OWN_TRIES = 10  # wrong codes that each player may try, whatever their neighbours do
OWN_TRY_SECONDS = 86_400 / OWN_TRIES


@dataclass
class JoiningAndLeaving:
    store: Store
    online: Online
    live_rooms: LiveRooms
    finder: ListFinder
    keeper: MediaKeeper
    throttles: Throttles
    random: Random

    async def host(self, request: Host, player: Player) -> State:
        seat, request = player.seat, with_usual_switches(request)
        if not (request.list or request.own_words):
            raise BadMessage(say("roomError.needsList"))
        player.require_no_room()
        owner = seat.player
        if request.class_ is not None:
            owner = await self.store.read(partial(taught, class_id=request.class_, player=seat.player))
        pool = await pool_for(request, self.finder, seat.player, self.random)
        addressed = self.keeper.addressed(pool, lambda _: request.is_test)
        game = RoomGame.of(request, pool := addressed.words)
        self.throttles.rooms.require(player.id, say("limit.newRooms"))
        state = RoomState.open(request, game.playable(pool), self.random)
        host = Member(seat.player, "", None, seat.name, plays=bool(request.play or request.local)).named(
            seat.name
        )
        host = seated(state, host, Counter(), None)

        async def open_room(tx: Transaction) -> int:
            if await rooms.count_owned(tx, owner) >= MOST_ROOMS:
                raise Refusal(Code.TOO_MANY, say("limit.rooms", most=MOST_ROOMS))
            for _ in range(CODE_TRIES):
                code, projector = new_code(self.random, ROOM_CODE_LENGTH), secrets.token_hex(12)
                if room := await rooms.create(tx, code, projector, seat.player, state, game, pool):
                    await quota.check(tx, owner)
                    await addressed.hold(tx, Holder("room", room), owner, state.words)
                    await members.add(tx, room, host)
                    await seats.set_room(tx, seat.player, room)
                    return room
            raise SlowDown(say("limit.noCode"))

        room = await player.commit_with(request.seq, open_room, game=lambda _: None)
        self.keeper.speaker.wake()
        if state.class_id:
            self.online.tell_class(state.class_id)
        log.info("room_opened", player=player.id, room=room, rounds=request.rounds, mode=request.mode)
        await follow(self.live_rooms, player, room)
        return player.state(request.seq)

    async def join(self, request: Join, player: Player) -> State:
        code = tidy_code(request.code)
        if player.place and player.place.code == code:
            await player.commit(request.seq, None)
            return player.state(request.seq)
        player.require_no_room()
        room = await self._find(code, player)
        if player.seat.account:
            await self._take_over(room, player.seat.player)
        enter = partial(self._admit, room_id=room, seat=player.seat, wanted=request.name)
        hosting = await player.commit_with(request.seq, enter, game=lambda _: None, room=room)
        log.info("room_joined", player=player.id, room=room)
        await follow(self.live_rooms, player, room)
        if hosting:  # coming back to read the report is use enough to keep a room
            with suppress(Unavailable, OutcomeUnknown):
                await self.store.write_alone(lambda tx: rooms.note_use(tx, room))
        return player.state(request.seq)

    async def leave(self, request: Leave, player: Player) -> State:
        place = place_of(player)
        room, seat = place.live.id, player.seat
        await player.commit_with(request.seq, lambda tx: leave_room(tx, room, seat.player), room=room)
        place.end()
        seat.room = None
        self.live_rooms.changed(room)
        log.info("room_left", player=player.id, room=room)
        return player.state(request.seq)

    async def _find(self, code: str, player: Player) -> int:
        """Members always get through, and so do a player's own tries. Further tries share the address's."""
        who, address, shared = player.seat.player, player.connection.address, self.throttles.late_codes

        async def look(tx: Transaction) -> tuple[int | None, bool, bool]:
            room = await rooms.id_by_code(tx, code)
            spent = await accounts.code_tries_wait(tx, who) > (OWN_TRIES - 1) * OWN_TRY_SECONDS
            return room, bool(room and await members.find(tx, room, who)), spent

        room, is_member, spent = await self.store.read(look)
        if spent and not is_member and not shared.allows(address):
            raise SlowDown(say("limit.wrongCodes"))
        if room is not None:
            return room
        if spent:
            shared.take(address)
        elif self.throttles.on:
            spend = partial(accounts.spend_code_try, player=who, seconds=OWN_TRY_SECONDS)
            await self.store.write(spend, seats=[who])
        raise UnknownRoom

    async def _take_over(self, room_id: int, who: int) -> None:
        """Any of a class's teachers can go on with its room, unless another is in it."""

        async def is_colleague(tx: Transaction) -> bool:
            room = await rooms.load_without_members(tx, room_id)
            return bool(room and room.host != who and await classes.acts_for(tx, who, room.owner))

        def heir(room: Room) -> int:
            if (host := room.member(room.host)) and host.status == "in" and host.away_since is None:
                raise NotNow(say("classError.roomInUse", name=host.name))
            return who

        if await self.store.read(is_colleague):
            await self.store.write_alone(partial(rooms.change_host, room_id=room_id, heir=heir))

    async def _admit(self, tx: Transaction, room_id: int, seat: Seat, wanted: str | None) -> bool:
        """Returns whether the player hosts the room."""
        room, who = await rooms.load_without_members(tx, room_id), seat.player
        if room is None:
            raise UnknownRoom
        known, hosting = await members.find(tx, room_id, who), who == room.host
        member = known or Member(who, seat.name, None, seat.name, plays=not hosting)
        given = seat.name if seat.pupil else None
        if room.state.class_id and not (hosting and await classes.acts_for(tx, who, room.owner)):
            given = labels(await classes.roster(tx, room.owner)).get(who)
            if given is None:
                raise NotInClass
        choices = admit(
            room.state, member, wanted, self.random, known=bool(known), hosting=hosting, given=given
        )
        if known:
            await members.remove(tx, room_id, who)
        sizes = (
            await members.team_sizes(tx, room_id) if room.state.teams or room.game.most_players else Counter()
        )
        for choice in choices:
            member = seated(room.state, choice, sizes, room.game.most_players)
            taken = is_taken(member.name, await members.names_like(tx, room_id, member.name))
            if not taken and await members.add(tx, room_id, member):
                await seats.set_room(tx, who, room_id)
                return hosting
        raise name_taken(member.name, who, await members.held_names(tx, room_id))


async def pool_for(settings: Host, finder: ListFinder, player: int, random: Random) -> WordList:
    if settings.own_words:
        return own_words_pool(settings.language)
    return pool_of(await finder.select(player, settings.list, settings, to_host=True), random)


async def leave_room(tx: Transaction, room: int, player: int) -> None:
    await members.leave(tx, room, player)
    await seats.set_room(tx, player, None)
