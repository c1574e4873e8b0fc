"""A list as an editor has it: its entries as rows of text, with nothing to guess."""

from collections.abc import Iterable

from wordhall.words.reading.entries import entries_of, require_keyboard
from wordhall.words.reading.results import UPLOAD, Reading, Unreadable
from wordhall.words.wordlist import Entry
from wordhall_protocol.sentences import say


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
