"""Word lists as people have them, read into entries and written out again."""

from wordhall.words.reading.reader import read_words
from wordhall.words.reading.results import SERVER_FILE, UPLOAD, Limits, Reading, Skipped, Unreadable
from wordhall.words.reading.writing import entries_as_text, write_words

__all__ = [
    "SERVER_FILE",
    "UPLOAD",
    "Limits",
    "Reading",
    "Skipped",
    "Unreadable",
    "entries_as_text",
    "read_words",
    "write_words",
]
