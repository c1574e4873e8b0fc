"""A bot's next move. It is always a legal one, chosen from the view alone, as a fair beginner would."""

import random
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from wordhall.loadtest.echo import FEWEST_PLAYERS, echo_move
from wordhall.loadtest.referee import View
from wordhall_protocol.base import Request
from wordhall_protocol.boards import BoardView, Guess, Solve
from wordhall_protocol.challenges import Advance, ChallengeView, SetChallenge, StartChallenge
from wordhall_protocol.dice import DiceView, Roll, StartDice
from wordhall_protocol.echo import EchoView
from wordhall_protocol.hangman import HangmanView, StartHangman
from wordhall_protocol.quest import Pick, QuestView, StartQuest
from wordhall_protocol.rooms import Adjust, Host, Join, Next, RaceView, Rematch, RoomView
from wordhall_protocol.wheel import Spin, WheelView

ROUNDS = 3
HOMEWORK_WORDS = 10
WHEEL_TEAMS = 4  # so that a room of any size can play; a computer makes even one bot enough
_BY_FREQUENCY = "eaoirtnslcuhdpmgbywfkvxzjq"
_STARTS = {"quest": StartQuest(), "hangman": StartHangman(), "dice": StartDice(turns=10)}


@dataclass
class Table:
    """What the bots of one party know together."""

    game: str
    list: str = ""  # to race on
    code: str | None = None  # of their room or latest challenge


def choose(view: View, table: Table, player: str, *, hosting: bool) -> Request | None:
    """None for one who has to wait for the others."""
    match view.game:
        case RaceView(board=BoardView(status="open") as board):
            return _try_letter(board)
        case RaceView() if view.room:
            return _lead(view.room) if hosting else None
        case EchoView() as game if view.room:
            waits = view.room.phase == "round" or view.room.players < FEWEST_PLAYERS
            return echo_move(game, player) or (_lead(view.room) if hosting and not waits else None)
        case WheelView(board=BoardView() as board) as wheel if (
            wheel.mover == player and view.room and not view.room.paused
        ):
            return _turn_of(wheel, board)
        case WheelView() if view.room:
            return _lead_wheel(view.room) if hosting else None
        case (
            QuestView(board=BoardView(status="open") as board)
            | HangmanView("playing", board)
            | ChallengeView(board=BoardView(status="open") as board)
        ):
            return _try_letter(board)
        case QuestView("playing", categories) if unsolved := [each for each in categories if not each.solved]:
            return Pick(random.choice(unsolved).list)
        case ChallengeView("playing", board=board):
            return Advance(board.id)
        case DiceView("playing"):
            return Roll()
    if table.game in _STARTS:
        return _STARTS[table.game]
    if table.game == "challenge":
        if table.code not in (None, getattr(view.game, "code", None)):
            return StartChallenge(table.code or "")
        return SetChallenge(table.list, HOMEWORK_WORDS) if hosting else None
    if hosting:
        room = Host(table.list, ROUNDS, play=True, mode=table.game)
        return (
            replace(room, teams=WHEEL_TEAMS, computers=1, turn_seconds=0) if table.game == "wheel" else room
        )
    return Join(table.code) if table.code else None


def _lead(room: RoomView) -> Request | None:
    if room.phase == "over":
        return Rematch()
    if room.phase == "round" and 2 * room.finished < room.players:
        return None
    return Next(room.round, room.phase)


def _lead_wheel(room: RoomView) -> Request | None:
    if room.phase == "round":
        return Adjust(paused=False) if room.paused else None
    return _lead(room)


def _turn_of(wheel: WheelView, board: BoardView) -> Request:
    purse = next(side.purse for side in wheel.sides if side.id == wheel.turn)
    untried = [key for key in _keys(board.keyboard) if key not in board.guessed]
    vowels = [key for key in untried if key in wheel.vowels]
    if wheel.must == "letter":
        return Guess(next(key for key in untried if key not in vowels), board.id, wheel.step)
    return (
        Guess(vowels[0], board.id, wheel.step) if vowels and purse >= wheel.vowel_price else Spin(wheel.step)
    )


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
