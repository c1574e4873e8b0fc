"""Work on an uploaded list. It runs in a process of its own, where no file can stall or swell the server."""

from dataclasses import replace

from wordhall.sentences import say, view_of
from wordhall.store import snapshots
from wordhall.store.lists import Contents, Found
from wordhall.words import writing
from wordhall.words.reading.languages import stated_language
from wordhall.words.reading.reader import read_words
from wordhall.words.reading.results import UPLOAD, Choices, Reading, Unreadable
from wordhall.words.rows import as_rows, read_rows
from wordhall.words.wordlist import WordList
from wordhall_protocol.lists import (
    EntryView,
    ExportList,
    ListFile,
    ListPreview,
    ListRows,
    ListSource,
    PreviewList,
    SaveRows,
    SkippedView,
)

SHOWN_ENTRIES = 300
SHOWN_SKIPPED = 1000


def preview(source: PreviewList) -> ListPreview:
    reading = _read(source)
    return ListPreview(
        seq=source.seq,
        language=reading.language,
        size=len(reading.entries),
        entries=tuple(EntryView(entry.word, entry.clue) for entry in reading.entries[:SHOWN_ENTRIES]),
        skipped_count=len(reading.skipped),
        skipped=tuple(
            SkippedView(line, reason, **vars(view_of(reason)))
            for line, reason in reading.skipped[:SHOWN_SKIPPED]
        ),
        notes=tuple(reading.notes),
        title=reading.title and reading.title[:60],
        exact_accents=reading.exact_accents,
        note_keys=tuple(map(view_of, reading.notes)),
        layout=reading.layout,
        rows=as_rows(reading.entries) if source.with_rows else None,
    )


def contents(source: ListSource | SaveRows) -> Contents:
    reading = _read(source)
    words = WordList.of("", "", reading.entries, reading.language, reading.exact_accents)
    return Contents(reading.language, len(reading.entries), snapshots.dump_words(words))


def rows(seq: int, found: Found, stored: bytes) -> ListRows:
    words = snapshots.load_words(stored)
    return ListRows(
        seq=seq,
        version=found.version,
        title=found.title,
        language=words.alphabet.language,
        exact_accents=words.alphabet.exact_accents,
        rows=as_rows(words.entries),
    )


def export(request: ExportList, found: Found, stored: bytes) -> ListFile:
    words = replace(snapshots.load_words(stored), title=found.title)
    plain = writing.as_csv if request.format == "csv" else writing.as_text
    data = writing.as_download(words) if request.with_settings else plain(words)
    return ListFile(request.seq, data, words.alphabet.exact_accents)


def _read(source: ListSource | SaveRows) -> Reading:
    if isinstance(source, SaveRows):
        reading = read_rows(source.rows, stated_language(source.language) or "", source.exact_accents)
    else:
        choices = Choices(*(getattr(source, name) for name in Choices._fields))
        reading = read_words(source.data, UPLOAD, choices, source.name)
    # A workbook is compressed, so it can hold more than could be sent back for editing.
    if (
        sum(len(f"{entry.written}{entry.clue or ''}".encode()) for entry in reading.entries)
        > UPLOAD.file_bytes
    ):
        raise Unreadable(say("listError.tooMuchText"))
    return reading
