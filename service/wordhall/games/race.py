"""A race: rounds in which everyone gets the same word on a board of their own. Time is passed in."""

from collections.abc import Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordhall.games.board import Board
from wordhall.games.deck import Deck, remember
from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.errors import NotNow
from wordhall_protocol.rooms import Adjust, Host, Next, Phase

SOLVED_POINTS = 100
POINTS_PER_MISS_LEFT = 10
MOST_SPEED_POINTS = 50
UNTIMED_SPEED_SECONDS = 60  # without a timer, speed points run out over this long
REVEAL_SECONDS = 6
POOL_SIZE = 2000  # a room's own copy of a longer list is a random sample of this many


class Terms(Struct, frozen=True):
    """What the host chose when opening the room."""

    list: str
    title: str
    alphabet: Alphabet
    rounds: int
    seconds: int
    misses: int
    speed_points: bool
    generated_names: bool


class Race(Struct, frozen=True):
    terms: Terms
    words: tuple[Entry, ...]  # one for each round
    auto: bool
    locked: bool = False
    number: int = 1
    revising: bool = False  # on words that were missed, which come again on purpose
    used: bytes = b""  # marks of the words shown in this pass through the pool
    phase: Phase = "lobby"
    round: int = 0
    turn: int = 0  # counts rounds across rematches
    began_at: float = 0  # this phase, moved on by the length of each pause and outage
    paused_at: float | None = None

    @classmethod
    def open(cls, request: Host, pool: WordList, random: Random) -> Self:
        options = (
            request.rounds,
            request.seconds,
            request.misses,
            request.speed_points,
            request.generated_names,
        )
        terms = Terms(pool.id, pool.title, pool.alphabet, *options)
        return cls(terms, _deal(pool, b"", terms.rounds, random), request.auto)

    @property
    def entry(self) -> Entry | None:
        return self.words[self.round - 1] if self.round else None

    @property
    def takes_guesses(self) -> bool:
        return self.phase == "round" and self.paused_at is None

    @property
    def deadline(self) -> float | None:
        """When this phase ends by itself, unless it is paused."""
        if self.phase == "round" and self.terms.seconds:
            return self.began_at + self.terms.seconds
        return self.began_at + REVEAL_SECONDS if self.phase == "reveal" and self.auto else None

    def seconds_left(self, now: float) -> float | None:
        deadline = self.deadline
        return None if deadline is None else max(0.0, deadline - (self.paused_at or now))

    def fresh_board(self, code: str) -> Board | None:
        terms, entry = self.terms, self.entry
        if entry is None:
            return None
        return Board.deal(f"{code}-{self.turn}", terms.list, terms.alphabet, entry, terms.misses)

    def is_due(self, now: float, *, everyone_finished: bool) -> bool:
        """Whether the race moves on without the host."""
        if self.paused_at is not None:
            return False
        return self.seconds_left(now) == 0 or (self.phase == "round" and everyone_finished)

    def next(self, request: Next, now: float) -> Self:
        if request.round not in (None, self.round) or request.phase not in (None, self.phase):
            raise NotNow("The race has moved on since you pressed that.")
        if self.phase == "round":
            return self._enter("reveal", now)
        if self.phase == "over" or self.round == len(self.words):
            return self.finish(now)
        used = self.used if self.revising else remember(self.used, self.words[self.round], POOL_SIZE)
        return replace(self._enter("round", now), round=self.round + 1, turn=self.turn + 1, used=used)

    def finish(self, now: float) -> Self:
        if self.phase == "over":
            raise NotNow("The race is over. Start a rematch to play on.")
        return self._enter("over", now)

    def adjust(self, request: Adjust, now: float) -> Self:
        race = self
        if request.locked is not None:
            race = replace(race, locked=request.locked)
        if request.auto not in (None, race.auto):
            # A reveal that begins to count down gets its whole time.
            began_at = (race.paused_at or now) if race.phase == "reveal" else race.began_at
            race = replace(race, auto=request.auto, began_at=began_at)
        if request.paused and race.paused_at is None:
            if race.phase not in ("round", "reveal"):
                raise NotNow("There is nothing to pause just now.")
            race = replace(race, paused_at=now)
        elif request.paused is False and race.paused_at is not None:
            race = replace(race, paused_at=None, began_at=race.began_at + now - race.paused_at)
        return race

    def delayed(self, seconds: float) -> Self:
        """As if the clock had stood still for that long."""
        return self if self.paused_at is not None else replace(self, began_at=self.began_at + seconds)

    def rematch(self, pool: WordList, random: Random) -> Self:
        return self._again(_deal(pool, self.used, self.terms.rounds, random), revising=False)

    def revise(self, missed: Sequence[str], random: Random) -> Self:
        """A rematch on those of this race's words that were missed."""
        words = list({entry.word: entry for entry in self.words if entry.word in missed}.values())
        race = self._again(tuple(random.sample(words, len(words))), revising=True)
        if not words:
            raise NotNow("Nobody missed a word, so choose new ones.")
        return race

    def _again(self, words: tuple[Entry, ...], *, revising: bool) -> Self:
        if self.phase != "over":
            raise NotNow("Finish this race first.")
        return replace(self, words=words, revising=revising, number=self.number + 1, phase="lobby", round=0)

    def _enter(self, phase: Phase, now: float) -> Self:
        return replace(self, phase=phase, began_at=now, paused_at=None)


def points(board: Board, seconds: float, terms: Terms) -> int:
    if board.status != "solved":
        return 0
    time_left = min(1, max(0, 1 - seconds / (terms.seconds or UNTIMED_SPEED_SECONDS)))
    speed = round(MOST_SPEED_POINTS * time_left) if terms.speed_points else 0
    return SOLVED_POINTS + POINTS_PER_MISS_LEFT * board.left + speed


def pool_of(words: WordList, random: Random) -> WordList:
    """A room's own copy of a list."""
    if len(words.entries) <= POOL_SIZE:
        return words
    entries = random.sample(words.entries, POOL_SIZE)
    return WordList(words.id, words.title, words.alphabet, entries, frozenset(e.identity for e in entries))


def _deal(pool: WordList, used: bytes, count: int, random: Random) -> tuple[Entry, ...]:
    words: list[Entry] = []
    while len(words) < count and (entry := Deck(pool, used).draw(random)):
        words.append(entry)
        used = remember(used, entry, POOL_SIZE)
    return tuple(words)
