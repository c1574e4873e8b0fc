"""`wordhall words`: how a word file will be read."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import cell_len

from wordhall.words.alphabet import alphabet_for
from wordhall.words.files import read_file
from wordhall.words.reading.results import Choices, Reading

PREVIEW = 40  # entries, and skipped lines


def words(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, CSV, JSON or .xlsx file.")],
    language: Annotated[
        str | None, typer.Option(metavar="TAG", help="Such as es; by default from the name, animales.es.txt.")
    ] = None,
    header: Annotated[
        bool | None, typer.Option("--header/--no-header", help="Whether the first row names the columns.")
    ] = None,
    word_column: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The column of the words, from 1.")
    ] = None,
    clue_column: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The column of the clues; 0 for none.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
) -> None:
    """Show how a word file is read.

    It lists the words, their clues and the lines that were skipped.
    """
    reading = read_file(file, Choices(language, header, word_column, clue_column))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has every alphabet
    # The reader leaves no control characters in what it returns, so a file can't command the terminal.
    print(_json(reading) if as_json else "\n".join(_preview(reading)))


def _json(reading: Reading) -> str:
    return json.dumps(
        {
            "language": reading.language,
            "title": reading.title,
            "entries": [
                {"word": entry.word, "clue": entry.clue} | ({"also": entry.also} if entry.also else {})
                for entry in reading.entries
            ],
            "skipped": [{"line": each.line, "reason": each.reason} for each in reading.skipped],
            "notes": reading.notes,
        }
    )


def _preview(reading: Reading) -> Iterator[str]:
    entries, skipped = reading.entries, reading.skipped
    clues = sum(1 for entry in entries if entry.clue)
    if reading.title:
        yield reading.title
    yield f"Words: {len(entries):,}   Clues: {clues:,}   Language: {reading.language}"
    yield ""
    width = max(cell_len(entry.written) for entry in entries[:PREVIEW])
    for entry in entries[:PREVIEW]:
        yield f"  {entry.written}{' ' * (width - cell_len(entry.written))}  {entry.clue or ''}".rstrip()
    yield from _more(len(entries))
    keyboard = alphabet_for(
        (entry.word for entry in entries), reading.language, reading.exact_accents
    ).keyboard
    yield from _section("Keyboard", keyboard)
    yield from _section("Skipped", [f"line {each.line}: {each.reason}" for each in skipped[:PREVIEW]])
    yield from _more(len(skipped))
    yield from _section("Notes", reading.notes)


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _more(count: int) -> list[str]:
    return [f"  and {count - PREVIEW:,} more; --json lists them all"] if count > PREVIEW else []
