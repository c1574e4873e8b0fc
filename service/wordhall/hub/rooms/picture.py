"""A room at one moment, and the views of it for a player, the host and a projector."""

from dataclasses import replace
from functools import cached_property
from time import monotonic
from typing import Self

from msgspec import structs

from wordhall.games.board import Board
from wordhall.games.ranks import shared_ranks
from wordhall.store import members, nodes
from wordhall.store.database import Transaction
from wordhall.store.members import Member
from wordhall.store.rooms import Room
from wordhall_protocol.boards import BoardView
from wordhall_protocol.rooms import GridCell, Progress, RaceView, RoomView, Standing

GRACE_SECONDS = 15  # a player counts as connected for this long after their link or the service went
LEADERS = 10
NAMES_IN_LOBBY = 40
STUCK_AT = 2  # misses left


class Picture:
    def __init__(self, room: Room, roster: list[Member], pulse: nodes.Pulse, now: float) -> None:
        self.room, self.race = room, room.race
        self.players = {member.player: member for member in roster if member.status == "in"}
        self._roster, self._pulse, self._taken_at = roster, pulse, now
        self._clock_offset = now - monotonic()

    @classmethod
    async def of(cls, tx: Transaction, room: Room) -> Self:
        return cls(room, await members.roster(tx, room), await nodes.pulse(tx), tx.now)

    @property
    def now(self) -> float:
        """By the store's clock, which all nodes share."""
        return monotonic() + self._clock_offset

    @property
    def is_due(self) -> bool:
        now = self._taken_at
        if now - self._pulse.last_beat > nodes.OUTAGE_SECONDS:
            return False  # the next heartbeat gives the lost time back first
        waited_for = (
            member
            for member in self.players.values()
            if now - max(member.last_seen, self._pulse.outage_ended) <= GRACE_SECONDS
        )
        everyone_finished = self._finished > 0 and all(map(_has_finished, waited_for))
        return self.race.is_due(now, everyone_finished=everyone_finished)

    @cached_property
    def fresh_board(self) -> Board | None:
        return self.race.fresh_board(self.room.code)

    def has_left(self, player: int) -> bool:
        return any(member.player == player and member.status == "left" for member in self._roster)

    def board_of(self, last_played: Board | None) -> Board | None:
        """A player's board in the latest round, given the last one that they made a move on."""
        fresh = self.fresh_board
        return last_played if fresh and last_played and last_played.id == fresh.id else fresh

    def game_for(self, last_played: Board | None) -> RaceView:
        board = self.board_of(last_played)
        view = self._shape if board is self.fresh_board else self._view_of(board)
        return RaceView("over" if self.race.phase == "over" else "playing", view)

    def for_player(self, player: int) -> RoomView:
        if player == self.room.host:
            grid = tuple(map(self._grid_cell, self.players.values()))
            everyone = tuple(self._standings.values())
            return replace(self._view(everyone, self._shape), grid=grid, projector=self.room.projector)
        own = self._standings.get(player)
        leaders = self._leaders
        return self._view(leaders if own is None or player in self._leading else (*leaders, own))

    def for_projector(self) -> RoomView:
        """Before the start it has more names, so that a class can see who has got in."""
        most = NAMES_IN_LOBBY if self.race.phase == "lobby" else LEADERS
        return self._view(tuple(self._standings.values())[:most], self._shape)

    def _view(self, standings: tuple[Standing, ...], shape: BoardView | None = None) -> RoomView:
        race = self.race
        return RoomView(
            code=self.room.code,
            phase=race.phase,
            round=race.round,
            rounds=len(race.words),
            players=len(self.players),
            standings=standings,
            answer=race.entry.word if race.entry and race.phase != "round" else None,
            title=race.terms.title,
            race=race.number,
            finished=self._finished,
            locked=race.locked,
            paused=race.paused_at is not None,
            auto=race.auto,
            generated_names=race.terms.generated_names,
            seconds=race.terms.seconds,
            version=self.room.version,
            seconds_left=race.seconds_left(self.now),
            shape=shape,
        )

    def _view_of(self, board: Board | None) -> BoardView | None:
        if board is None or self.race.phase == "round":
            return board.view() if board else None
        closed = structs.replace(board, status="failed") if board.status == "open" else board
        return closed.view(reveal=True)

    @cached_property
    def _shape(self) -> BoardView | None:
        return self._view_of(self.fresh_board)

    @cached_property
    def _finished(self) -> int:
        return sum(map(_has_finished, self.players.values()))

    @cached_property
    def _standings(self) -> dict[int, Standing]:
        # Once the race is over, going home doesn't take a winner off the podium.
        over = self.race.phase == "over"
        ranked = [member for member in self._roster if member.status == "in" or (over and member.score)]
        ranks = shared_ranks(member.score for member in ranked)
        return {
            member.player: Standing(str(member.player), member.name, member.score, member.solved, rank)
            for member, rank in zip(ranked, ranks, strict=True)
        }

    @cached_property
    def _leading(self) -> list[int]:
        return list(self._standings)[:LEADERS]

    @cached_property
    def _leaders(self) -> tuple[Standing, ...]:
        return tuple(self._standings[player] for player in self._leading)

    def _grid_cell(self, member: Member) -> GridCell:
        left = self.race.terms.misses - (member.misses or 0)
        progress: Progress = "waiting"
        if member.board_status == "solved":
            progress = "solved"
        elif member.board_status == "failed" or (self.race.round and self.race.phase != "round"):
            progress = "failed"
        elif member.board_status == "open":
            progress = "stuck" if member.misses and left <= STUCK_AT else "playing"
        away = not member.linked or self._taken_at - member.last_seen > nodes.OUTAGE_SECONDS
        return GridCell(str(member.player), progress, left, away)


def _has_finished(member: Member) -> bool:
    return member.board_status in ("solved", "failed")
