"""A whole room at one moment: its state, its game and its members. `updates.py` has what changes it."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.classes.ladder import Asked, Try, try_of
from wordhall.games.outcomes import Outcome, Sitting
from wordhall.games.rooms.game import DealtWord, RoomGame, Round, Step
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.state import REVEAL_SECONDS, RoomState
from wordhall.sentences import say
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Move, Request
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.reports import TrailStep
from wordhall_protocol.rooms import Adjust, Finish, Next, Rematch

GRACE_SECONDS = 15  # a player is waited for this long after their link or the service went


class NotHost(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.NOT_HOST, say("roomError.notHost"))


class RoomMove(Struct, frozen=True):
    """It holds while its room has the version that it was decided on."""

    room: "Room"
    step: Step
    mover: Member  # with the new result

    @property
    def changes_standing(self) -> bool:
        old, new = self.room.players[self.mover.id], self.mover
        return (old.score, old.solved, old.played) != (new.score, new.solved, new.played)

    @property
    def may_end_round(self) -> bool:
        """One more letter on a board of one's own can't."""
        result = self.mover.result
        return bool(self.step.game or not result or result.status != "open" or result.note)

    def as_try(self) -> tuple[Try, Asked] | None:
        outcome = self.step.outcome
        return self.room.try_at(outcome.trail[-1]) if outcome and outcome.trail else None


class Room(Struct, frozen=True, kw_only=True):
    id: int
    code: str
    projector: str
    host: int
    version: int  # rises with every change but a member's own
    state: RoomState
    game: RoomGame
    sitting: int | None = None  # the id under which this game is recorded, from its first round on
    players: Mapping[int, Member] = {}  # who are in it to play
    others: Mapping[int, Member] = {}  # who were, and a host who doesn't play
    words: Sequence[Entry] = ()  # its list, if its game reads that
    outage_ended: float = 0  # the service's last; infinite during one, until the lost time is given back

    def member(self, player: int) -> Member | None:
        return self.players.get(player) or self.others.get(player)

    @property
    def owner(self) -> int:
        """Against whose limits it counts."""
        return self.state.class_id or self.host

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

    def with_results(self, results: Mapping[int, Outcome]) -> Self:
        return self.with_members(
            member.with_result(result)
            for player, result in results.items()
            if (member := self.member(player))
        )

    @property
    def word(self) -> DealtWord | None:
        state = self.state
        entry, round_id = state.entry, f"{self.code}-{state.round_id}"
        return DealtWord(round_id, state.settings.list, state.alphabet, entry) if entry else None

    def round(self, now: float) -> Round:
        state, cutoff = self.state, now - GRACE_SECONDS
        patient_since = cutoff if cutoff > self.outage_ended else -inf
        more = self.others, state.teams, state.settings.local, state.totals, state.round_setters, self.words
        return Round(
            state.phase,
            state.round,
            state.elapsed(now),
            self.players,
            patient_since,
            self.word,
            *more,
            not state.settings.friends,
        )

    def new_sitting(self) -> Sitting:
        state, game = self.state, self.game
        return Sitting(
            mode=self.mode,
            purpose="test" if state.settings.is_test else None,
            title=state.title,
            title_key=state.title_key,
            language=state.alphabet.language,
            style=game.style,
            allowance=game.allowance,
            marked=game.MARKED,
            teams=state.teams,
        )

    @property
    def mode(self) -> str:
        """To a client, a test is a race with a purpose."""
        return "race" if self.state.settings.is_test else self.game.MODE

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
            deadline = REVEAL_SECONDS if state.phase == "reveal" and state.settings.auto else None
        return None if deadline is None else max(0.0, deadline - state.elapsed(now))

    def require_power(self, player: int, request: Request, now: float) -> None:
        """Those who play on without their host can move the room on, and no more."""
        only_pauses = request == Adjust(getattr(request, "paused", None), seq=request.seq)
        if self.state.idle and request == Adjust(paused=False, seq=request.seq):
            return
        moves_on = only_pauses or isinstance(request, (Next, Finish, Rematch))
        if not (self.leads(player, now) if moves_on else player == self.host):
            raise NotHost

    def play(self, player: int, own: object, move: Move, now: float, random: Random) -> RoomMove:
        member = self.players.get(player)
        if member is None:
            if player != self.host:
                raise NotNow(say("move.outOfRoom"))
            raise Refusal(Code.NOT_YOUR_TURN if self.game.IN_TURNS else Code.NOT_NOW, say("move.hosting"))
        if self.state.paused_at is not None:
            raise NotNow(say("move.paused"))
        if self.state.phase != "round":
            raise NotNow(say("move.betweenRounds"))
        step = self.game.play(self.round(now), member, own, move, random)
        mover = member.with_result(step.outcome or member.result or Outcome("open"))
        return RoomMove(self, step, mover)

    def try_at(self, step: TrailStep) -> tuple[Try, Asked] | None:
        """For a pupil's ladder, if this round's word is being spelled."""
        state = self.state
        if not (self.game.style == "spell" and state.entry):
            return None
        asked = Asked(state.alphabet, state.entry)
        made = try_of(step, asked, f"game-{self.sitting}", 0, self.sitting, state.round_id)
        return made._replace(replaces=state.settings.is_test), asked

    def after(self, move: RoomMove) -> Self:
        """A move that changes only what is the mover's own leaves the version as it is."""
        mover = move.mover
        if self.players.get(mover.id) is move.room.players[mover.id]:  # unchanged since it was decided
            room = replace(self, players={**self.players, mover.id: mover})
        else:
            room = self.with_results({mover.id: mover.result} if mover.result else {})
        return replace(room, game=move.step.game, version=room.version + 1) if move.step.game else room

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
