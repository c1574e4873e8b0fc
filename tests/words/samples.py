"""Ways to make a list's file and to look at what was read from it."""

import io
import zipfile
from collections import Counter

import openpyxl
import pytest

from wordhall.problems import Unreadable
from wordhall.words.reading.reader import read_words
from wordhall.words.reading.shapes import UPLOAD, Choices


def read(data, name="", affixes="", **choices):
    return read_words(
        data.encode() if isinstance(data, str) else data, UPLOAD, Choices(**choices), name, affixes.encode()
    )


def entries(data, unsure=False, **options):
    """A word alone where it has no clue, and otherwise both. `unsure` may be None for either."""
    reading = read(data, **options)
    assert unsure is None or bool(reading.doubt) == unsure, reading.doubt
    return [(entry.word, entry.clue) if entry.clue else entry.word for entry in reading.entries]


def units(data, **options):
    """The size of each."""
    return dict(Counter(entry.unit for entry in read(data, **options).entries))


def by_unit(reading):
    units = {}
    for entry in reading.entries:
        units.setdefault(entry.unit, []).append(f"{entry.word}={entry.clue}" if entry.clue else entry.word)
    return {unit: ", ".join(words) for unit, words in units.items()}


def skipped(data, **options):
    return dict(read(data, **options).skipped)


def notes(data, **options):
    return " ".join(read(data, **options).notes)


def refusal(data, **options):
    with pytest.raises(Unreadable) as caught:
        read(data, **options)
    (sentence,) = str(caught.value).splitlines()
    return sentence


def workbook(*sheets, hidden=(), names=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(names[number - 1] if names else f"Page {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(data, old, new, part="xl/worksheets/sheet1.xml"):
    parts = parts_of(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})
