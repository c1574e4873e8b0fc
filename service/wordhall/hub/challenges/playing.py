"""Beginning an attempt and playing it. Each move is stored on the seat and with the challenge, together."""

from dataclasses import dataclass
from random import Random

import structlog
from msgspec.structs import replace

from wordhall.games.challenges.attempt import Attempt, Daily, begin, practice
from wordhall.games.challenges.challenge import Challenge, UnknownChallenge, is_closed, require_open
from wordhall.games.events import move_events
from wordhall.hub.challenges.admission import Admission
from wordhall.hub.challenges.dailies import Dailies, streak_around
from wordhall.hub.challenges.finder import by_code, stored_as
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import attempts
from wordhall.store.database import Transaction
from wordhall.store.seats import Seat
from wordhall.store.store import Store
from wordhall_protocol.base import Move
from wordhall_protocol.challenges import Advance, StartChallenge, StartDaily
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.session import State

log = structlog.get_logger()


class Removed(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.KICKED, say("challengeError.removed"))


@dataclass
class ChallengePlay:
    store: Store
    dailies: Dailies
    admission: Admission
    node: str
    random: Random

    async def start(self, request: StartChallenge | StartDaily, player: Player) -> State:
        player.require_no_room()
        if isinstance(request, StartDaily):
            challenge = await self.dailies.find(request.language, request.day)
        else:
            challenge = await self.store.read(lambda tx: by_code(tx, request.code))
        deal = self._practice if request.practice else self._take_up
        await player.commit_game(request.seq, lambda tx: deal(tx, challenge, request, player))
        log.info(
            "attempt_opened",
            player=player.id,
            game=str(request.seq),
            mode=request.mode,
            challenge=challenge.id,
            practice=request.practice,
        )
        return player.state(request.seq)

    async def play(self, move: Move, before: Attempt, player: Player) -> State:
        game = before

        async def work(tx: Transaction) -> Attempt:
            nonlocal game
            if isinstance(move, Advance):
                game = before.advance(move, await stored_as(tx, before.code))
            if game.entry is not None:
                await self._store_move(tx, game, game.entry, player.seat)
            return game

        if not isinstance(move, Advance):
            game = before.play(move, self.random)
        await player.commit_game(move.seq, work)
        for event in move_events(move, game.board):
            log.info(event.name, player=player.id, game=game.id, **event.fields)
        if game.status == "over":
            log.info("game_finished", player=player.id, game=game.id, mode=game.MODE, outcome="over")
        return player.state(move.seq)

    async def _store_move(self, tx: Transaction, game: Attempt, entry: int, seat: Seat) -> None:
        saved = await attempts.save(tx, game)
        if saved is None:
            latest = await attempts.of_player(tx, (await stored_as(tx, game.code)).id, seat.player)
            if latest and latest.status == "removed":
                raise Removed
            raise NotNow(say("challengeError.another" if latest else "challengeError.beginAgain"))
        challenge, due = saved
        require_open(due, tx.now)  # a refusal undoes the write
        if answer := game.answer():
            await attempts.add_answer(tx, entry, answer)
        if isinstance(game, Daily) and game.status == "over":
            await attempts.add_to_tally(tx, challenge, game.score, self.node)

    async def _take_up(
        self, tx: Transaction, challenge: Challenge, request: StartChallenge | StartDaily, player: Player
    ) -> Attempt:
        seat = player.seat
        entry = await attempts.of_player(tx, challenge.id, seat.player)
        if entry and entry.status == "removed":
            raise Removed
        if entry and entry.game:
            return await _with_streak(tx, replace(entry.game, id=str(request.seq)), seat)
        require_open(challenge.due, tx.now)
        if challenge.day not in (None, self.dailies.today()):
            raise Refusal(Code.CHALLENGE_CLOSED, say("challengeError.closed"))
        number = (
            entry.id
            if entry
            else await self.admission.enter(tx, challenge, player, getattr(request, "name", None))
        )
        game = await _with_streak(tx, begin(challenge, str(request.seq), number, self.random), seat)
        if not await attempts.save(tx, game):
            raise UnknownChallenge
        return game

    async def _practice(
        self, tx: Transaction, challenge: Challenge, request: StartChallenge | StartDaily, player: Player
    ) -> Attempt:
        seat = player.seat
        if challenge.owner == seat.player:
            return practice(challenge, str(request.seq), None, self.random)
        entry = await attempts.of_player(tx, challenge.id, seat.player)
        if not (entry and entry.game and (entry.game.status == "over" or is_closed(challenge.due, tx.now))):
            raise NotNow(say("challengeError.finishFirst"))
        return practice(challenge, str(request.seq), await attempts.answers_of(tx, entry.id), self.random)


async def _with_streak(tx: Transaction, game: Attempt, seat: Seat) -> Attempt:
    if not isinstance(game, Daily):
        return game
    return replace(game, days_before=(await streak_around(tx, seat.player, game.day))[0])
