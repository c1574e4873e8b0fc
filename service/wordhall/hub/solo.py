"""Games played alone: decide by the rules, store, tell the log, reply."""

from typing import Any, get_args

from wordhall.games import SoloGame
from wordhall.games.deck import Deck
from wordhall.hub import story
from wordhall.hub.player import Player
from wordhall_protocol.base import Move, Start
from wordhall_protocol.errors import NotNow
from wordhall_protocol.session import Quit, State

_RULES: dict[type[Start], Any] = {Start.BY_MODE[rules.MODE]: rules for rules in get_args(SoloGame)}


async def start(request: Start, player: Player) -> State:
    player.require_no_room()
    rules = _RULES[type(request)]
    shelf = player.hub.shelf
    lists = [
        await shelf.find(player.seat.player, each) for each in rules.lists_for(request, shelf.catalog.ids)
    ]
    decks = [Deck(words, player.seat.seen.get(words.id, b"")) for words in lists]
    game = rules.start(request, decks, player.hub.random)
    await player.commit(request.seq, game)
    story.game_started(player.id, game, lists)
    return player.state(request.seq)


async def play(move: Move, player: Player) -> State:
    before = player.seat.game
    if before is None:
        raise NotNow("Start a game first.")
    game = before.play(move, player.hub.random)
    finish = await player.commit(move.seq, game)
    story.move_made(player.id, game, move)
    if finish:
        story.game_finished(player.id, game, finish.result)
    return player.state(move.seq)


async def quit_game(request: Quit, player: Player) -> State:
    player.require_no_room()
    await player.commit(request.seq, None)
    return player.state(request.seq)
