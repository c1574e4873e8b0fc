"""A whole room at one moment: its state, its game and its members. `updates.py` has what changes it."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.records import RoundResult
from wordhall.games.rooms.game import RoomGame, Round, Step
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.state import REVEAL_SECONDS, RoomState
from wordhall.sentences import say
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Move
from wordhall_protocol.errors import Code, NotNow, Refusal

GRACE_SECONDS = 15  # a player is waited for this long after their link or the service went


class Room(Struct, frozen=True, kw_only=True):
    id: int
    code: str
    projector: str
    host: int
    version: int  # rises with every change but a member's own
    state: RoomState
    game: RoomGame
    board: Board | None = None  # the latest round's, as dealt
    players: Mapping[int, Member] = {}  # who are in it to play
    others: Mapping[int, Member] = {}  # who were, and a host who doesn't play
    words: Sequence[Entry] = ()  # its list, if its game reads that
    outage_ended: float = 0  # the service's last; infinite during one, until the lost time is given back

    def member(self, player: int) -> Member | None:
        return self.players.get(player) or self.others.get(player)

    @property
    def members(self) -> list[Member]:
        return [*self.players.values(), *self.others.values()]

    def with_members(self, members: Iterable[Member]) -> Self:
        players, others = {**self.players}, {**self.others}
        for member in members:
            into, out_of = (players, others) if member.plays and member.status == "in" else (others, players)
            into[member.id] = member
            out_of.pop(member.id, None)
        return replace(self, players=players, others=others)

    def with_results(self, results: Mapping[int, RoundResult]) -> Self:
        return self.with_members(
            member.with_result(result)
            for player, result in results.items()
            if (member := self.member(player))
        )

    def board_of(self, last_played: Board | None) -> Board | None:
        """A player's board in the latest round, given the last one that they made a move on."""
        return last_played if self.board and last_played and last_played.id == self.board.id else self.board

    def round(self, now: float) -> Round:
        state, cutoff = self.state, now - GRACE_SECONDS
        patient_since = cutoff if cutoff > self.outage_ended else -inf
        more = self.others, state.teams, state.local, state.totals, state.round_setters, self.words
        return Round(state.phase, state.round, state.elapsed(now), self.players, patient_since, *more)

    @property
    def host_is_away(self) -> bool:
        return self.host in self.players and self.players[self.host].away_since is not None

    def leads(self, player: int, now: float) -> bool:
        """The host moves the room on. Where she plays and has gone, so may any player."""
        host = self.member(self.host)
        if player == self.host or host is None or not host.plays or player not in self.players:
            return player == self.host
        return host.status != "in" or (host.away_since is not None and now - host.away_since > GRACE_SECONDS)

    def came_too_late(self, player: int) -> bool:
        """Whether they joined when the last round had ended. The results are then not theirs to see."""
        state, member = self.state, self.players.get(player)
        ended = state.phase == "over" or (state.phase == "reveal" and state.round == len(state.words))
        took_part = member is None or member.result or member.played or member.score
        return ended and player != self.host and not took_part

    def seconds_left(self, now: float) -> float | None:
        """Until something happens by itself, unless the room is paused."""
        state = self.state
        if state.phase == "round":
            deadline = self.game.deadline
        else:
            deadline = REVEAL_SECONDS if state.phase == "reveal" and state.auto else None
        return None if deadline is None else max(0.0, deadline - state.elapsed(now))

    def play(self, player: int, last_played: Board | None, move: Move, now: float, random: Random) -> Step:
        """The game's step for a move. It always has a result for the mover, who has now taken part."""
        member, board = self.players.get(player), self.board_of(last_played)
        if member is None:
            if player != self.host:
                raise NotNow(say("move.outOfRoom"))
            raise Refusal(Code.NOT_YOUR_TURN if self.game.BY_SIDES else Code.NOT_NOW, say("move.hosting"))
        if self.state.paused_at is not None:
            raise NotNow(say("move.paused"))
        if board is None or self.state.phase != "round":
            raise NotNow(say("move.betweenRounds"))
        step = self.game.play(self.round(now), member, board, move, random)
        if player in step.results:
            return step
        return replace(step, results={**step.results, player: member.result or RoundResult("open")})

    def due(self, now: float, random: Random) -> Step | None:
        """What happens by itself just now. In a reveal, an empty step stands for moving on."""
        if not self.state.clock_runs or self.outage_ended == inf:
            return None
        if self.state.phase == "round":
            return self.game.tick(self.round(now), random)
        return Step() if self.seconds_left(now) == 0 else None

    def saw_round(self, player: Member, now: float) -> bool:
        """Whether one who made no move was there for the round that is ending, and not merely in the room."""
        if player.came_in == self.state.round_id:
            return False
        away_since = player.away_since
        return away_since is None or (away_since > self.state.began_at and now - away_since <= GRACE_SECONDS)
