"""From `hello` to `welcome`, and the leaving. Tokens are random and stored only as hashes."""

from dataclasses import dataclass
from functools import partial

import structlog

from wordhall.games.rooms.views import parting_notice
from wordhall.hub.accounts.cards import PupilLogins
from wordhall.hub.accounts.passwords import Passwords
from wordhall.hub.codes import hash_of, new_token
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.media.voices import Voices
from wordhall.hub.rooms.attendance import Attendance
from wordhall.hub.rooms.joining import leave_room
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.rooms.membership import follow, place_of
from wordhall.hub.session.connection import Connection
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.meter import Meter
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import accounts, classes, classwork, devices, lists, members, seats
from wordhall.store.database import SeatKey, Transaction, Work
from wordhall.store.seats import Seat
from wordhall.store.store import Store
from wordhall.words.names import clean_name, name_key
from wordhall_protocol.classes import OwnPupil
from wordhall_protocol.errors import Code, Refusal
from wordhall_protocol.sentences import Sentence
from wordhall_protocol.session import Hello, ListView, Welcome

log = structlog.get_logger()


@dataclass
class Logins:
    store: Store
    online: Online
    live_rooms: LiveRooms
    attendance: Attendance
    finder: ListFinder
    passwords: Passwords
    throttles: Throttles
    meter: Meter
    node: str
    build: str | None
    voices: Voices

    def __post_init__(self) -> None:
        self.pupils = PupilLogins(self.store, self.throttles)
        self._info = log.bind().info  # looking it up for each move would add 3% to its cost

    async def log_in(self, connection: Connection, hello: Hello) -> Player:
        """Take a seat for this connection, and welcome its player."""
        token = new_token() if hello.token is None else hello.token
        token_hash, address = hash_of(token), connection.address
        take: Work[Seat]
        taken: list[SeatKey] = []
        if hello.token is not None:
            by, take, taken = "token", partial(self._take_by_token, token_hash=token_hash), [token_hash]
        elif hello.card is not None or hello.tablet is not None:
            by, (take, taken) = (
                "card" if hello.tablet is None else "tablet",
                await self._check_pupil(hello, address, token_hash),
            )
        elif hello.password is not None:
            by, (take, taken) = "password", await self._check_password(connection, hello, token_hash)
        else:
            name = clean_name(hello.name or "")
            namesake = partial(accounts.by_name, name_key=name_key(name))
            if hello.unless_account and await self.store.read(namesake) is not None:
                raise Refusal(Code.NAME_TAKEN, say("loginError.accountsName"))
            self.throttles.guests.require(address, say("limit.newPlayers"))
            by, take = "name", partial(seats.create_guest, name=name, token_hash=token_hash, node=self.node)

        async def arrive(
            tx: Transaction,
        ) -> tuple[Seat, int | None, OwnPupil | None, tuple[tuple[ListView, ...], Sentence | None]]:
            seat = await take(tx)
            own = None
            if seat.pupil:
                class_name = await classes.name_of(tx, seat.pupil.class_id)
                own = seat.pupil.own_view(class_name, seat.tablet_since is not None)
            return seat, await devices.hand_over(tx, seat, hello.device), own, await _belongings(tx, seat)

        seat, device_seq, pupil, (own_lists, notice) = await self.store.write(arrive, seats=taken)
        player = Player(connection, seat, token_hash, self.store, self.meter, self._info)
        log.info("player_joined", player=player.id, name=None if pupil else seat.name, by=by, address=address)
        try:
            if seat.room is not None:
                await follow(self.live_rooms, player, seat.room)
            if pupil and player.place:
                await self._leave_old_room(player, is_new_login=by != "token")
            self.online.enter(player)
            state, offered = player.state(), self.finder.catalog.views + own_lists
        except BaseException:
            self.leave(player)
            raise
        shown = player.view(), token, seat.seq, offered, state.game, state.stats, state.room
        more = self.build, notice, device_seq, notice.key if notice else None
        connection.send(Welcome(*shown, *more, tuple(self.voices.by_language), pupil))
        return player

    async def end(self, token: str) -> None:
        """Only a connection that uses this very token is closed."""
        token_hash = hash_of(token)
        if player := await self.store.write(partial(accounts.end_token, token_hash=token_hash)):
            self.online.end_login(player, token_hash)
            log.info("login_ended", player=str(player))

    def leave(self, player: Player) -> None:
        self.attendance.note_departure(player)
        self.online.leave(player)
        log.info("player_left", player=player.id)

    async def _take_by_token(self, tx: Transaction, token_hash: bytes) -> Seat:
        seat = await seats.take_by_token(tx, token_hash, self.node)
        if seat is None:
            raise Refusal(Code.BAD_LOGIN, say("loginError.ended"))
        return seat

    async def _check_pupil(
        self, hello: Hello, address: str, token_hash: bytes
    ) -> tuple[Work[Seat], list[SeatKey]]:
        if hello.tablet is None:
            pupil, check = await self.pupils.by_card(hello.card or "", address)
        else:
            pupil, check = self.pupils.by_tablet(hello.tablet, hello.pupil or "", token_hash)

        async def take(tx: Transaction) -> Seat:
            await check(tx)
            await seats.add_token(tx, pupil, token_hash)
            seat = await self._take_by_token(tx, token_hash)
            if hello.tablet is not None:  # whoever tapped the name is yet to be asked if it is theirs
                await seats.put_attempt_away(tx, seat)
            return seat

        return take, [pupil]

    async def _leave_old_room(self, player: Player, *, is_new_login: bool) -> None:
        """A child who comes to this week's work should not have to find the way out of the last lesson."""
        place, who = place_of(player), player.seat.player
        room, has_ended = place.live.id, is_new_login and place.live.room.state.phase == "over"
        if has_ended or not await self.store.read(partial(classwork.is_attended, room=room)):
            await self.store.write(lambda tx: leave_room(tx, room, who), seats=[who], room=room)
            place.end()
            player.seat.room = None
            self.live_rooms.changed(room)

    async def _check_password(
        self, connection: Connection, hello: Hello, token_hash: bytes
    ) -> tuple[Work[Seat], list[SeatKey]]:
        """Returns the work that takes the account's seat under the new token, and that seat's key."""
        mismatch = partial(Refusal, Code.BAD_LOGIN, say("loginError.mismatch"))
        key = name_key(clean_name(hello.name or ""))
        account = await self.store.read(lambda tx: accounts.by_name(tx, key))
        if account is None or not await self.passwords.verify(account, hello.password or "", connection):
            log.info("login_failed", address=connection.address)
            raise mismatch()

        async def take(tx: Transaction) -> Seat:
            if await accounts.by_name(tx, key) != account:  # the password changed while it was being checked
                raise mismatch()
            await seats.add_token(tx, account.player, token_hash)
            return await self._take_by_token(tx, token_hash)

        return take, [account.player]


async def _belongings(tx: Transaction, seat: Seat) -> tuple[tuple[ListView, ...], Sentence | None]:
    """Their lists, and why they are no longer in their room. Whoever has made no request has neither."""
    own_lists = await lists.owned_by(tx, seat.player) if seat.seq else ()
    member = await members.find(tx, seat.room, seat.player) if seat.room else None
    if seat.room is None or (member and member.status == "in"):
        return own_lists, None
    seat.room = None
    await seats.set_room(tx, seat.player, None)
    return own_lists, None if seat.game else parting_notice(member)
