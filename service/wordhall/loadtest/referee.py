"""Whether what the server shows can follow from what it showed before. It raises a `Fault` if not.

The rules are written here a second time, from the player's side and without the secret,
so that a mistake in the server's own can't vouch for itself.
"""

from dataclasses import replace
from typing import NamedTuple

from wordhall.loadtest.echo import check_echo
from wordhall.loadtest.faults import Fault, Kind, require
from wordhall.loadtest.wheel_referee import check_wheel
from wordhall_protocol.base import GameView, Request
from wordhall_protocol.boards import BoardView, Guess, Solve
from wordhall_protocol.challenges import Advance, ChallengeView, SetChallenge, StartChallenge
from wordhall_protocol.dice import DiceView, Roll, RollView, StartDice
from wordhall_protocol.echo import Clue, EchoView
from wordhall_protocol.hangman import HangmanView, StartHangman
from wordhall_protocol.quest import Pick, QuestView, StartQuest
from wordhall_protocol.rooms import (
    Adjust,
    DeleteRoom,
    Host,
    Join,
    Next,
    RaceView,
    Rematch,
    RoomView,
    Standing,
)
from wordhall_protocol.session import Stats
from wordhall_protocol.wheel import Spin, WheelView

MISSES = 6  # in a quest, a race and a challenge
WORDS_PER_CATEGORY = 3
SOLVED_POINTS, POINTS_PER_MISS_LEFT = 100, 10  # the bots' rooms give none for speed


class View(NamedTuple):
    game: GameView | None = None
    room: RoomView | None = None
    stats: Stats | None = None


def check_unmoved(before: View, after: View) -> None:
    """The player made no move in between, so only a room may have gone on."""
    old, new = before.game, after.game
    if isinstance(old, WheelView) and isinstance(new, WheelView):
        check_wheel(old, new, None)
        return
    if isinstance(old, EchoView) and isinstance(new, EchoView):
        check_echo(old, new, None)
        return
    if isinstance(old, RaceView) and isinstance(new, RaceView):
        _check_secrecy(new.board, revealed=_is_revealed(after))
        if not (old.board and new.board and old.board.id == new.board.id):
            _check_round_passed(before, after)
            return
        same = replace(new.board, status=old.board.status, answer=old.board.answer) == old.board
    else:
        same = old == new
    if not same and _moves_in(new) > _moves_in(old):
        raise Fault(Kind.DOUBLED_MOVE, "A game holds more moves than were acknowledged.")
    require(same, "A game is not as it was last acknowledged.", Kind.LOST_MOVE)


def check_move(before: View, request: Request, after: View) -> None:
    """The request was applied in between, exactly once."""
    if not isinstance(request, Next | Rematch | SetChallenge):  # these may leave the player's view as it is
        require(after != before, f"{request.TYPE} was acknowledged and changed nothing.", Kind.LOST_MOVE)
    match request, before.game, after.game:
        case Guess() | Solve() as move, RaceView(board=BoardView() as old), RaceView(board=new):
            if new and new.id == old.id:
                _check_board(old, move, new, round_closed=_is_revealed(after))
            else:
                _check_round_passed(before, after)
            _check_secrecy(new, revealed=_is_revealed(after))
        case Guess() | Solve() as move, HangmanView(board=old), HangmanView(status, new):
            _check_board(old, move, new)
            _check_secrecy(new, revealed=new.status == "failed")
            expected = {"open": "playing", "solved": "won", "failed": "lost"}[new.status]
            require(status == expected, f"Hangman is {status} though its board is {new.status}.")
        case Guess() | Solve() as move, QuestView(board=BoardView() as old) as was, QuestView() as quest:
            if quest.board is None:
                raise Fault(Kind.LOST_MOVE, "A quest has lost its board.")
            _check_board(old, move, quest.board)
            _check_secrecy(quest.board, revealed=False)
            _check_categories(was, quest.board, quest)
        case Spin() | Guess() | Solve(), WheelView() as was, WheelView() as wheel:
            check_wheel(was, wheel, request)
        case Clue() | Solve(), EchoView() as was, EchoView() as echo:
            check_echo(was, echo, request)
        case Guess() | Solve() | Advance() as move, ChallengeView() as was, ChallengeView() as attempt:
            _check_attempt(was, move, attempt)
        case StartChallenge(code), _, ChallengeView("playing", index=1, score=0) as attempt if (
            attempt.code == code
        ):
            _check_fresh(attempt.board, MISSES)
        case Roll(), DiceView() as earlier, DiceView() as dice:
            _check_roll(earlier, dice)
        case Pick(list=picked), QuestView() as was, QuestView(board=BoardView() as new) as quest:
            require(new.list == picked, "A board is not from the category that was picked.")
            _check_fresh(new, MISSES)
            _check_categories(was, new, quest)
        case StartQuest(), _, QuestView("playing", categories, board=None):
            untouched = [(each.solved, each.words_left) for each in categories]
            require(untouched == [(False, WORDS_PER_CATEGORY)] * 3, "A new quest is not untouched.")
        case StartHangman(misses=misses), _, HangmanView("playing", new):
            _check_fresh(new, misses)
        case StartDice(turns), _, game:
            require(game == DiceView("playing", turns, turns, 0), "A new game of dice is not untouched.")
        case Host(), _, RaceView() | WheelView() | EchoView() if after.room and after.room.phase == "lobby":
            pass
        case Join(code), _, RaceView() | WheelView() | EchoView() if after.room and after.room.code == code:
            pass
        case Next() | Rematch(), _, _:
            require(_stage(after) > _stage(before), "A room did not move on for its host.", Kind.LOST_MOVE)
            check_unmoved(before, after)
        case Adjust() | SetChallenge(), _, _:
            check_unmoved(before, after)
        case _, _, None:
            require(isinstance(request, DeleteRoom), "A game has vanished.", Kind.LOST_MOVE)
        case _:
            raise Fault(Kind.WRONG_REPLY, f"The reply to {request.TYPE} shows a game that can't follow it.")


def check_record(earlier: Stats, outcome: str, stats: Stats | None) -> None:
    """A game that was won or lost counts once."""
    expected = earlier.wins + (outcome == "won"), earlier.losses + (outcome == "lost")
    if stats is None:
        raise Fault(Kind.WRONG_REPLY, "A finished game came without the player's record.")
    _check_count(stats.wins + stats.losses, sum(expected), "finished games")
    require((stats.wins, stats.losses) == expected, "A result went into the wrong column of a record.")


def check_score(player: str, before: View, after: View) -> None:
    """A racer's move scores once if it solved the board, and otherwise not at all."""
    match before.game, after.game:
        case RaceView(board=BoardView(status="open") as old), RaceView(board=BoardView() as new) if (
            new.id == old.id
        ):
            was, now = _standing_of(player, before), _standing_of(player, after)
            solved = new.status == "solved"
            _check_count(now.solved - was.solved, int(solved), "words solved by one move")
            points = SOLVED_POINTS + POINTS_PER_MISS_LEFT * new.left if solved else 0
            require(now.score - was.score == points, "A racer's score doesn't follow from their board.")


def _standing_of(player: str, view: View) -> Standing:
    for standing in view.room.standings if view.room else ():
        if standing.id == player:
            return standing
    raise Fault(Kind.WRONG_REPLY, "A racer is missing from their own standings.")


def _check_board(old: BoardView, move: Guess | Solve, new: BoardView, round_closed: bool = False) -> None:
    require((new.id, len(new.cells)) == (old.id, len(old.cells)), "A move landed on another board.")
    changed = tuple([index for index, cell in enumerate(new.cells) if cell != old.cells[index]])
    guessed = (*old.guessed, move.letter) if isinstance(move, Guess) else old.guessed
    _check_count(len(new.guessed), len(guessed), "letters tried")
    require(new.guessed == guessed, "A board shows other letters than were tried.")
    require(not any(old.cells[index] for index in changed), "An open cell changed.")
    _check_count(old.left - new.left, 0 if changed else 1, "misses for one move")
    if isinstance(move, Guess):
        require(new.hits == changed, "The hits are not the cells that opened.")
        opened = "".join([new.cells[index] for index in changed])
        if (
            new.language == "en" and opened.isascii()
        ):  # which cells a key opens elsewhere is the list's affair
            require(opened.lower() == move.letter * len(changed), "A letter opened another letter's cell.")
    else:
        require(not changed or all(new.cells), "A solve opened only part of the word.")
    status = "solved" if all(new.cells) else "failed" if new.left == 0 or round_closed else "open"
    require(new.status == status, f"A board that should be {status} is {new.status}.")


def _check_fresh(board: BoardView, misses: int) -> None:
    require(
        (board.status, board.guessed, board.left) == ("open", (), misses), "A new board is not untouched."
    )
    require(not any(cell.isascii() and cell.isalpha() for cell in board.cells), "A new board shows letters.")
    _check_secrecy(board, revealed=False)


def _check_secrecy(board: BoardView | None, *, revealed: bool) -> None:
    if board and revealed:
        require(board.answer is not None, "A word that should be revealed is not.")
    elif board:
        require(board.answer is None, "A secret word was sent.")


def _check_categories(old: QuestView, board: BoardView, new: QuestView) -> None:
    expected = old.categories
    if board.status != "open":
        solved = board.status == "solved"
        expected = tuple(
            replace(each, solved=solved, words_left=each.words_left - (not solved))
            if each.list == board.list
            else each
            for each in expected
        )
    require(new.categories == expected, "A quest's categories don't follow from its boards.")
    won, lost = all(each.solved for each in expected), not all(each.words_left for each in expected)
    status = "lost" if lost else "won" if won else "playing"
    require(new.status == status, f"A quest that should be {status} is {new.status}.")


def _check_attempt(old: ChallengeView, move: Guess | Solve | Advance, new: ChallengeView) -> None:
    board = new.board
    _check_count(new.index - old.index, isinstance(move, Advance), "words dealt by one move")
    if isinstance(move, Advance):
        _check_fresh(board, MISSES)
    else:
        _check_board(old.board, move, board)
        _check_secrecy(board, revealed=board.status != "open")
    points = SOLVED_POINTS + POINTS_PER_MISS_LEFT * board.left if board.status == "solved" else 0
    require(new.score - old.score == points, "A challenge's score doesn't follow from its boards.")
    over = new.index == new.words and board.status != "open"
    require((new.status == "over") == over, "A challenge did not end with its last word.")


def _check_roll(old: DiceView, new: DiceView) -> None:
    _check_count(old.turns_left - new.turns_left, 1, "turns for one roll")
    low, high = new.roll.dice if new.roll else (0, 0)
    require(1 <= low <= high <= 6, "A roll is not two dice with the lower first.")
    parts = low + high, 6 if low == high else 0, 5 if low + high in (7, 11) else 0
    require(new.roll == RollView((low, high), *parts, sum(parts)), "A roll is scored wrongly.")
    require(new.total == old.total + sum(parts), "The total is not the sum of the rolls.")
    require((new.status == "over") == (new.turns_left == 0), "Dice did not end with the last turn.")


def _check_round_passed(before: View, after: View) -> None:
    """A racer's board gives way only to that of a later round, or to a lobby."""
    old, new = _stage(before), _stage(after)
    require(new >= old, "A race went back to an earlier round.", Kind.LOST_MOVE)
    require(_moves_in(after.game) == 0, "A new round's board is not untouched.")
    if isinstance(before.game, RaceView) and before.game.board:
        require(new[:2] > old[:2], "A racer's board was replaced within its round.", Kind.LOST_MOVE)


def _check_count(found: int, expected: int, what: str) -> None:
    if found != expected:
        kind = Kind.DOUBLED_MOVE if found > expected else Kind.LOST_MOVE
        raise Fault(kind, f"The server counts {found} {what} instead of {expected}.")


def _is_revealed(view: View) -> bool:
    return view.room is not None and view.room.phase != "round"


def _stage(view: View) -> tuple[int, ...]:
    """How far a room has come. It only ever rises."""
    room = view.room
    return (room.race, room.round, ("lobby", "round", "reveal", "over").index(room.phase)) if room else ()


def _moves_in(game: GameView | None) -> int:
    if isinstance(game, DiceView):
        return game.turns - game.turns_left
    board: BoardView | None = getattr(game, "board", None)
    return len(board.guessed) if board else 0
