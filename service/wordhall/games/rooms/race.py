"""The race: everyone gets the round's word on a board of their own."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Any, ClassVar, Literal, Self

from wordhall.games.board import SPELLING_TRIES, Board
from wordhall.games.events import move_events
from wordhall.games.outcomes import Outcome, trail_step
from wordhall.games.rooms.game import DealtWord, RoomGame, Round, Step
from wordhall.games.rooms.members import Member
from wordhall.sentences import say
from wordhall.words.wordlist import WordList
from wordhall_protocol.base import Move
from wordhall_protocol.boards import BoardStatus
from wordhall_protocol.errors import BadMessage, Code, NotNow, Refusal
from wordhall_protocol.rooms import Host, RaceView, Rival

SETTER_POINTS, POINTS_PER_MISS_MADE = 100, 10
MOST_SPEED_POINTS = 50
UNTIMED_SPEED_SECONDS = 60  # without a timer, speed points run out over this long


class Race(RoomGame, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "race"
    OWN: ClassVar[Any] = Board
    MARKED: ClassVar[bool] = True

    speed_points: bool
    capitals: bool | None = None

    @classmethod
    def open(cls, settings: Host, pool: WordList) -> Self:
        if settings.local:
            raise BadMessage(say("roomError.wheelSettings"))
        return cls(
            seconds=settings.seconds or 0,
            allowance=SPELLING_TRIES if settings.style == "spell" else settings.misses,
            style=settings.style,
            speed_points=bool(settings.speed_points),
            capitals=settings.capitals,
        )

    def playable(self, pool: WordList) -> WordList:
        """To show or speak a word would send it to every racer's device."""
        if self.style == "letters":
            return pool
        if entries := [each for each in pool.entries if each.has_clue]:
            return pool.narrowed(pool.to_spell(entries, self.capitals))
        raise Refusal(Code.LIST_TOO_SMALL, say("roomError.spellSettings"))

    def play(self, round: Round, player: Member, own: Board | None, move: Move, random: Random) -> Step:
        board = own or _dealt(self, round.word)
        meant = getattr(move, "board", None)
        if board is None or meant not in (None, board.id) or self._is_out_of_time(round):
            raise NotNow(say("move.tooLate"))
        if player.id in round.setters:
            raise NotNow(say("move.ownWord"))
        board = board.play(move)
        trail = (*(player.result.trail if player.result else ()), trail_step(move, board))
        seconds = None if board.status == "open" else round.elapsed
        bonus = self._for_speed(round.elapsed) if board.status == "solved" else 0
        return Step(
            own=board, outcome=Outcome.of(board, trail, seconds, bonus), events=move_events(move, board)
        )

    def tick(self, round: Round, random: Random) -> Step | None:
        players = _guessers(round)
        nobody_at_work = all(each.finished or not round.waits_for(each) for each in players)
        if self._is_out_of_time(round) or (
            nobody_at_work and (any(each.finished for each in players) or (round.setters and not players))
        ):
            return Step(ends_round=True)
        return None

    def close(self, round: Round) -> Mapping[str, Outcome]:
        """A hard word pays its setter, and an impossible one doesn't."""
        results = [
            each.result or Outcome("untouched")
            for each in (*round.players.values(), *round.others.values())
            if round.setters and each.id not in round.setters and each.status != "kicked"
            if each.result or (each.id in round.players and round.waits_for(each))
        ]
        points = 0
        if any(each.status == "solved" for each in results):
            points = SETTER_POINTS + int(POINTS_PER_MISS_MADE * fmean(each.misses for each in results) + 0.5)
        return dict.fromkeys(map(str, round.setters), Outcome("set", points=points))

    def view(self, round: Round, player: Member | None, own: Board | None) -> RaceView:
        status: Literal["playing", "over"] = "over" if round.phase == "over" else "playing"
        board = round.word and (own or _dealt(self, round.word))
        if board and round.phase == "round":
            return RaceView(status, board.view(reveal=bool(player and player.id in round.setters)))
        if board is None or (player and not player.was_there):
            return RaceView(status)
        return RaceView(status, board.closed().view(reveal=True))

    def rivals(self, round: Round, players: Iterable[Member], with_letters: bool) -> tuple[Rival, ...] | None:
        board = _dealt(self, round.word)
        return tuple(_rival(board, each, with_letters) for each in players) if board else None

    def _for_speed(self, seconds: float) -> int:
        time_left = max(0, 1 - seconds / (self.seconds or UNTIMED_SPEED_SECONDS))
        return round(MOST_SPEED_POINTS * time_left) if self.speed_points else 0

    def _is_out_of_time(self, round: Round) -> bool:
        return 0 < self.seconds <= round.elapsed


def _guessers(round: Round) -> Collection[Member]:
    players = round.players.values()
    return [each for each in players if each.id not in round.setters] if round.setters else players


@lru_cache(maxsize=2000)  # every view of a round needs it
def _dealt(race: Race, word: DealtWord | None) -> Board | None:
    if word is None:
        return None
    board = Board.deal(*word, race.allowance)
    return board.to_spell(word.entry, None) if race.style == "spell" else board


def _rival(board: Board, player: Member, with_letters: bool) -> Rival:
    result = player.result or Outcome("open")
    guessed, solved = [text for kind, text, _ in result.trail if kind != "word"], result.status == "solved"
    cells = tuple(
        cell if solved or not key or key in guessed else ""
        for cell, key in zip(board.cells, board.keys, strict=True)
    )
    status: BoardStatus = "solved" if solved else "failed" if result.status == "failed" else "open"
    hidden, left = cells.count(""), board.allowance - result.misses
    rival = Rival(str(player.id), player.name, status, board.shown.count("") - hidden, hidden, left)
    if with_letters:
        rival.cells, rival.missed = cells, tuple(key for key in guessed if key not in board.keys)
    return rival
