"""A list as an editor has it: its entries as rows of text, with nothing to guess."""

from collections.abc import Iterable

from msgspec.structs import replace

from wordhall.problems import Unreadable
from wordhall.sentences import say
from wordhall.words.playable import fault_of_list
from wordhall.words.reading.reader import add_entries
from wordhall.words.reading.shapes import Result
from wordhall.words.text import tidy
from wordhall.words.wordlist import Entry

LONGEST_SAID = 100


def as_rows(entries: Iterable[Entry], columns: int = 5) -> str:
    """A line each: the answers, clue, unit, picture and `say`. None of them holds a tab or a line end."""
    rows = ((each.written, each.clue, each.unit, each.picture, each.say)[:columns] for each in entries)
    return "\n".join("\t".join(cell or "" for cell in row).rstrip("\t") for row in rows)


def read_rows(rows: str, language: str, exact_accents: bool) -> Result:
    """Since nothing may be lost, one bad row refuses them all."""
    result = Result(language=language, exact_accents=exact_accents)
    lines = {
        at: [*row.split("\t", 4), *[""] * 4] for at, row in enumerate(rows.split("\n"), 1) if row.strip()
    }
    add_entries(((at, cells[0], cells[1], cells[2]) for at, cells in lines.items()), result)
    for line, reason in result.skipped:
        raise Unreadable(say("unreadable.row", row=line, reason=reason), line)
    if fault := fault_of_list(result.entries, language, exact_accents):
        raise Unreadable(fault)
    result.entries = [
        replace(entry, picture=tidy(cells[3]) or None, say=tidy(cells[4][:LONGEST_SAID]) or None)
        for entry, cells in zip(result.entries, lines.values(), strict=True)
    ]
    return result
