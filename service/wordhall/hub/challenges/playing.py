"""Playing an attempt. A move is decided on the challenge as last read, and commits in bulk."""

from dataclasses import dataclass, field
from random import Random
from weakref import WeakValueDictionary

import structlog
from msgspec.structs import replace

from wordhall.games.challenges import access
from wordhall.games.challenges.attempt import Attempt, AttemptMove, Daily
from wordhall.games.challenges.challenge import Challenge, is_closed, keeps_silent
from wordhall.games.challenges.dealing import begin, revise
from wordhall.games.challenges.exam import Exam
from wordhall.games.challenges.practice import Practice
from wordhall.games.events import move_events
from wordhall.games.marking import missed_words
from wordhall.hub.challenges.admission import Admission
from wordhall.hub.challenges.dailies import Dailies, streak_around
from wordhall.hub.challenges.finder import (
    by_code,
    own_marking,
    require_no_test,
    require_within_reach,
    stored_as,
)
from wordhall.hub.session.limits import SlowDown
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store import attempts, classes
from wordhall.store.database import Transaction
from wordhall.store.store import Stale, Store
from wordhall_protocol.base import Move
from wordhall_protocol.challenges import Advance, StartChallenge, StartDaily
from wordhall_protocol.errors import NotNow
from wordhall_protocol.session import State

log = structlog.get_logger()

MOST_TRIES = 10


@dataclass
class ChallengePlay:
    store: Store
    dailies: Dailies
    admission: Admission
    node: str
    random: Random
    _in_play: WeakValueDictionary[tuple[int, int], Challenge] = field(default_factory=WeakValueDictionary)

    async def start(self, request: StartChallenge | StartDaily, player: Player) -> State:
        player.require_no_room()
        if isinstance(request, StartDaily):
            challenge = await self.dailies.find(request.language, request.day)
        else:
            challenge = await self.store.read(lambda tx: by_code(tx, request.code))
        deal = self._revise if request.practice else self._take_up
        await player.commit_with(
            request.seq, lambda tx: deal(tx, challenge, request, player), game=lambda dealt: dealt
        )
        player.challenge = None
        about = {"mode": request.mode, "challenge": challenge.id, "practice": request.practice}
        log.info("attempt_opened", player=player.id, game=str(request.seq), **about)
        return player.state(request.seq)

    async def play(self, move: Move, before: Attempt, player: Player) -> State:
        for _ in range(MOST_TRIES):
            challenge = player.challenge = player.challenge or await self._read_for(before, player)
            game = self._decide(move, before, challenge)
            tried = (
                game.last_try(challenge.asked(game.word), challenge.sitting_id) if player.seat.pupil else None
            )
            try:
                await player.commit(
                    move.seq, game, AttemptMove(challenge, game, self.node) if game.entry else None, tried
                )
            except Stale:
                player.challenge = None
                continue
            player.log(move_events(move, game.board), game=game.id)
            if game.status == "over":
                log.info("game_finished", player=player.id, game=game.id, mode=game.MODE, outcome="over")
            return player.state(move.seq)
        raise SlowDown

    def _decide(self, move: Move, before: Attempt, challenge: Challenge) -> Attempt:
        if isinstance(move, Advance):
            return before.advance(
                move, (challenge.as_practice() if isinstance(before, Practice) else challenge).board
            )
        game = before.play(move, self.random)
        return game.on(self.dailies.calendar.today()) if isinstance(game, Practice) else game

    async def _read_for(self, game: Attempt, player: Player) -> Challenge:
        """A class shares one copy of it."""

        async def read(tx: Transaction) -> Challenge:
            challenge = await stored_as(tx, game.code)
            if game.entry:
                await require_within_reach(tx, challenge, player.seat.player)
                latest = await attempts.of_player(tx, challenge.id, player.seat.player)
                access.require_may_move(challenge, latest, game.entry, tx.now)
            return challenge

        challenge = await self.store.read(read)
        return self._in_play.setdefault((challenge.id, challenge.version), challenge)

    async def _take_up(
        self, tx: Transaction, challenge: Challenge, request: StartChallenge | StartDaily, player: Player
    ) -> Attempt:
        seat, game_id = player.seat, str(request.seq)
        await require_within_reach(tx, challenge, seat.player)
        latest = await attempts.of_player(tx, challenge.id, seat.player)
        access.require_not_removed(latest)
        if access.is_past_mark(challenge, latest, seat.tablet_since, tx.now):
            raise NotNow(say("classError.noMarksHere"))
        purpose = challenge.terms.purpose
        if not (challenge.day or keeps_silent(purpose, challenge.due, tx.now)):
            await require_no_test(tx, seat.player, None if purpose == "practice" else challenge.words)
        before = latest.game if latest else None
        if latest and before and isinstance(seat.game, Attempt) and seat.game.entry == latest.id:
            before = seat.game
        if before and not (isinstance(before, Practice) and before.status == "over"):
            game = replace(before, id=game_id)
        else:
            access.require_may_begin(challenge, latest, tx.now)
            name = getattr(request, "name", None)
            entry = latest.id if latest else await self.admission.enter(tx, challenge, player, name)
            game = begin(challenge, game_id, entry, self.random)
            game = replace(game, days=before.days) if isinstance(before, Practice) else game
            if isinstance(game, Daily):
                game = replace(game, late=game.day != self.dailies.calendar.today())
            await attempts.save_deal(tx, game)
        if isinstance(game, Exam):
            game = replace(game, closed=is_closed(challenge.due, tx.now))
        if isinstance(game, Daily):
            game = replace(game, days_before=(await streak_around(tx, seat.player, game.day))[0])
        return game

    async def _revise(
        self, tx: Transaction, challenge: Challenge, request: StartChallenge | StartDaily, player: Player
    ) -> Attempt:
        """On the words that the player missed; for its owner, on all."""
        words = [*challenge.sitting.words]
        owns = await classes.acts_for(tx, player.seat.player, challenge.owner)
        if not owns:
            await require_within_reach(tx, challenge, player.seat.player)
            latest = await attempts.of_player(tx, challenge.id, player.seat.player)
            ended = access.ended_attempt(challenge, latest, tx.now)
            own = (await own_marking(tx, challenge, ended.id)).report().words
            words = missed_words(own)
            if challenge.terms.purpose == "test":  # homework may be opened again, with no flag on later work
                words += [at for at, word in enumerate(own) if not word.players]
            if not challenge.day:
                await require_no_test(tx, player.seat.player)
        # To go through a closed test in silence again would teach nothing.
        is_pupils_test = challenge.terms.purpose == "test" and not owns
        if is_pupils_test or getattr(request, "until_right", False):
            challenge = challenge.as_practice()
        return revise(challenge, str(request.seq), words, self.random)
