"""Words and clues to entries. Each one becomes an entry that can be played, or is skipped with a reason."""

from collections.abc import Iterable

from wordhall.words.alphabet import alphabet_for
from wordhall.words.letters import has_letter, split_cells
from wordhall.words.reading.cells import DAMAGED, tidy
from wordhall.words.reading.results import Limits, Pair, Reading, Remarks, Unreadable, quote
from wordhall.words.wordlist import Entry

CHARACTERS_IN_A_CELL = 8  # on average; more than any script needs

_SPREADSHEET_ERRORS = frozenset({"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})


def entries_of(pairs: Iterable[Pair], remarks: Remarks, unit: str = "line") -> list[Entry]:
    entries: list[Entry] = []
    limits = remarks.limits
    lines: dict[str, int] = {}
    for line, word, clue in pairs:
        entry = Entry.of(tidy(word), (clue and tidy(clue)) or None)
        identity = entry.identity
        if fault := _fault_of(entry, limits):
            remarks.skip(line, fault)
        elif identity in lines:
            remarks.skip(line, f"{quote(entry.word)} is already on {unit} {lines[identity]}.")
        elif len(entries) == limits.entries:
            raise Unreadable(f"This list has more than {limits.entries:,} words; split it into smaller ones.")
        else:
            lines[identity] = line
            entries.append(entry)
            if entry.also:
                remarks.name("The board holds the first of several answers, and any solves it", entry.written)
            if entry.clue and entry.clue.lower() == identity:
                remarks.name("A word that is its own clue is played without one", entry.word)
    return entries


def require_keyboard(reading: Reading) -> None:
    words = (entry.word for entry in reading.entries)
    keys = len(alphabet_for(words, reading.language, reading.exact_accents).keys)
    if keys > reading.limits.keys:
        raise Unreadable(
            f"This list needs {keys:,} different keys and a keyboard holds {reading.limits.keys}; "
            "spell its words in an alphabet, such as pinyin, or split it into smaller lists."
        )


def _fault_of(entry: Entry, limits: Limits) -> str | None:
    word, clue = entry.written if entry.also else entry.word, entry.clue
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
    if not has_letter(word):
        return f"{quote(word)} has no letters."
    return None
