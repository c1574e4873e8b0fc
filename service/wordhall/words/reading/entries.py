"""Words and clues to entries. Each one becomes an entry that can be played, or is skipped with a reason."""

from collections.abc import Iterable

from wordhall.words.letters import is_letter, split_cells
from wordhall.words.reading.cells import DAMAGED, tidy
from wordhall.words.reading.columns import Pair
from wordhall.words.reading.remarks import Remarks, quote
from wordhall.words.reading.results import Limits, Unreadable
from wordhall.words.wordlist import Entry

CHARACTERS_IN_A_CELL = 8  # on average; more than any script needs

_SPREADSHEET_ERRORS = frozenset({"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})


def entries_of(pairs: Iterable[Pair], limits: Limits, remarks: Remarks) -> list[Entry]:
    entries: list[Entry] = []
    lines: dict[str, int] = {}
    for line, word, clue in pairs:
        entry = Entry(tidy(word), (clue and tidy(clue)) or None)
        identity = entry.identity
        if fault := _fault_of(entry, limits):
            remarks.skip(line, fault)
        elif identity in lines:
            remarks.skip(line, f"{quote(entry.word)} is already on line {lines[identity]}.")
        elif len(entries) == limits.entries:
            raise Unreadable(f"This list has more than {limits.entries:,} words; split it into smaller ones.")
        else:
            lines[identity] = line
            entries.append(entry)
    return entries


def _fault_of(entry: Entry, limits: Limits) -> str | None:
    word, clue = entry.word, entry.clue
    if clue and len(clue) > limits.clue_characters:
        return f"The clue for {quote(word)} is longer than {limits.clue_characters} characters."
    if word.isascii() and word.isalpha() and len(word) <= limits.word_cells:
        return None
    if not word:
        return "It has a clue but no word." if clue else "It has no word."
    if len(word) > limits.word_cells and (
        len(word) > limits.word_cells * CHARACTERS_IN_A_CELL or len(split_cells(word)) > limits.word_cells
    ):
        return f"{quote(word)} is longer than {limits.word_cells} characters."
    if DAMAGED in word:
        return f"{quote(word)} has a damaged character."
    if word in _SPREADSHEET_ERRORS:
        return f"{quote(word)} is a spreadsheet's error message."
    if not is_letter(word) and not any(map(is_letter, split_cells(word))):
        return f"{quote(word)} has no letters."
    return None
