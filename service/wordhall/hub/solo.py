"""Games played alone: decide by the rules, store, tell the log, reply."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any, get_args

import structlog

from wordhall.games.challenges.practice import ListPractice, to_practise
from wordhall.games.deck import Deck
from wordhall.games.events import list_label, move_events
from wordhall.games.solo import SoloGame
from wordhall.hub.challenges.finder import require_no_test
from wordhall.hub.lists.finder import ListFinder, found_list
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall.store.database import Transaction
from wordhall.store.store import Store
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import Move, Start
from wordhall_protocol.challenges import StartPractice
from wordhall_protocol.errors import NotNow, Refusal
from wordhall_protocol.session import Quit, State

log = structlog.get_logger()

_RULES: dict[type[Start], Any] = {Start.BY_MODE[rules.MODE]: rules for rules in get_args(SoloGame)}


@dataclass
class SoloPlay:
    store: Store
    finder: ListFinder
    keeper: MediaKeeper
    random: Random

    async def start(self, request: Start, player: Player) -> State:
        player.require_no_room()
        rules, seat = _RULES[type(request)], player.seat
        wanted = rules.lists_for(request, self.finder.catalog.lists)
        lists = [await self.finder.find(seat.player, each) for each in wanted]
        if any(each.startswith("shared-") for each in wanted):
            await self.store.read(lambda tx: require_no_test(tx, seat.player))
        game = rules.start(request, [Deck(each, seat.seen.get(each.id, b"")) for each in lists], self.random)
        await player.commit(request.seq, game)
        labels = [list_label(each.id) for each in lists]
        log.info("game_started", player=player.id, game=game.id, mode=game.MODE, lists=labels)
        return player.state(request.seq)

    async def practise(self, request: StartPractice, player: Player) -> State:
        player.require_no_room()
        seat = player.seat
        link, _ = await self.finder.describe(seat.player, request.list)
        words = await self.finder.select(seat.player, request.list, request, to_host=False)
        words = replace(words, id=request.list)
        await self.store.read(lambda tx: require_no_test(tx, seat.player))
        words = to_practise(Deck(words, seat.seen.get(words.id, b"")), self.random)
        if (link.style, link.prompt) == ("spell", "speak") and self.keeper.has_voice(words):
            words = await self._spoken(words, seat.player)
        game = ListPractice.of(str(request.seq), words, link, self.random)
        await player.commit(request.seq, game)
        log.info("game_started", player=player.id, game=game.id, mode=game.MODE, lists=[list_label(words.id)])
        return player.state(request.seq)

    async def _spoken(self, words: WordList, player: int) -> WordList:
        """Where the list's owner has no room for more clips, the device's voice will do."""

        async def write(tx: Transaction) -> WordList:
            found = await found_list(tx, player, words.id)
            return await self.keeper.spoken_from_list(tx, words, found.id, found.owner)

        with suppress(Refusal):
            words = await self.store.write(write)
        self.keeper.speaker.wake()
        return words

    async def play(self, move: Move, player: Player) -> State:
        before = player.seat.game
        if before is None:
            raise NotNow(say("move.noGame"))
        game = before.play(move, self.random)
        tried = None
        if player.seat.pupil and isinstance(game, ListPractice):
            tried = game.last_try(game.asked(game.word))
        finish = await player.commit(move.seq, game, None, tried)
        player.log(move_events(move, game.board), game=game.id)
        if finish:
            log.info(
                "game_finished", player=player.id, game=game.id, mode=game.MODE, outcome=finish.result.outcome
            )
        return player.state(move.seq)

    async def quit(self, request: Quit, player: Player) -> State:
        player.require_no_room()
        await player.commit(request.seq, None)
        return player.state(request.seq)
