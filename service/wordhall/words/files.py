"""Word lists from the files and folders that a host names."""

from collections.abc import Iterable
from pathlib import Path

from wordhall.problems import Problem
from wordhall.words.letters import is_letter, split_cells
from wordhall.words.wordlist import Entry, WordList


def load_lists(paths: Iterable[Path]) -> list[WordList]:
    """One list for each file, in the order given; a folder's files by name."""
    files = [file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    return [load_list(file) for file in files]


def load_list(path: Path) -> WordList:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise Problem(f"The word file {path} can't be read as UTF-8 text.") from error
    entries = [Entry(line.strip()) for line in lines if any(map(is_letter, split_cells(line)))]
    if not entries:
        raise Problem(f"The word file {path} holds no words.")
    list_id = path.name.partition(".")[0]
    return WordList.of(list_id, list_id, list({entry.identity: entry for entry in entries}.values()))
