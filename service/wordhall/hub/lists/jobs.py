"""Work on an uploaded list. It runs in a process of its own, where no file can stall or swell the server."""

from dataclasses import replace

from wordhall.store import snapshots
from wordhall.store.lists import Contents
from wordhall.words.reading import UPLOAD, Reading, Unreadable, entries_as_text, read_words, write_words
from wordhall.words.wordlist import WordList
from wordhall_protocol.lists import EntryView, ListPreview, ListSource, SkippedView

SHOWN_ENTRIES = 300
SHOWN_SKIPPED = 1000


def preview(source: ListSource) -> ListPreview:
    reading = _read(source)
    return ListPreview(
        language=reading.language,
        size=len(reading.entries),
        entries=tuple(EntryView(entry.word, entry.clue) for entry in reading.entries[:SHOWN_ENTRIES]),
        skipped_count=len(reading.skipped),
        skipped=tuple(SkippedView(each.line, each.reason) for each in reading.skipped[:SHOWN_SKIPPED]),
        notes=tuple(reading.notes),
        title=reading.title,
    )


def contents(source: ListSource) -> Contents:
    reading = _read(source)
    words = WordList.of("", "", reading.entries, reading.language, source.exact_accents)
    return Contents(reading.language, len(reading.entries), snapshots.dump_words(words))


def export(stored: bytes, form: str) -> tuple[bytes, bool]:
    """The file, and whether the list asks for exact accents."""
    words = snapshots.load_words(stored)
    data = write_words(words.entries) if form == "csv" else entries_as_text(words.entries).encode()
    return data, words.alphabet.exact_accents


def _read(source: ListSource) -> Reading:
    reading = read_words(
        source.data,
        limits=UPLOAD,
        name=source.name,
        language=source.language,
        swap=source.swap,
        exact_accents=source.exact_accents,
    )
    # A workbook is compressed, so it can hold more than could be sent back for editing.
    if sum(len(f"{entry.word}{entry.clue or ''}".encode()) for entry in reading.entries) > UPLOAD.file_bytes:
        raise Unreadable("The words and clues come to more than 1 MiB; split the list into smaller ones.")
    return replace(reading, title=reading.title and reading.title[:60])
