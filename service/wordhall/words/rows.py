"""A list as an editor has it: its entries as rows of text, with nothing to guess."""

from collections.abc import Iterable

from wordhall.sentences import say
from wordhall.words.alphabet import Alphabet
from wordhall.words.reading.cells import tidy
from wordhall.words.reading.entries import entries_of, fault_of, require_keyboard
from wordhall.words.reading.results import UPLOAD, Reading, Unreadable
from wordhall.words.wordlist import Entry
from wordhall_protocol.errors import BadList, Code, Refusal

_SPELLED_OUT = str.maketrans({"œ": "oe", "Œ": "Oe"})  # French keyboards have no key for it


def as_rows(entries: Iterable[Entry]) -> str:
    """A line each, with a tab before the clue. No entry holds a tab or a line end."""
    return "\n".join(f"{entry.written}\t{entry.clue}" if entry.clue else entry.written for entry in entries)


def read_rows(rows: str, language: str, exact_accents: bool) -> Reading:
    """Since nothing may be lost, one bad row refuses them all."""
    reading = Reading(UPLOAD, language=language, exact_accents=exact_accents)
    filled = ((number, row.partition("\t")) for number, row in enumerate(rows.split("\n"), 1) if row.strip())
    reading.entries = entries_of(((number, word, clue) for number, (word, _, clue) in filled), reading)
    for fault in reading.skipped:
        raise Unreadable(say("unreadable.row", row=fault.line, reason=fault.reason), fault.line)
    if not reading.entries:
        raise Unreadable(say("unreadable.empty"))
    require_keyboard(reading)
    return reading


def typed_entry(word: str, clue: str | None, alphabet: Alphabet) -> Entry:
    """One word set for others. The keyboard is the same whatever the word, so the word has to fit it."""
    entry = Entry.of(tidy(word).translate(_SPELLED_OUT), tidy(clue or "") or None)
    if fault := fault_of(entry, UPLOAD):
        raise BadList(fault)
    for cell in alphabet.spelling.cells(entry.word):
        if (key := alphabet.key_of(cell)) and key not in alphabet.keys:
            raise Refusal(Code.NOT_IN_ALPHABET, say("listError.notOnKeyboard", text=cell))
    return entry
