"""`wordhall words`: how a word file will be read."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.cells import cell_len

from wordhall.problems import Problem
from wordhall.words.alphabet import alphabet_for
from wordhall.words.files import options_of, read_file
from wordhall.words.reading.readings import READINGS
from wordhall.words.reading.separators import SEPARATORS
from wordhall.words.reading.shapes import Choices, Result
from wordhall.words.text import excerpt
from wordhall.words.wordlist import Entry

PREVIEW = 40  # entries, and skipped lines

Option = tuple[str, dict[str, Any], Result]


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
    reading: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"Its layout: {', '.join(READINGS)}.")
    ] = None,
    separator: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"What parts its cells: {', '.join(SEPARATORS)}.")
    ] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Such as utf-8 or cp1252.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print everything, as JSON.")] = False,
) -> None:
    """Show how a word file is read.

    It lists the words, their clues and the lines that were skipped.
    """
    for name, given, known in (("reading", reading, READINGS), ("separator", separator, SEPARATORS)):
        if given and given not in known:
            raise Problem(f"--{name} takes one of {', '.join(known)}.")
    chosen = Choices(language, header, word_column, clue_column, reading, separator, encoding)
    result = read_file(file, chosen)
    options = list(options_of(result, lambda choices: read_file(file, chosen._replace(**choices))))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has every alphabet
    # The reader leaves no control characters in what it returns, so a file can't command the terminal.
    print(_json(result, options) if as_json else "\n".join([*_preview(result), *_doubt(result, options)]))


def _json(reading: Result, options: list[Option]) -> str:
    return json.dumps(
        {
            "language": reading.language,
            "title": reading.title,
            "entries": [
                {"word": entry.word, "clue": entry.clue}
                | ({"also": entry.also} if entry.also else {})
                | ({"unit": entry.unit} if entry.unit else {})
                for entry in reading.entries
            ],
            "skipped": [{"line": line, "reason": reason} for line, reason in reading.skipped],
            "notes": reading.notes,
            "unsure": bool(reading.doubt),
        }
        | (
            {"readings": [{"label": label, "flags": _flags(each)} for label, each, _ in options]}
            if options
            else {}
        )
    )


def _preview(reading: Result) -> Iterator[str]:
    entries, skipped = reading.entries, reading.skipped
    clues = sum(1 for entry in entries if entry.clue)
    units = f"Units: {count}   " if (count := len({entry.unit for entry in entries} - {None})) else ""
    if reading.title:
        yield reading.title
    yield f"Words: {len(entries):,}   Clues: {clues:,}   {units}Language: {reading.language}"
    yield ""
    width = max(cell_len(entry.written) for entry in entries[:PREVIEW])
    for before, entry in zip([Entry(""), *entries[:PREVIEW]], entries[:PREVIEW], strict=False):
        yield from [entry.unit or "No unit"] if entry.unit != before.unit else []
        yield f"  {entry.written}{' ' * (width - cell_len(entry.written))}  {entry.clue or ''}".rstrip()
    yield from _more(len(entries))
    keyboard = alphabet_for(
        (entry.word for entry in entries), reading.language, reading.exact_accents
    ).keyboard
    yield from _section("Keyboard", keyboard)
    yield from _section("Skipped", [f"line {line}: {reason}" for line, reason in skipped[:PREVIEW]])
    yield from _more(len(skipped))
    yield from _section("Notes", reading.notes[bool(reading.doubt) :])


def _doubt(reading: Result, options: list[Option]) -> Iterator[str]:
    if reading.doubt:
        yield from ("", f"Unsure: {reading.doubt.question}", "The list above is read by the first of these.")
    for label, choices, each in options:
        units = {entry.unit for entry in each.entries if entry.unit}
        entries = (
            f"{entry.word} ({excerpt(entry.clue)})" if entry.clue else entry.word
            for entry in each.entries[:3]
        )
        yield from (
            "",
            f"  {_flags(choices)}",
            f"    {label}; words: {len(each.entries):,}; units: {len(units):,}",
            f"    {', '.join(entries)}",
        )


def _flags(choices: dict[str, Any]) -> str:
    return " ".join(
        f"--{'' if value else 'no-'}header" if name == "header" else f"--{name.replace('_', '-')} {value}"
        for name, value in choices.items()
    )


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return ["", heading, *(f"  {line}" for line in lines)] if lines else []


def _more(count: int) -> list[str]:
    return [f"  and {count - PREVIEW:,} more; --json lists them all"] if count > PREVIEW else []
