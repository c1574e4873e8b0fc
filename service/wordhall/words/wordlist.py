"""A word list, ready to be played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from wordhall.words.alphabet import Alphabet, alphabet_for
from wordhall.words.letters import has_letter
from wordhall_protocol.lists import UnitView
from wordhall_protocol.session import ListView

OR = " / "
MOST_FITS = 20
WORD_CELLS = 64


class Entry(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    word: str
    clue: str | None = None
    also: tuple[str, ...] = ()  # other answers that solve it
    fits: tuple[str, ...] = ()  # these two are set for spelling: the list's other answers to its clue,
    capitals: bool | None = None  # and whether its capitals count
    unit: str | None = None
    picture: str | None = None  # the address of one that is a clue
    say: str | None = None  # another spelling, for a voice: `reed` for read
    audio: str | None = None  # in a game's own copy: the address of its clip

    @classmethod
    def of(cls, written: str, clue: str | None, unit: str | None = None) -> "Entry":
        """`sofa / couch` is the word sofa, which couch solves too."""
        clue, unit = clue or None, unit or None
        if OR in written and all(map(has_letter, answers := written.split(OR))):
            return cls(answers[0], clue, tuple(answers[1:]), unit=unit)
        return cls(written, clue, unit=unit)

    @property
    def written(self) -> str:
        return OR.join((self.word, *self.also))

    @property
    def has_clue(self) -> bool:
        return bool(self.picture or (self.clue and self.clue.lower() != self.identity))

    @property
    def is_reversible(self) -> bool:
        """Whether its clue could be a word."""
        return self.clue is not None and len(self.clue) <= WORD_CELLS and any(map(str.isalpha, self.clue))

    @property
    def identity(self) -> str:
        """Entries with the same identity are the same word, in one list or across lists."""
        return self.word if self.word.islower() else self.word.lower()  # no copy where none is needed


@dataclass(frozen=True)
class WordList:
    id: str
    title: str
    alphabet: Alphabet
    entries: Sequence[Entry]
    identities: frozenset[str]
    in_order: bool = False  # dealt from the top instead of at random, for trying things out
    units: tuple[UnitView, ...] = ()  # none where they have not been counted, as in a game's own copy

    @classmethod
    def of(
        cls,
        id: str,
        title: str,
        entries: Sequence[Entry],
        language: str = "en",
        exact_accents: bool = False,
        clue_language: str = "",
    ) -> "WordList":
        alphabet = alphabet_for((entry.word for entry in entries), language, exact_accents)
        alphabet = replace(alphabet, clue_language=clue_language)
        identities = frozenset(entry.identity for entry in entries)
        return cls(id, title, alphabet, entries, identities, units=units_in(entries))

    def narrowed(self, entries: Sequence[Entry]) -> "WordList":
        """It keeps the whole list's keyboard, whose keys then tell nothing of these few."""
        identities = frozenset(entry.identity for entry in entries)
        return WordList(self.id, self.title, self.alphabet, entries, identities)

    def to_spell(self, entries: Sequence[Entry], capitals: bool | None = None) -> list[Entry]:
        """Some of its entries, each with what only the whole list can tell about spelling it."""
        by_clue: dict[str, list[Entry]] = {each.clue.casefold(): [] for each in entries if each.clue}
        for each in self.entries if by_clue else ():
            if each.clue and len(alike := by_clue.get(each.clue.casefold(), [])) <= MOST_FITS:
                alike.append(each)
        by_list = not all(map(_begins_with_capital, self.entries))

        def settled(entry: Entry) -> Entry:
            others = (
                each for each in by_clue.get((entry.clue or "").casefold(), ()) if each.word != entry.word
            )
            fits = tuple(answer for each in others for answer in (each.word, *each.also))
            # The hardest words of a challenge keep what their whole list once settled.
            count = next(each for each in (capitals, entry.capitals, by_list) if each is not None)
            return replace(entry, fits=entry.fits or fits, capitals=count)

        return [*map(settled, entries)]

    @property
    def unit_count(self) -> int:
        return sum(bool(unit.name) for unit in self.units)

    def view(self) -> ListView:
        return ListView(self.id, self.title, self.alphabet.language, len(self.entries), units=self.unit_count)


def units_in(entries: Sequence[Entry]) -> tuple[UnitView, ...]:
    sizes = Counter(entry.unit for entry in entries)
    reversible = Counter(entry.unit for entry in entries if entry.is_reversible)
    clued = Counter(entry.unit for entry in entries if entry.has_clue)
    return tuple(UnitView(name or "", size, reversible[name], clued[name]) for name, size in sizes.items())


def _begins_with_capital(entry: Entry) -> bool:
    return not next(filter(str.isalpha, entry.word), "").islower()


def has_media(words: WordList) -> bool:
    return any(entry.picture or entry.audio for entry in words.entries)
