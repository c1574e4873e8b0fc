"""A room's words, phase, switches and clock: all that is the same whatever game is played."""

from collections.abc import Collection
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import SPELLING_TRIES, Board
from wordhall.games.deck import Deck, remember
from wordhall.games.rooms.sides import SideTotal
from wordhall.sentences import say, translated
from wordhall.words.alphabet import Alphabet, whole_alphabet
from wordhall.words.names import clean_name, name_key
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.errors import BadMessage, Code, NotNow, Refusal
from wordhall_protocol.rooms import Adjust, Host, Next, Phase

REVEAL_SECONDS = 6
NAME_LENGTH = 40
OWN_WORDS = "players-own"
POOL_SIZE = 2000  # a room's own copy of a longer list is a random sample of this many


class RoomState(Struct, frozen=True, kw_only=True):
    """It is stored field by field, so a field that is added later needs a default."""

    list: str
    title: str
    alphabet: Alphabet
    rounds: int  # as the host chose; a rematch on missed words may have fewer
    misses: int
    generated_names: bool
    auto: bool
    words: tuple[Entry, ...]  # one for each round
    names_language: str = "en"
    name: str = ""
    teams: tuple[str, ...] = ()  # their names
    local: bool = False  # the host plays for every team
    alone: bool = False
    reactions: bool = True
    own_words: bool = False
    spell: bool = False
    setters: tuple[tuple[int, ...], ...] = ()  # of each round's word, if the players set them
    withdrawn: bool = False  # the host skipped this round's word
    totals: dict[str, SideTotal] = {}  # by side
    locked: bool = False
    number: int = 1  # of this race
    revising: bool = False  # on words that were missed, which come again on purpose
    used: bytes = b""  # marks of the words shown in this pass through the pool
    phase: Phase = "lobby"
    round: int = 0
    round_id: int = 0  # counts rounds across rematches
    began_at: float = 0  # this phase, moved on by the length of each pause and outage
    paused_at: float | None = None
    idle: bool = False  # the pause came by itself

    @classmethod
    def open(cls, request: Host, pool: WordList, random: Random, used: bytes = b"") -> Self:
        if not (request.own_words or request.rounds):
            raise BadMessage(say("roomError.needsList"))
        if spell := request.style == "spell":
            pool = _with_clues(pool)
        return cls(
            list=pool.id,
            title=pool.title,
            alphabet=pool.alphabet,
            rounds=request.rounds,
            misses=SPELLING_TRIES if spell else request.misses,
            spell=spell,
            generated_names=request.generated_names,
            names_language=request.names_language,
            auto=request.auto,
            name=request.name and clean_name(request.name, NAME_LENGTH),
            teams=_team_names(request),
            local=request.local,
            alone=request.alone,
            reactions=request.reactions,
            own_words=request.own_words,
            words=() if request.own_words else Deck(pool, used).deal(request.rounds, random),
            used=used,
        )

    @property
    def entry(self) -> Entry | None:
        return self.words[self.round - 1] if self.round and not self.withdrawn else None

    @property
    def round_setters(self) -> tuple[int, ...]:
        return self.setters[self.round - 1] if self.setters and self.round else ()

    @property
    def last_ended_round(self) -> int:
        return self.round_id - (self.phase == "round")

    @property
    def clock_runs(self) -> bool:
        return self.paused_at is None and (self.phase == "round" or (self.phase == "reveal" and self.auto))

    def elapsed(self, now: float) -> float:
        return max(0.0, (self.paused_at or now) - self.began_at)

    def fresh_board(self, code: str) -> Board | None:
        if self.entry is None:
            return None
        board = Board.deal(f"{code}-{self.round_id}", self.list, self.alphabet, self.entry, self.misses)
        return board.to_spell(None) if self.spell else board

    def next(self, request: Next, now: float) -> Self:
        if request.round not in (None, self.round) or request.phase not in (None, self.phase):
            raise NotNow(say("roomError.movedOn"))
        if self.phase == "round":
            return replace(self._enter("reveal", now), withdrawn=request.skip and self.own_words)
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
        state = self
        if request.locked is not None:
            state = replace(state, locked=request.locked)
        if request.reactions is not None:
            state = replace(state, reactions=request.reactions)
        if request.name is not None:
            state = replace(state, name=request.name and clean_name(request.name, NAME_LENGTH))
        if request.auto not in (None, state.auto):
            # A reveal that begins to count down gets its whole time.
            began_at = (state.paused_at or now) if state.phase == "reveal" else state.began_at
            state = replace(state, auto=request.auto, began_at=began_at)
        if request.paused and state.idle:  # from now on it is no longer for anyone to lift
            state = replace(state, idle=False)
        elif request.paused and state.paused_at is None:
            if state.phase not in ("round", "reveal"):
                raise NotNow(say("roomError.nothingToPause"))
            state = replace(state, paused_at=now)
        elif request.paused is False and state.paused_at is not None:
            state = replace(
                state, paused_at=None, idle=False, began_at=state.began_at + now - state.paused_at
            )
        return state

    def delayed(self, seconds: float) -> Self:
        """As if the clock had stood still for that long."""
        return self if self.paused_at is not None else replace(self, began_at=self.began_at + seconds)

    def rematch(self, settings: Host, pool: WordList, random: Random, missed: Collection[str] | None) -> Self:
        """On new words, or on those that were missed."""
        if self.phase != "over":
            raise NotNow(say("roomError.finishFirst"))
        state = self.open(settings, pool, random, self.used if pool.id == self.list else b"")
        if missed is not None:
            usable = _with_clues(pool) if state.spell else pool
            again = [entry for entry in usable.entries if entry.word in missed]
            if not again:
                raise NotNow(say("roomError.noneMissed"))
            state = replace(state, words=tuple(random.sample(again, len(again))), revising=True)
        return replace(state, locked=self.locked, number=self.number + 1, round_id=self.round_id)

    def _enter(self, phase: Phase, now: float) -> Self:
        return replace(self, phase=phase, began_at=now, paused_at=None, idle=False)


def _with_clues(pool: WordList) -> WordList:
    """To show or speak a word would send it to every racer's device."""
    entries = [each for each in pool.entries if each.clue and each.clue.lower() != each.identity]
    if not entries:
        raise Refusal(Code.LIST_TOO_SMALL, say("roomError.spellSettings"))
    return pool.narrowed(entries)


def _team_names(request: Host) -> tuple[str, ...]:
    names = tuple(_team_name(request, team) for team in range(request.teams or 0))
    if len(set(map(name_key, names))) < len(names):
        raise Refusal(Code.BAD_NAME, say("roomError.teamTwice"))
    return names


def _team_name(request: Host, team: int) -> str:
    given = request.team_names[team] if team < len(request.team_names) else ""
    return (
        clean_name(given)
        if given.strip()
        else translated(request.names_language, "madeUp.team", number=team + 1)
    )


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
