"""Work on an uploaded list. It runs in a process of its own, where no file can stall or swell the server."""

from dataclasses import replace

from wordhall.problems import Unreadable
from wordhall.sentences import say, view_of
from wordhall.store import snapshots
from wordhall.store.lists import Contents, Found
from wordhall.words import writing
from wordhall.words.files import options_of
from wordhall.words.reading.reader import read_words, stated_language
from wordhall.words.reading.shapes import UPLOAD, Choices, Result
from wordhall.words.rows import as_rows, read_rows
from wordhall.words.wordlist import Entry, WordList
from wordhall_protocol.lists import (
    EntryView,
    ExportList,
    ListFile,
    ListPreview,
    ListRows,
    ListSource,
    PreviewList,
    ReadingView,
    SaveRows,
    SkippedView,
)

MOST_PICTURES = 500
SHOWN_ENTRIES = 300
SHOWN_SKIPPED = 1000
SHOWN_OF_A_READING = 6


def preview(source: PreviewList) -> ListPreview:
    reading = _read(source)
    return ListPreview(
        seq=source.seq,
        language=reading.language,
        size=len(reading.entries),
        entries=_views(reading.entries[:SHOWN_ENTRIES]),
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
        unsure=bool(reading.doubt),
        readings=tuple(
            ReadingView(view_of(label), choices, len(each.entries), _views(each.entries[:SHOWN_OF_A_READING]))
            for label, choices, each in options_of(reading, lambda choices: _read(replace(source, **choices)))
        ),
        clue_language=reading.clue_language or None,
    )


def contents(source: ListSource | SaveRows) -> Contents:
    reading = _read(source)
    words = WordList.of(
        "", "", reading.entries, reading.language, reading.exact_accents, reading.clue_language
    )
    lines = enumerate(source.rows.split("\n") if isinstance(source, SaveRows) else (), 1)
    rows = zip((number for number, line in lines if line.strip()), words.entries, strict=False)
    pictures = tuple((row, entry.picture) for row, entry in rows if entry.picture)
    if len(pictures) > MOST_PICTURES:
        raise Unreadable(say("listError.manyPictures", most=MOST_PICTURES))
    size = len(reading.entries)
    return Contents(reading.language, size, words.unit_count, snapshots.dump_words(words), pictures)


def rows(seq: int, found: Found, stored: bytes) -> ListRows:
    words = snapshots.load_words(stored)
    return ListRows(
        seq=seq,
        version=found.version,
        title=found.title,
        language=words.alphabet.language,
        exact_accents=words.alphabet.exact_accents,
        rows=as_rows(words.entries),
        clue_language=words.alphabet.clue_language or None,
    )


def export(request: ExportList, found: Found, stored: bytes) -> ListFile:
    words = replace(snapshots.load_words(stored), title=found.title)
    if request.format == "xlsx":
        data = writing.as_workbook(words, request.language)
    else:
        plain = writing.as_csv if request.format == "csv" else writing.as_text
        data = writing.as_download(words) if request.with_settings else plain(words)
    return ListFile(request.seq, data, words.alphabet.exact_accents)


def _views(entries: list[Entry]) -> tuple[EntryView, ...]:
    return tuple(EntryView(entry.word, entry.clue, entry.unit) for entry in entries)


def _read(source: ListSource | SaveRows) -> Result:
    if isinstance(source, SaveRows):
        reading = read_rows(source.rows, stated_language(source.language) or "", source.exact_accents)
        reading.clue_language = stated_language(source.clue_language) or ""
    else:
        choices = Choices(*(getattr(source, name) for name in Choices._fields))
        reading = read_words(source.data, UPLOAD, choices, source.name)
    # A workbook is compressed, so it can hold more than could be sent back for editing.
    texts = (
        f"{entry.written}{entry.clue or ''}{entry.unit or ''}{entry.say or ''}" for entry in reading.entries
    )
    if sum(len(text.encode()) for text in texts) > UPLOAD.file_bytes:
        raise Unreadable(say("listError.tooMuchText"))
    return reading
