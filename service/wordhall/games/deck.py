"""Drawing words so that a player meets none again before the whole list or 200 others of it."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple
from zlib import crc32

from wordhall.words.wordlist import Entry, WordList

REMEMBERED = 200
MARK_SIZE = 4
QUICK_TRIES = 8  # nearly always enough for a long list, which then is never scanned


class Deck(NamedTuple):
    """A list as one player meets it. `seen` holds a short mark for each recent word, oldest first."""

    words: WordList
    seen: bytes = b""

    def draw(self, random: Random, taken: Collection[str] = ()) -> Entry | None:
        """A word whose identity is not in `taken`, unseen if there is one; None if all are taken."""
        entries = self.words.entries
        if not self.words.in_order:
            for _ in range(QUICK_TRIES):
                entry = random.choice(entries)
                if entry.identity not in taken and _mark(entry) not in self.seen:
                    return entry
        free = [entry for entry in entries if entry.identity not in taken]
        choices = (
            [entry for entry in free if _mark(entry) not in self.seen]
            or [entry for entry in free if not self.seen.endswith(_mark(entry))]
            or free
        )
        if not choices:
            return None
        return choices[0] if self.words.in_order else random.choice(choices)

    @property
    def unseen_count(self) -> int:
        return len(self._unseen())

    def deal(self, count: int, random: Random) -> tuple[Entry, ...]:
        """Unseen words first, then pass after pass through the list, with none twice running."""
        entries, last = self.words.entries, self.seen[-MARK_SIZE:]
        unseen = self._unseen()
        hand = random.sample(unseen, min(count, len(unseen)))
        while len(hand) < count:
            last = _mark(hand[-1]) if hand else last
            first = random.choice([entry for entry in entries if _mark(entry) != last] or entries)
            others = [entry for entry in entries if entry is not first]
            hand += [first, *random.sample(others, min(count - len(hand) - 1, len(others)))]
        return tuple(hand)

    def _unseen(self) -> list[Entry]:
        seen = {self.seen[start : start + MARK_SIZE] for start in range(0, len(self.seen), MARK_SIZE)}
        return [entry for entry in self.words.entries if _mark(entry) not in seen]


def remember(seen: bytes, entry: Entry, most: int = REMEMBERED) -> bytes:
    """`seen` once the player has met this word. Meeting a word again begins a new pass through the list."""
    mark = _mark(entry)
    return mark if mark in seen else (seen + mark)[-most * MARK_SIZE :]


def _mark(entry: Entry) -> bytes:
    return crc32(entry.identity.encode()).to_bytes(MARK_SIZE)
