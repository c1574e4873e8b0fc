"""Entries written out so that the reader gets exactly the same ones back."""

from collections.abc import Sequence

from wordhall.words.wordlist import Entry


def write_words(entries: Sequence[Entry]) -> bytes:
    return entries_as_text(entries).encode("utf-8-sig")


def entries_as_text(entries: Sequence[Entry]) -> str:
    return "\n".join(f"{entry.word}\t{entry.clue}" if entry.clue else entry.word for entry in entries)
