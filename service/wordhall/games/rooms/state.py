"""A room's words, phase, switches and clock: all that is the same whatever game is played."""

from collections.abc import Collection
from dataclasses import replace as changed
from random import Random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.deck import Deck, remember
from wordhall.games.rooms.sides import SideTotal
from wordhall.sentences import say, translated
from wordhall.words.alphabet import Alphabet, whole_alphabet
from wordhall.words.catalog import title_key
from wordhall.words.names import clean_name, name_key
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.errors import Code, NotNow, Refusal
from wordhall_protocol.rooms import Adjust, Host, Next, Phase
from wordhall_protocol.selection import Selection

REVEAL_SECONDS = 6
NAME_LENGTH = 40
MOST_ROUNDS = 100
OWN_WORDS = "players-own"
POOL_SIZE = 2000  # a room's own copy of a longer list is a random sample of this many


class RoomState(Struct, frozen=True, kw_only=True):
    """It is stored field by field, so a field that is added later needs a default."""

    settings: Host  # with the list's own id, and a name for each team
    title: str
    alphabet: Alphabet
    words: tuple[Entry, ...]  # one for each round
    setters: tuple[tuple[int, ...], ...] = ()  # of each round's word, if the players set them
    withdrawn: bool = False  # the host skipped this round's word
    totals: dict[str, SideTotal] = {}  # by side
    locked: bool = False
    number: int = 1  # of this game
    revising: bool = False  # on words that were missed, which come again on purpose
    used: bytes = b""  # marks of the words shown in this pass through the pool
    phase: Phase = "lobby"
    round: int = 0
    round_id: int = 0  # counts rounds across rematches
    began_at: float = 0  # this phase, moved on by the length of each pause and outage
    paused_at: float | None = None
    idle: bool = False  # the pause came by itself
    repeats: int = 0
    tally: dict[int, int] = {}  # by player, the points for their places in the games that have ended
    colours: dict[int, int] = {}  # by player, among friends

    @classmethod
    def open(cls, settings: Host, pool: WordList, random: Random, used: bytes = b"") -> Self:
        """`pool` has only the words that the game can play."""
        if settings.is_test:  # in which no word comes twice
            used = used * (Deck(pool, used).unseen_count >= (settings.rounds or MOST_ROUNDS))
            rounds = min(settings.rounds or MOST_ROUNDS, len(pool.entries))
            settings = changed(
                settings, mode="test", purpose=None, rounds=rounds, auto=False, reactions=False
            )
        if settings.class_:
            settings = changed(settings, generated_names=False)
        name, teams = settings.name and clean_name(settings.name, NAME_LENGTH), _team_names(settings)
        own: dict[str, Any] = {"seq": 0, "list": pool.id, "name": name} | vars(
            Selection()
        )  # the pool is the selection
        return cls(
            settings=changed(settings, **own, teams=len(teams) or None, team_names=teams),
            title=pool.title,
            alphabet=pool.alphabet,
            words=() if settings.own_words else Deck(pool, used).deal(settings.rounds or MOST_ROUNDS, random),
            used=used,
        )

    @property
    def rounds(self) -> int:
        """0 until the start, if the players decide it."""
        return len(self.words) if self.round or self.settings.rounds else 0

    @property
    def teams(self) -> tuple[str, ...]:
        return self.settings.team_names

    @property
    def class_id(self) -> int | None:
        return int(self.settings.class_) if self.settings.class_ else None

    @property
    def title_key(self) -> str | None:
        return "builtIn.ownWords" if self.settings.own_words else title_key(self.settings.list, self.title)

    @property
    def entry(self) -> Entry | None:
        return self.words[self.round - 1] if self.round and not self.withdrawn else None

    @property
    def round_setters(self) -> tuple[int, ...]:
        return self.setters[self.round - 1] if self.setters and self.round else ()

    @property
    def clock_runs(self) -> bool:
        return self.paused_at is None and (
            self.phase == "round" or (self.phase == "reveal" and self.settings.auto)
        )

    def elapsed(self, now: float) -> float:
        return max(0.0, (self.paused_at or now) - self.began_at)

    def next(self, request: Next, now: float) -> Self:
        if request.round not in (None, self.round) or request.phase not in (None, self.phase):
            raise NotNow(say("roomError.movedOn"))
        if request.back:
            if not (self.settings.is_test and self.phase == "round" and self.round > 1):
                raise NotNow(say("roomError.noWayBack"))
            return replace(self._enter("round", now), round=self.round - 1, round_id=self.round_id - 1)
        if self.phase == "round" and not self.settings.is_test:
            return replace(self._enter("reveal", now), withdrawn=request.skip and self.settings.own_words)
        if self.phase == "over" or self.round == len(self.words):
            return self.finish(now)
        used = self.used if self.revising else remember(self.used, self.words[self.round], POOL_SIZE)
        return replace(
            self._enter("round", now),
            round=self.round + 1,
            round_id=self.round_id + 1,
            used=used,
            withdrawn=False,
        )

    def finish(self, now: float) -> Self:
        if self.phase == "over":
            raise NotNow(say("roomError.over"))
        return self._enter("over", now)

    def adjust(self, request: Adjust, now: float) -> Self:
        name = request.name and clean_name(request.name, NAME_LENGTH)
        given: dict[str, Any] = {"reactions": request.reactions, "auto": request.auto, "name": name}
        settings = changed(self.settings, **{key: each for key, each in given.items() if each is not None})
        locked = self.locked if request.locked is None else request.locked
        state = replace(self, settings=settings, locked=locked, repeats=self.repeats + bool(request.repeat))
        if settings.auto != self.settings.auto and state.phase == "reveal":  # which gets its whole time
            state = replace(state, began_at=state.paused_at or now)
        if request.paused and state.idle:  # from now on it is no longer for anyone to lift
            state = replace(state, idle=False)
        elif request.paused and state.paused_at is None:
            if state.phase not in ("round", "reveal"):
                raise NotNow(say("roomError.nothingToPause"))
            state = replace(state, paused_at=now)
        elif request.paused is False and state.paused_at is not None:
            state = replace(state, paused_at=None, idle=False).delayed(now - state.paused_at)
        return state

    def delayed(self, seconds: float) -> Self:
        """As if the clock had stood still for that long."""
        return self if self.paused_at is not None else replace(self, began_at=self.began_at + seconds)

    def rematch(self, settings: Host, pool: WordList, random: Random, missed: Collection[str] | None) -> Self:
        """On new words, or on those that were missed."""
        chooses_game = self.phase == "lobby" and self.settings.friends  # which takes the place of this one
        if self.phase != "over" and not chooses_game:
            raise NotNow(say("roomError.finishFirst"))
        state = self.open(settings, pool, random, self.used if pool.id == self.settings.list else b"")
        if missed is not None:
            again = [entry for entry in pool.entries if entry.word in missed]
            if not again:
                raise NotNow(say("roomError.noneMissed"))
            state = replace(state, words=tuple(random.sample(again, len(again))), revising=True)
        # A test may have ended on an earlier word than its furthest.
        last_id = self.round_id + (len(self.words) - self.round) * self.settings.is_test
        number = self.number + (not chooses_game)
        return replace(
            state, locked=self.locked, number=number, round_id=last_id, tally=self.tally, colours=self.colours
        )

    def _enter(self, phase: Phase, now: float) -> Self:
        return replace(self, phase=phase, began_at=now, paused_at=None, idle=False)


def _team_names(request: Host) -> tuple[str, ...]:
    names = tuple(_team_name(request, team) for team in range(request.teams or 0))
    if len(set(map(name_key, names))) < len(names):
        raise Refusal(Code.BAD_NAME, say("roomError.teamTwice"))
    return names


def _team_name(request: Host, team: int) -> str:
    given = request.team_names[team] if team < len(request.team_names) else ""
    return clean_name(given.strip() or translated(request.names_language, "madeUp.team", number=team + 1))


def own_words_pool(language: str) -> WordList:
    """It has no words, only the keyboard that the players' own are guessed on."""
    return WordList(
        OWN_WORDS, translated("en", "builtIn.ownWords"), whole_alphabet(language), (), frozenset()
    )


def pool_of(words: WordList, random: Random) -> WordList:
    """A room's own copy of a list."""
    if len(words.entries) <= POOL_SIZE:
        return words
    return words.narrowed(random.sample(words.entries, POOL_SIZE))
