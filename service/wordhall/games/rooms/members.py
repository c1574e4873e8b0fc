"""Someone who has been in a room: their name, their score, and whether they may come back."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.outcomes import Outcome
from wordhall.games.rooms.state import RoomState
from wordhall.sentences import say
from wordhall.words.names import clean_name, made_up_names, numbered_names, room_key
from wordhall.words.rude_words import friendly_name
from wordhall_protocol.errors import Code, Refusal

MADE_UP_TRIES = 20
DRAFT = "draft"  # the note on an outcome that counts, though its player is still at work


class Member(Struct, frozen=True, gc=False):
    id: int  # the player's
    name: str  # empty once they have deleted their data
    name_key: str | None  # None while they hold no name
    typed_name: str | None = None  # what they last asked to be called
    plays: bool = True  # a host may not
    status: Literal["in", "left", "kicked", "readmitted"] = "in"
    removed_from: int | None = None  # the first game whose results no longer show them
    score: int = 0  # these three are of the present game
    solved: int = 0
    played: int = 0
    came_in: int = 0  # the id of the round that was under way when they last joined
    team: int | None = None  # from 0
    offer_word: str | None = None
    offer_clue: str | None = None
    away_since: float | None = None  # None while connected
    result: Outcome | None = None  # in the latest round; None until they move or it ends

    @property
    def finished(self) -> bool:
        result = self.result
        return result is not None and result.status in ("solved", "failed") and result.note != DRAFT

    @property
    def was_there(self) -> bool:
        """For the latest round, once that has ended."""
        return self.result is not None and self.result.status != "absent"

    def shows_in(self, game_number: int) -> bool:
        return self.removed_from is None or game_number < self.removed_from

    def with_result(self, new: Outcome) -> Self:
        """It takes the place of their last in this round, so giving it twice counts it once."""
        old = self.result or Outcome("absent")
        return replace(
            self,
            result=new,
            score=self.score + new.points - old.points,
            solved=self.solved + (new.status == "solved") - (old.status == "solved"),
            played=self.played + new.counts - old.counts,
        )

    def named(self, name: str) -> Self:
        return replace(self, name=name, name_key=room_key(name) if self.plays else None)

    def leaving(self, *, has_results: bool) -> Self:
        """A name stays taken only if a report shows it."""
        if self.status != "in":
            return self
        return replace(self, status="left", name_key=self.name_key if has_results else None)

    def nameless(self, stand_in: int) -> Self:
        """What stays of one who deletes their data, so that the host sees that someone came."""
        status = "kicked" if self.status == "kicked" else "left"
        gone = replace(self, name_key=None, typed_name=None, offer_word=None, offer_clue=None)
        return replace(gone, id=stand_in, name="", status=status)


def admit(
    state: RoomState,
    member: Member,
    wanted: str | None,
    random: Random,
    *,
    known: bool,
    hosting: bool,
    given: str | None = None,
) -> Iterator[Member]:
    """The member as they would be inside, under each name that will do, the best first; or a `Refusal`.

    A newcomer, who is not `known`, comes under their own name. One who returns keeps the name that they had,
    which the host may have given, unless they ask for a new one. A pupil has no choice but the name `given`.
    """
    if member.status == "kicked":
        raise Refusal(Code.KICKED, say("roomError.kicked"))
    if state.locked and not (hosting or (known and member.status != "left")):
        raise Refusal(Code.ROOM_LOCKED, say("roomError.locked"))
    if (state.settings.local or state.settings.alone) and not hosting:
        raise Refusal(Code.ROOM_LOCKED, say("roomError.oneScreen"))
    member = replace(member, plays=member.plays or not hosting)  # one who has handed the room over
    typed = member.typed_name if wanted is None else wanted
    names: Iterator[str]
    if given:
        typed, names = None, chain([given], numbered_names(given, member.id))
    elif state.settings.generated_names and not hosting:
        names = chain(
            [member.name] if known else [],
            islice(made_up_names(random, state.settings.names_language), MADE_UP_TRIES),
        )
        in_a_report = member.status == "left" and member.name_key  # which must go on saying who they are
        typed = member.typed_name if in_a_report else _cleaned(typed) or member.typed_name
    elif typed is not None and (not known or typed != member.typed_name):
        names = iter([friendly_name(typed)])
    else:
        names = chain([member.name], numbered_names(member.name, member.id) if hosting else [])
    came_in = state.round_id if state.phase == "round" else 0
    return map(replace(member, status="in", typed_name=typed, came_in=came_in).named, names)


def seated(state: RoomState, member: Member, team_sizes: Counter[int | None], most: int | None) -> Member:
    """In their old team or the smallest. Without teams, a game may have room for only so many."""
    if not member.plays or state.settings.local:
        return member
    if not state.teams and most and team_sizes.total() >= most:
        raise Refusal(Code.TOO_MANY, say("roomError.useTeams", most=most))
    if not state.teams or member.team is not None:
        return member
    return replace(member, team=min(range(len(state.teams)), key=team_sizes.__getitem__))


def _cleaned(typed: str | None) -> str | None:
    """Only the host reads it, so one that won't do is no reason to keep anyone out."""
    try:
        return clean_name(typed or "")
    except Refusal:
        return None
