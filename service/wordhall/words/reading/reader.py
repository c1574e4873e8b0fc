"""From a file's bytes to its entries."""

from wordhall.words.letters import is_letter, split_cells
from wordhall.words.reading.results import Limits, Reading, Skipped, Unreadable
from wordhall.words.wordlist import Entry


def read_words(
    data: bytes,
    *,
    limits: Limits,
    name: str = "",
    language: str | None = None,
    swap: bool = False,
    exact_accents: bool = False,
) -> Reading:
    if len(data) > limits.file_bytes:
        raise Unreadable("This list is too large; split it into smaller ones.")
    entries: dict[str, Entry] = {}
    skipped = []
    for number, line in enumerate(data.decode("utf-8-sig", "replace").splitlines(), 1):
        word, _, clue = (part.strip() for part in line.partition("\t"))
        entry = Entry(clue, word) if swap and clue else Entry(word, clue or None)
        if any(map(is_letter, split_cells(entry.word))) and entry.identity not in entries:
            entries[entry.identity] = entry
        elif line.strip():
            skipped.append(Skipped(number, "It has no letters, or repeats a word."))
    if not entries:
        raise Unreadable("This list holds no words; put one on each line.")
    return Reading(language or "en", list(entries.values()), skipped, [])
