"""Each game's story in the log. No event holds a word."""

from collections.abc import Sequence

import structlog

from wordhall.games import SoloGame
from wordhall.games.board import Board
from wordhall.games.game import Result
from wordhall.games.race import Race
from wordhall.store.rooms import Room
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Guess, Solve
from wordhall_protocol.quest import Pick

# `bind()` gives the logger itself, and so spares each move the proxy's slow attribute lookup.
log = structlog.get_logger()


def game_started(player: str, game: SoloGame, lists: Sequence[WordList]) -> None:
    log.bind().info(
        "game_started", player=player, game=game.id, mode=game.MODE, lists=[_named(each.id) for each in lists]
    )


def move_made(player: str, game: SoloGame, move: Move) -> None:
    board = game.board
    if board and isinstance(move, Guess):
        log.bind().info("letter_guessed", player=player, game=game.id, hit=bool(board.hits), left=board.left)
    elif board and isinstance(move, Solve):
        log.bind().info(
            "solve_tried", player=player, game=game.id, hit=board.status == "solved", left=board.left
        )
    elif isinstance(move, Pick):
        log.bind().info("category_picked", player=player, game=game.id, list=_named(move.list))
    else:
        log.bind().info("move_made", player=player, game=game.id, move=move.TYPE)
    if board and board.status != "open":
        log.bind().info(
            "word_finished", player=player, game=game.id, list=_named(board.list), status=board.status
        )


def game_finished(player: str, game: SoloGame, result: Result) -> None:
    log.bind().info("game_finished", player=player, game=game.id, mode=game.MODE, outcome=result.outcome)


def race_move_made(player: str, room: int, race: Race, board: Board, move: Move) -> None:
    if isinstance(move, Guess):
        log.bind().info(
            "letter_guessed",
            player=player,
            room=room,
            round=race.round,
            hit=bool(board.hits),
            left=board.left,
        )
    else:
        hit = board.status == "solved"
        log.bind().info("solve_tried", player=player, room=room, round=race.round, hit=hit, left=board.left)
    if board.status != "open":
        log.bind().info("word_finished", player=player, room=room, round=race.round, status=board.status)


def race_moved(room: Room) -> None:
    log.bind().info(
        "phase_changed", room=room.id, race=room.race.number, phase=room.race.phase, round=room.race.round
    )


def _named(list_id: str) -> str:
    """A share name opens its list to anyone, so the log has only enough of it to tell lists apart."""
    return list_id[:11] if list_id.startswith("shared-") else list_id
