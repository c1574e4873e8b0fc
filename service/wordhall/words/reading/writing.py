"""Entries written out so that the reader gets exactly the same ones back."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress

from wordhall.words.reading.cells import guard
from wordhall.words.reading.reader import read_words
from wordhall.words.reading.results import SERVER_FILE, Unreadable
from wordhall.words.wordlist import Entry


def write_words(entries: Sequence[Entry]) -> bytes:
    """A CSV file. Its byte order mark tells Excel that it is UTF-8."""
    return _with_header(entries, ",", "\r\n").encode("utf-8-sig")


def entries_as_text(entries: Sequence[Entry]) -> str:
    """The plainest text for editing. Making sure of it takes as long as reading the list."""
    plain = "\n".join(f"{entry.word}\t{entry.clue}" if entry.clue else entry.word for entry in entries)
    with suppress(Unreadable):
        if not entries or read_words(plain.encode(), limits=SERVER_FILE).entries == list(entries):
            return plain
    return "\n".join(line.removesuffix("\t") for line in _with_header(entries, "\t", "\n").splitlines())


def _with_header(entries: Sequence[Entry], separator: str, line_end: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator=line_end)
    writer.writerow(["Word", "Clue"])
    writer.writerows([guard(entry.word), guard(entry.clue or "")] for entry in entries)
    return text.getvalue()
