"""A list as an editor has it: its entries as rows of text, with nothing to guess."""

from collections.abc import Iterable

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.playable import fault_of_list
from wordhall.words.reading.reader import add_entries
from wordhall.words.reading.results import Result
from wordhall.words.wordlist import Entry


def as_rows(entries: Iterable[Entry]) -> str:
    """A line each, with tabs before the clue and the unit. No entry holds a tab or a line end."""
    return "\n".join(f"{each.written}\t{each.clue or ''}\t{each.unit or ''}".rstrip("\t") for each in entries)


def read_rows(rows: str, language: str, exact_accents: bool) -> Result:
    """Since nothing may be lost, one bad row refuses them all."""
    result = Result(language=language, exact_accents=exact_accents)
    cells = (
        (line, [*row.split("\t", 2), "", ""]) for line, row in enumerate(rows.split("\n"), 1) if row.strip()
    )
    add_entries(((line, word, clue, unit) for line, (word, clue, unit, *_) in cells), result)
    for line, reason in result.skipped:
        raise Unreadable(say("unreadable.row", row=line, reason=reason), line)
    if fault := fault_of_list(result.entries, language, exact_accents):
        raise Unreadable(fault)
    return result
