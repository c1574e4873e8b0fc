"""The race: everyone gets the round's word on a board of their own."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any, ClassVar, Literal, Self

from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.events import move_events
from wordhall.games.records import RoundResult
from wordhall.games.rooms.game import RoomGame, Round, Step
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.sides import mean_points
from wordhall.sentences import say
from wordhall_protocol.base import Move
from wordhall_protocol.errors import BadMessage, NotNow
from wordhall_protocol.rooms import Host, RaceView

SETTER_POINTS, POINTS_PER_MISS_MADE = 100, 10
MOST_SPEED_POINTS = 50
UNTIMED_SPEED_SECONDS = 60  # without a timer, speed points run out over this long


class Race(RoomGame, frozen=True, kw_only=True):
    MODE: ClassVar[str] = "race"

    speed_points: bool

    @classmethod
    def open(cls, request: Host) -> Self:
        if request.local:
            raise BadMessage(say("roomError.wheelSettings"))
        return cls(seconds=request.seconds, speed_points=request.speed_points)

    @property
    def settings(self) -> dict[str, Any]:
        return {"seconds": self.seconds, "speed_points": self.speed_points}

    def play(self, round: Round, player: Member, board: Board, move: Move, random: Random) -> Step:
        if self._is_out_of_time(round) or getattr(move, "board", None) not in (None, board.id):
            raise NotNow(say("move.tooLate"))
        if player.id in round.setters:
            raise NotNow(say("move.ownWord"))
        board = board.play(move)
        seconds = None if board.status == "open" else round.elapsed
        points = self.points(board, round.elapsed)
        result = RoundResult(
            board.status, board.allowance - board.left, seconds, points, " ".join(board.guessed)
        )
        return Step(board=board, results={player.id: result}, events=move_events(move, board))

    def tick(self, round: Round, random: Random) -> Step | None:
        players = _guessers(round)
        nobody_at_work = all(each.finished or not round.waits_for(each) for each in players)
        if self._is_out_of_time(round) or (
            nobody_at_work and (any(each.finished for each in players) or (round.setters and not players))
        ):
            return Step(ends_round=True)
        return None

    def close(self, round: Round) -> Mapping[int, RoundResult]:
        """A hard word pays its setter, and an impossible one doesn't."""
        if not round.setters:
            return {}
        others = [
            each for each in (*round.players.values(), *round.others.values()) if each.id not in round.setters
        ]
        results = [
            each.result or RoundResult("untouched")
            for each in others
            if each.status != "kicked"
            and (each.result or (each.id in round.players and round.waits_for(each)))
        ]
        solved = any(each.status == "solved" for each in results)
        points = (
            SETTER_POINTS + mean_points(POINTS_PER_MISS_MADE * each.misses for each in results)
            if solved
            else 0
        )
        return dict.fromkeys(round.setters, RoundResult("set", points=points))

    def view(self, round: Round, player: Member | None, board: Board | None) -> RaceView:
        status: Literal["playing", "over"] = "over" if round.phase == "over" else "playing"
        if board and round.phase == "round":
            return RaceView(status, board.view(reveal=bool(player and player.id in round.setters)))
        if board is None or (player and not player.was_there):
            return RaceView(status)
        closed = replace(board, status="failed") if board.status == "open" else board
        return RaceView(status, closed.view(reveal=True))

    def points(self, board: Board, seconds: float) -> int:
        if board.status != "solved":
            return 0
        time_left = max(0, 1 - seconds / (self.seconds or UNTIMED_SPEED_SECONDS))
        speed = round(MOST_SPEED_POINTS * time_left) if self.speed_points else 0
        return board.points + speed

    def _is_out_of_time(self, round: Round) -> bool:
        return 0 < self.seconds <= round.elapsed


def _guessers(round: Round) -> Collection[Member]:
    players = round.players.values()
    return [each for each in players if each.id not in round.setters] if round.setters else players
