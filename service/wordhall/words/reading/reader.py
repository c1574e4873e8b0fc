"""From a file's bytes to its entries, one step after another."""

import re
from operator import attrgetter

from wordhall.sentences import say
from wordhall.words.reading.cells import visible
from wordhall.words.reading.decoding import decode
from wordhall.words.reading.entries import entries_of, require_keyboard
from wordhall.words.reading.exports import exported_table
from wordhall.words.reading.languages import language_in_name, likeliest_language, stated_language
from wordhall.words.reading.results import MIB, Choices, Limits, Reading, Unreadable
from wordhall.words.reading.rows import SAMPLE, Table
from wordhall.words.reading.tables import pairs_of
from wordhall.words.reading.worksheets import table_in_text
from wordhall_protocol.lists import LayoutView

_OTHER_FORMATS = {
    rb"%PDF-": say("unreadable.document", format="PDF"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp|BM....\0\0\0\0": (
        say("unreadable.picture")
    ),
    rb"\xd0\xcf\x11\xe0": say("unreadable.oldOffice"),
    rb"\{\\rtf": say("unreadable.document", format="RTF"),
    rb"(?i)\s*<(!doctype html|html[^>]|html>\s*<head|\?xml)": say("unreadable.webPage"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": say("unreadable.archive"),
}


def read_words(
    data: bytes, limits: Limits, choices: Choices, name: str = "", affixes: bytes = b""
) -> Reading:
    """Raises `Unreadable`. `name` is the file's, and `affixes` the .aff beside a hunspell dictionary."""
    if len(data) > limits.file_bytes:
        raise Unreadable(say("unreadable.large", most=limits.file_bytes // MIB))
    reading = Reading(limits, exact_accents=choices.exact_accents)
    stated = stated_language(choices.language)
    table = _table_in(data, name, affixes, stated or language_in_name(name), reading)
    pairs = pairs_of(table, choices, reading, from_sheet=name.lower().endswith((".csv", ".tsv")))
    reading.entries = entries_of(pairs, reading)
    reading.skipped.sort(key=attrgetter("line"))
    if not reading.entries:
        whys = (say("unreadable.allSkipped", line=line, reason=reason) for line, reason in reading.skipped)
        raise Unreadable(next(whys, say("unreadable.empty")))
    reading.notes += (say(key, examples=", ".join(named)) for key, named in reading.examples.items())
    words = [entry.word for entry in reading.entries[:SAMPLE]]
    reading.language = (
        stated
        or reading.language
        or language_in_name(name)
        or likeliest_language(words, _name_of_words(reading.layout, choices), choices.usual_language, reading)
    )
    require_keyboard(reading)
    return reading


def _name_of_words(layout: LayoutView | None, choices: Choices) -> str:
    column = layout and layout.header and (layout.clue_column if choices.swap else layout.word_column)
    return layout.columns[column - 1] if layout and column else ""


def _table_in(data: bytes, name: str, affixes: bytes, language: str | None, reading: Reading) -> Table:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from wordhall.words.reading.workbook import table_in  # openpyxl is slow to import

        return table_in(data, reading)
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise Unreadable(advice)
    data = re.sub(rb"\x1b\[[0-9;]*m|\x1a\Z", b"", data)  # a terminal's colours, and DOS's end of file
    lines = visible(decode(data, language, reading)).splitlines()
    flags = decode(affixes, language, Reading(reading.limits))
    return exported_table(lines, name, flags, reading) or table_in_text(lines, reading)
