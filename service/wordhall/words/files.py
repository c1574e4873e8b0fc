"""Word lists from the files and folders that a host names."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordhall.problems import Problem, Unreadable
from wordhall.words.reading.reader import read_words
from wordhall.words.reading.shapes import SERVER_FILE, Choices, Result
from wordhall.words.wordlist import WordList

# Hidden files, Office's lock files, editors' backups, hunspell's affixes and what Windows leaves in folders.
_NO_LIST = re.compile(r"\..*|~\$.*|.*~|.*\.aff|thumbs\.db|desktop\.ini", re.IGNORECASE)


def load_lists(
    paths: Iterable[Path], on_read: Callable[[Path, Result], None] | None = None
) -> list[WordList]:
    """One list for each file, in the order given; a folder's files by name."""
    files: dict[str, Path] = {}
    for file in (file for path in paths for file in _files_at(path)):
        list_id = _id_of(file)
        if list_id in files:
            both = f"{_shown(files[list_id])} and {_shown(file)}"
            raise Problem(f'{both} would both be the list "{list_id}"; rename one before its first dot.')
        files[list_id] = file
    lists = []
    for file in files.values():
        reading = read_file(file)
        if on_read:
            on_read(file, reading)
        lists.append(_list_of(file, reading))
    return lists


def load_list(path: Path) -> WordList:
    return _list_of(path, read_file(path))


def read_file(path: Path, choices: Choices | None = None) -> Result:
    try:
        data = _start_of(path)
        has_affixes = path.suffix.lower() == ".dic" and path.with_suffix(".aff").is_file()
        affixes = _start_of(path.with_suffix(".aff")) if has_affixes else b""
        return read_words(data, SERVER_FILE, choices or Choices(), path.name, affixes)
    except OSError as error:
        raise _cannot_open(path, error) from error
    except Unreadable as error:
        raise Problem(f"{_shown(path)}: {error}") from error


def options_of(
    result: Result, read: Callable[[dict[str, Any]], Result]
) -> Iterator[tuple[str, dict[str, Any], Result]]:
    """Each way out of a doubt that leaves a list, with its label and choices. The first is `result`."""
    for at, (label, choices) in enumerate(result.doubt.options if result.doubt else ()):
        with suppress(Unreadable, Problem):
            yield label, choices, read(choices) if at else result


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(SERVER_FILE.file_bytes + 1)  # enough to tell that it is too large


def _files_at(path: Path) -> list[Path]:
    try:
        if not path.is_dir():
            return [path]
        files = [file for file in path.iterdir() if not file.is_dir() and not _NO_LIST.fullmatch(file.name)]
    except OSError as error:
        raise _cannot_open(path, error) from error
    if not files:
        raise Problem(f"The folder {_shown(path)} holds no word files; put one in it.")
    return sorted(files, key=lambda file: (file.name.casefold(), file.name))


def _list_of(path: Path, reading: Result) -> WordList:
    list_id = _id_of(path)
    name = " ".join(re.split(r"[-_\s]+", list_id)).strip() or list_id
    title = reading.title or name[:1].upper() + name[1:]
    return WordList.of(
        list_id, title, reading.entries, reading.language, reading.exact_accents, reading.clue_language
    )


def _id_of(path: Path) -> str:
    return _shown(path.name.lstrip(".").partition(".")[0])


def _cannot_open(path: Path, error: OSError) -> Problem:
    if isinstance(error, FileNotFoundError):
        return Problem(f"There is no word file {_shown(path)}; check its name.")
    return Problem(f"The word file {_shown(path)} can't be read: {(error.strerror or 'no reason').lower()}.")


def _shown(name: Path | str) -> str:
    """A file's name may hold line breaks, or bytes that aren't text and so can't be sent to a player."""
    return "".join(character if character.isprintable() else "?" for character in str(name))
