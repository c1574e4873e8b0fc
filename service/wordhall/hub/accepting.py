"""A teacher's word on marks: that a wrong try counts as right, or that a game gives none."""

from dataclasses import dataclass

import structlog
from msgspec.structs import replace

from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.room import NotHost
from wordhall.hub.challenges.finder import owned
from wordhall.hub.codes import ROOM_CODE_LENGTH, tidy_code
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import challenges, rooms, sittings
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall_protocol.errors import NotNow
from wordhall_protocol.reports import AcceptAnswer, MarkGame
from wordhall_protocol.session import State

log = structlog.get_logger()


@dataclass
class Accepting:
    store: Store

    async def accept(self, request: AcceptAnswer, player: Player) -> State:
        code, who = tidy_code(request.code), player.seat.player
        room = await self.store.read(lambda tx: rooms.id_by_code(tx, code, who))
        if room is None and len(code) == ROOM_CODE_LENGTH:
            raise NotHost

        async def in_challenge(tx: Transaction) -> None:
            challenge = await owned(tx, code, who)
            await challenges.save(tx, replace(challenge, sitting=challenge.sitting.accepting(request)))

        async def in_room(tx: Transaction) -> None:
            games = [
                each for each in await sittings.of_room(tx, room or 0) if request.race in (None, each.number)
            ]
            if not games:
                raise NotNow(say("move.notAcceptable"))
            await sittings.save(tx, games[-1].id, games[-1].sitting.accepting(request))

        await player.commit_with(
            request.seq, in_room if room else in_challenge, room=room, changes_room=bool(room)
        )
        log.info("answer_accepted", player=player.id, accepted=request.accept)
        return player.state(request.seq)

    async def mark_game(self, request: MarkGame, player: Player) -> State:
        room = await self.store.read(
            lambda tx: rooms.id_by_code(tx, tidy_code(request.code), player.seat.player)
        )
        if room is None:
            raise NotHost

        async def change(tx: Transaction) -> None:
            game = next(
                (each for each in await sittings.of_room(tx, room) if each.number == request.race), None
            )
            if game is None or not RoomGame.BY_MODE[game.sitting.mode].MARKED:
                raise NotNow(say("move.notAcceptable"))
            await sittings.save(tx, game.id, replace(game.sitting, marked=request.marked))

        await player.commit_with(request.seq, change, room=room, changes_room=True)
        return player.state(request.seq)
