"""From `hello` to `welcome`, and the leaving. Tokens are random and stored only as hashes."""

import hashlib
import secrets
from dataclasses import dataclass
from functools import partial

import structlog

from wordhall.games.rooms.views import parting_notice
from wordhall.hub.accounts.passwords import Passwords
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.media.voices import Voices
from wordhall.hub.rooms.attendance import Attendance
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.rooms.membership import follow
from wordhall.hub.session.connection import Connection
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.meter import Meter
from wordhall.hub.session.online import Online
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import accounts, devices, lists, members, seats
from wordhall.store.database import SeatKey, Transaction, Work
from wordhall.store.seats import Seat
from wordhall.store.store import Store
from wordhall.words.names import clean_name, name_key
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
        self._info = log.bind().info  # looking it up for each move would add 3% to its cost

    async def log_in(self, connection: Connection, hello: Hello) -> Player:
        """Take a seat for this connection, and welcome its player."""
        token = secrets.token_urlsafe(24) if hello.token is None else hello.token
        token_hash, address = _hash_of(token), connection.address
        take: Work[Seat]
        taken: list[SeatKey] = []
        if hello.token is not None:
            by, take, taken = "token", partial(self._take_by_token, token_hash=token_hash), [token_hash]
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
        ) -> tuple[Seat, int | None, tuple[tuple[ListView, ...], Sentence | None]]:
            seat = await take(tx)
            return seat, await devices.hand_over(tx, seat, hello.device), await _belongings(tx, seat)

        seat, device_seq, (own_lists, notice) = await self.store.write(arrive, seats=taken)
        player = Player(connection, seat, token_hash, self.store, self.meter, self._info)
        log.info("player_joined", player=player.id, name=seat.name, by=by, address=address)
        try:
            if seat.room is not None:
                await follow(self.live_rooms, player, seat.room)
            self.online.enter(player)
            state, offered = player.state(), self.finder.catalog.views + own_lists
        except BaseException:
            self.leave(player)
            raise
        shown = player.view(), token, seat.seq, offered, state.game, state.stats, state.room
        more = self.build, notice, device_seq, notice.key if notice else None
        connection.send(Welcome(*shown, *more, tuple(self.voices.by_language)))
        return player

    async def end(self, token: str) -> None:
        """Only a connection that uses this very token is closed."""
        token_hash = _hash_of(token)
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


def _hash_of(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


async def _belongings(tx: Transaction, seat: Seat) -> tuple[tuple[ListView, ...], Sentence | None]:
    """Their lists, and why they are no longer in their room. Whoever has made no request has neither."""
    own_lists = await lists.owned_by(tx, seat.player) if seat.seq else ()
    member = await members.find(tx, seat.room, seat.player) if seat.room else None
    if seat.room is None or (member and member.status == "in"):
        return own_lists, None
    seat.room = None
    await seats.set_room(tx, seat.player, None)
    return own_lists, None if seat.game else parting_notice(member)
