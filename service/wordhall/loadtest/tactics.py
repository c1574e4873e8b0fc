"""A bot's next move. It is always a legal one, chosen from the view alone, as a fair beginner would."""

import random
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from wordhall.loadtest.referee import View
from wordhall_protocol.base import Request
from wordhall_protocol.boards import BoardView, Guess, Solve
from wordhall_protocol.dice import DiceView, Roll, StartDice
from wordhall_protocol.hangman import HangmanView, StartHangman
from wordhall_protocol.quest import Pick, QuestView, StartQuest
from wordhall_protocol.rooms import Host, Join, Next, RaceView, Rematch, RoomView

ROUNDS = 3
_BY_FREQUENCY = "eaoirtnslcuhdpmgbywfkvxzjq"
_STARTS = {"quest": StartQuest(), "hangman": StartHangman(), "dice": StartDice(turns=10)}


@dataclass
class Table:
    """What the bots of one party know together."""

    game: str
    list: str = ""  # to race on
    code: str | None = None  # of their room, once it is open


def choose(view: View, table: Table, *, hosting: bool) -> Request | None:
    """None for a racer who has to wait for the others."""
    match view.game:
        case RaceView(board=BoardView(status="open") as board):
            return _try_letter(board)
        case RaceView() if view.room:
            return _lead(view.room) if hosting else None
        case QuestView(board=BoardView(status="open") as board) | HangmanView("playing", board):
            return _try_letter(board)
        case QuestView("playing", categories) if unsolved := [each for each in categories if not each.solved]:
            return Pick(random.choice(unsolved).list)
        case DiceView("playing"):
            return Roll()
    if table.game != "race":
        return _STARTS[table.game]
    if hosting:
        return Host(table.list, ROUNDS, play=True)
    return Join(table.code) if table.code else None


def _lead(room: RoomView) -> Request | None:
    if room.phase == "over":
        return Rematch()
    if room.phase == "round" and 2 * room.finished < room.players:
        return None
    return Next(room.round, room.phase)


def _try_letter(board: BoardView) -> Request:
    untried = (key for key in _keys(board.keyboard) if key not in board.guessed)
    letter = random.choice(list(islice(untried, 3)) or _BY_FREQUENCY)
    if board.cells.count("") == 1 and random.random() < 0.5:
        return Solve("".join(cell or letter for cell in board.cells), board.id)
    return Guess(letter, board.id)


@lru_cache(maxsize=64)
def _keys(keyboard: tuple[str, ...]) -> list[str]:
    """The commonest first, as far as English is a guide."""
    return sorted(" ".join(keyboard).split(), key=lambda key: (_BY_FREQUENCY + key).index(key))
