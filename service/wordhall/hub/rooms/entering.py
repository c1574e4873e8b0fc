"""Opening, joining and leaving a room."""

import secrets
from contextlib import suppress
from itertools import islice
from random import Random

import structlog

from wordhall.games.board import Board
from wordhall.games.race import Race, pool_of
from wordhall.hub.limits import SlowDown
from wordhall.hub.names import name_key
from wordhall.hub.player import Player
from wordhall.hub.rooms.naming import made_up_names, name_taken, room_name
from wordhall.store import members, race_boards, rooms
from wordhall.store.database import OutcomeUnknown, Transaction, Unavailable
from wordhall.store.rooms import Room
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.rooms import Host, Join, Leave
from wordhall_protocol.session import State

log = structlog.get_logger()

# No two that look alike, and no vowels, so that no code spells a word.
CODE_CHARACTERS = "CDFHJKMNPRTWXY34679"
CODE_LENGTH = 6
MOST_ROOMS = 200
TRIES = 20


class UnknownRoom(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.UNKNOWN_ROOM, "No room has that code. Check it and try again.")


async def host(request: Host, player: Player) -> State:
    hub, seat = player.hub, player.seat
    player.require_no_room()
    pool = pool_of(await hub.shelf.find(seat.player, request.list), hub.random)
    hub.throttles.rooms.require(
        player.connection.address, "Many rooms were opened from your network just now."
    )
    race = Race.open(request, pool, hub.random)

    async def open_room(tx: Transaction) -> int:
        if await rooms.count_hosted(tx, seat.player) >= MOST_ROOMS:
            raise Refusal(
                Code.TOO_MANY, f"You have {MOST_ROOMS} rooms, the most there can be. Delete one first."
            )
        for _ in range(TRIES):
            room = await rooms.create(
                tx, _new_code(hub.random), secrets.token_hex(12), seat.player, race, pool
            )
            if room is not None:
                key = name_key(seat.name) if request.play else None
                await members.add(tx, room, seat.player, seat.name, key, hub.presence.node)
                return room
        raise SlowDown("No room code is free just now. Try again in a moment.")

    room = await player.commit_with(request.seq, open_room, end_game=True)
    log.info("room_opened", player=player.id, room=room, rounds=request.rounds)
    await player.enter_room(room, None)
    return player.state(request.seq)


async def join(request: Join, player: Player) -> State:
    hub, code = player.hub, tidy_code(request.code)
    if player.room and player.room.feed.picture.room.code == code:
        await player.commit(request.seq, None)
        return player.state(request.seq)
    player.require_no_room()
    # The player's allowance is the smaller, so one prankster can't use up that of a whole school.
    guessers = (hub.throttles.codes_by_player, player.id), (hub.throttles.codes, player.connection.address)
    if not all(throttle.allows(key) for throttle, key in guessers):
        raise SlowDown("Too many wrong codes were tried. Wait a few seconds and try again.")

    async def enter(tx: Transaction) -> tuple[int, bool, Board | None]:
        room = await rooms.hold_by_code(tx, code)
        if room is None:
            raise UnknownRoom
        await _admit(tx, room, player, request.name)
        who = player.seat.player
        return room.id, room.host == who, await race_boards.latest(tx, room.id, who)

    try:
        room, hosting, board = await player.commit_with(request.seq, enter, end_game=True)
    except UnknownRoom:
        for throttle, key in guessers:
            throttle.take(key)
        raise
    if hosting:  # coming back to read the report is use enough to keep a room
        with suppress(Unavailable, OutcomeUnknown):
            await hub.store.write_alone(lambda tx: rooms.note_use(tx, room))
    log.info("room_joined", player=player.id, room=room)
    await player.enter_room(room, board)
    return player.state(request.seq)


async def leave(request: Leave, player: Player) -> State:
    place = player.room
    if place is None:
        raise NotNow("You are not in a room.")
    room = place.feed.room
    await player.commit_with(request.seq, lambda tx: members.set_status(tx, room, player.seat.player, "left"))
    place.end()
    player.hub.feeds.changed(room, urgent=False)
    log.info("room_left", player=player.id, room=room)
    return player.state(request.seq)


def tidy_code(typed: str) -> str:
    code = "".join(typed.split()).replace("-", "").upper()
    return code if code.isascii() and code.isalnum() else ""


def _new_code(random: Random) -> str:
    return "".join(random.choices(CODE_CHARACTERS, k=CODE_LENGTH))


async def _admit(tx: Transaction, room: Room, player: Player, wanted_name: str | None) -> None:
    who, node = player.seat.player, player.hub.presence.node
    status = await members.status_of(tx, room.id, who)
    if status == "kicked":
        raise Refusal(Code.KICKED, "The host removed you from this room.")
    if status is not None:  # a member keeps their name and score, and gets past the lock
        await members.set_status(tx, room.id, who, "in")
        await members.arrive(tx, who, node)
        return
    if room.race.locked:
        raise Refusal(Code.ROOM_LOCKED, "This room is locked. Ask the host to unlock it.")
    if room.race.terms.generated_names:
        names = list(islice(made_up_names(player.hub.random), TRIES))
    else:
        names = [room_name(player.seat.name if wanted_name is None else wanted_name)]
    for name in names:
        if await members.add(tx, room.id, who, name, name_key(name), node):
            return
    raise await name_taken(tx, room.id, names[-1], who)
