"""The numbered migrations. A database's format version is the number of them that it has had."""

from fnmatch import fnmatch
from importlib.resources import files

from wordhall.problems import Problem


def migrations() -> list[str]:
    scripts = [file for file in files(__name__).iterdir() if fnmatch(file.name, "[0-9]*.sql")]
    return [file.read_text(encoding="utf-8") for file in sorted(scripts, key=lambda file: file.name)]


def pending_migrations(version: int, database: str) -> list[tuple[int, str]]:
    """Each script still to run, with the version that it leads to."""
    scripts = migrations()
    if version > len(scripts):
        raise Problem(f"{database} was written by a newer Wordhall, so upgrade this one to open it.")
    return list(enumerate(scripts, start=1))[version:]
