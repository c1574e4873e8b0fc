"""What only a room's host may ask."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from wordhall.games.race import Race
from wordhall.games.report import build_report, most_missed
from wordhall.hub import story
from wordhall.hub.names import clean_name, name_key
from wordhall.hub.player import Player
from wordhall.hub.rooms.entering import UnknownRoom, tidy_code
from wordhall.hub.rooms.naming import name_taken
from wordhall.store import members, race_boards, rooms
from wordhall.store.database import Transaction
from wordhall.store.rooms import Room
from wordhall_protocol.base import Request
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.reports import GetReport, Report
from wordhall_protocol.rooms import Adjust, DeleteRoom, Finish, GetRooms, Kick, Next, Rematch, Rename, Rooms
from wordhall_protocol.session import State

log = structlog.get_logger()


class NotHost(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.NOT_HOST, "Only a room's host can do that.")


async def steer(request: Next | Adjust | Finish | Rematch, player: Player) -> State:
    async def decide(tx: Transaction, room: Room) -> Race:
        race, random = room.race, player.hub.random
        match request:
            case Next():
                return race.next(request, tx.now)
            case Adjust():
                return race.adjust(request, tx.now)
            case Finish():
                return race.finish(tx.now)
            case Rematch(words="missed"):
                report = build_report(0, *await race_boards.closed_rounds(tx, room, race.number))
                return race.revise(most_missed(report), random)
        return race.rematch(await rooms.pool(tx, room.id), random)

    room = await _change(request, player, decide)
    if isinstance(request, Adjust):
        race = room.race
        log.info(
            "room_adjusted", room=room.id, locked=race.locked, paused=bool(race.paused_at), auto=race.auto
        )
    else:
        story.race_moved(room)
    return player.state(request.seq)


async def kick(request: Kick, player: Player) -> State:
    async def remove(tx: Transaction, room: Room) -> Race:
        target = await _member(tx, room, request.player)
        if target == room.host:
            raise NotNow("A host can't be removed from their own room.")
        await members.set_status(tx, room.id, target, "kicked")
        return room.race

    room = await _change(request, player, remove)
    log.info("player_kicked", player=request.player, room=room.id)
    return player.state(request.seq)


async def rename(request: Rename, player: Player) -> State:
    async def give_name(tx: Transaction, room: Room) -> Race:
        name = clean_name(request.name)  # unfiltered, so that a host can overrule the filter for a real name
        target = await _member(tx, room, request.player)
        if await members.holder_of(tx, room.id, name_key(name)) not in (None, target):
            raise Refusal(Code.BAD_NAME, (await name_taken(tx, room.id, name, target)).message)
        await members.rename(tx, room.id, target, name, name_key(name))
        return room.race

    await _change(request, player, give_name)
    return player.state(request.seq)


async def report(request: GetReport, player: Player) -> Report:
    room_id = _hosted_room(player)

    async def read(tx: Transaction) -> race_boards.ClosedRounds:
        room = await rooms.by_id(tx, room_id)
        if room is None:
            raise UnknownRoom
        return await race_boards.closed_rounds(tx, room, request.race or room.race.number)

    return await asyncio.to_thread(build_report, request.seq, *await player.hub.store.read(read))


async def list_rooms(request: GetRooms, player: Player) -> Rooms:
    return Rooms(request.seq, await player.hub.store.read(lambda tx: rooms.hosted_by(tx, player.seat.player)))


async def delete(request: DeleteRoom, player: Player) -> State:
    async def remove(tx: Transaction) -> int:
        room = await rooms.hold_by_code(tx, tidy_code(request.code))
        if room is None or room.host != player.seat.player:
            raise NotHost  # the same for both, or this would be a way to try out codes
        await rooms.delete(tx, room.id)
        return room.id

    room = await player.commit_with(request.seq, remove, alone=True)
    if player.room and player.room.feed.room == room:
        player.room.end()
    player.hub.feeds.changed(room, urgent=True)
    log.info("room_deleted", player=player.id, room=room)
    return player.state(request.seq)


def _hosted_room(player: Player) -> int:
    if player.room is None or not player.room.hosting:
        raise NotHost
    return player.room.feed.room


async def _change(
    request: Request, player: Player, decide: Callable[[Transaction, Room], Awaitable[Race]]
) -> Room:
    """Decide under the room's lock, and return once this node's picture shows the outcome."""
    room_id = _hosted_room(player)

    async def work(tx: Transaction) -> Room:
        room = await rooms.lock(tx, room_id)
        if room is None:
            raise UnknownRoom
        race = await decide(tx, room)
        await rooms.save(tx, room, race)
        return room._replace(race=race)

    room = await player.commit_with(request.seq, work, alone=True)
    player.hub.feeds.changed(room_id, urgent=True)
    await player.hub.feeds.refreshed(room_id)
    return room


async def _member(tx: Transaction, room: Room, player: str) -> int:
    is_id = player.isascii() and player.isdigit() and len(player) < 19
    if not is_id or await members.status_of(tx, room.id, int(player)) is None:
        raise NotNow("That player is not in this room.")
    return int(player)
