"""The numbered migrations. A database's format version is the number of them that it has had."""

from collections.abc import Callable, Coroutine
from fnmatch import fnmatch
from importlib import import_module
from importlib.resources import files
from typing import Any

from wordhall.problems import Problem

Migration = str | Callable[[Any, Any], Coroutine[Any, Any, None]]
"""SQL; or for what SQL can't read, a function of a transaction's `run` and `run_many`."""


def migrations() -> list[Migration]:
    found = sorted((each for each in files(__name__).iterdir() if fnmatch(each.name, "[0-9]*")), key=str)
    return [
        each.read_text("utf-8")
        if each.name.endswith(".sql")
        else import_module(f".{each.name[:-3]}", __name__).convert
        for each in found
    ]


def pending_migrations(version: int, database: str) -> list[tuple[int, Migration]]:
    """Each one still to run, with the version that it leads to."""
    scripts = migrations()
    if version > len(scripts):
        raise Problem(f"{database} was written by a newer Wordhall, so upgrade this one to open it.")
    return list(enumerate(scripts, start=1))[version:]
