"""Entries written out, so that the same ones come back."""

import csv
import io
from contextlib import suppress

from wordhall.problems import Unreadable
from wordhall.sentences import translated
from wordhall.spreadsheets.writing import Table, as_xlsx, guard
from wordhall.words.reading.reader import read_words
from wordhall.words.reading.shapes import SERVER_FILE, Choices
from wordhall.words.rows import as_rows
from wordhall.words.wordlist import WordList


def as_download(words: WordList) -> bytes:
    """A CSV file that holds the list's settings too. Its byte order mark tells Excel that it is UTF-8."""
    return _table(words, ",", _settings(words)).encode("utf-8-sig")


def as_workbook(words: WordList, language: str) -> bytes:
    """With headings in that language. Its properties hold the list's settings."""
    header, *rows = _cells(words)
    table: Table = [[translated(language, f"editor.{name.lower()}") for name in header]]
    table += ([cell or None for cell in row] for row in rows)
    properties = {f"Wordhall {name.lower()}": value for name, value in _settings(words).items()}
    return as_xlsx({translated(language, "editor.words"): table}, properties)


def as_csv(words: WordList) -> bytes:
    return _plainest(words, _table(words, ","), _table(words, ",", _settings(words))).encode("utf-8-sig")


def as_text(words: WordList) -> bytes:
    tables = (_table(words, "\t", settings).splitlines() for settings in ({}, _settings(words)))
    texts = ("\n".join(line.removesuffix("\t") for line in lines) for lines in tables)
    return _plainest(words, as_rows(words.entries, columns=3), *texts).encode()


def _plainest(words: WordList, *texts: str) -> str:
    """The first that reads back as the same list. The last always does."""
    for text in texts[:-1]:
        with suppress(Unreadable):
            again = read_words(text.encode(), SERVER_FILE, Choices(words.alphabet.language))
            if (
                as_rows(again.entries) == as_rows(words.entries, columns=3)
                and not words.alphabet.exact_accents
            ):
                return text
    return texts[-1]


def _settings(words: WordList) -> dict[str, str]:
    settings = {"Language": words.alphabet.language, "Exact accents": "yes" * words.alphabet.exact_accents}
    settings |= {"Title": words.title, "Clue language": words.alphabet.clue_language}
    return {name: value for name, value in settings.items() if value}


def _cells(words: WordList) -> list[list[str]]:
    width = 2 + any(entry.unit for entry in words.entries)
    rows = ([entry.written, entry.clue or "", entry.unit or ""] for entry in words.entries)
    return [row[:width] for row in (["Word", "Clue", "Unit"], *rows)]


def _table(words: WordList, separator: str, settings: dict[str, str] | None = None) -> str:
    text, (header, *rows) = io.StringIO(), _cells(words)
    writer = csv.writer(text, delimiter=separator)
    writer.writerow([*header, *(f"{name}: {value}" for name, value in (settings or {}).items())])
    writer.writerows(map(guard, row) for row in rows)
    return text.getvalue()
