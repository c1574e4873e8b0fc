"""A second room game, written against the interface alone: one board that all share, played in turns.

Importing this module is all it takes for a server to offer it.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.events import move_events
from wordhall.games.outcomes import Outcome
from wordhall.games.rooms.game import RoomGame, Step
from wordhall_protocol.base import GameView, Move
from wordhall_protocol.boards import BoardView
from wordhall_protocol.errors import NotNow

TURN_SECONDS = 4


@dataclass(frozen=True)
class HandOn(Move, type="hand_on"):
    pass


@dataclass
class RelayView(GameView):
    status: str
    board: BoardView | None
    mover: str | None
    mode: str = "relay"


class Relay(RoomGame, frozen=True, kw_only=True):
    MODE = "relay"

    shared: Board | None = None
    turn: int = 0
    turn_began: float = 0

    @classmethod
    def open(cls, settings, pool):
        return cls(seconds=TURN_SECONDS)

    @property
    def deadline(self):
        return self.turn_began + TURN_SECONDS

    def begin(self, round, word, random):
        return replace(self, shared=Board.deal(*word, self.allowance), turn=0, turn_began=0)

    def play(self, round, player, own, move, random):
        if player.id != self.mover(round):
            raise NotNow("It is not your turn.")
        if isinstance(move, HandOn):
            return Step(game=self.next_turn(round), events=move_events(move, None))
        after = self.shared.play(move)
        opened = self.shared.shown.count("") - after.shown.count("")
        points = opened + (player.result.points if player.result else 0)
        return Step(
            game=replace(self.next_turn(round), shared=after),
            outcome=Outcome(after.status, points=points),
            events=move_events(move, after),
        )

    def tick(self, round, random):
        if self.shared.status != "open":
            return Step(ends_round=True)
        return Step(game=self.next_turn(round)) if round.elapsed >= self.deadline else None

    def view(self, round, player, own):
        shown = round.word and self.shared.view(reveal=round.phase != "round")
        mover = str(self.mover(round)) if round.phase == "round" else None
        return RelayView("over" if round.phase == "over" else "playing", shown, mover)

    def mover(self, round):
        return sorted(round.players)[self.turn % len(round.players)] if round.players else None

    def next_turn(self, round):
        return replace(self, turn=self.turn + 1, turn_began=round.elapsed)
