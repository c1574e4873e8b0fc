"""Entries written out, so that the same ones come back."""

import csv
import io
from collections.abc import Iterable
from contextlib import suppress

from wordhall.words.reading.cells import guard
from wordhall.words.reading.reader import read_words
from wordhall.words.reading.results import SERVER_FILE, Choices, Unreadable
from wordhall.words.rows import as_rows
from wordhall.words.wordlist import WordList


def as_download(words: WordList) -> bytes:
    """A CSV file that holds the list's settings too. Its byte order mark tells Excel that it is UTF-8."""
    return _table(words, ",", _settings(words)).encode("utf-8-sig")


def as_csv(words: WordList) -> bytes:
    return _plainest(words, _table(words, ","), _table(words, ",", _settings(words))).encode("utf-8-sig")


def as_text(words: WordList) -> bytes:
    tables = (_table(words, "\t", settings).splitlines() for settings in ([], _settings(words)))
    texts = ("\n".join(line.removesuffix("\t") for line in lines) for lines in tables)
    return _plainest(words, as_rows(words.entries), *texts).encode()


def _plainest(words: WordList, *texts: str) -> str:
    """The first that reads back as the same list. The last always does."""
    for text in texts[:-1]:
        with suppress(Unreadable):
            again = read_words(text.encode(), SERVER_FILE, Choices(words.alphabet.language))
            if again.entries == list(words.entries) and not words.alphabet.exact_accents:
                return text
    return texts[-1]


def _settings(words: WordList) -> list[str]:
    exact = ["Exact accents: yes"] if words.alphabet.exact_accents else []
    return [f"Language: {words.alphabet.language}", *exact, f"Title: {words.title}"]


def _table(words: WordList, separator: str, settings: Iterable[str] = ()) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["Word", "Clue", *settings])
    writer.writerows([guard(entry.written), guard(entry.clue or "")] for entry in words.entries)
    return text.getvalue()
