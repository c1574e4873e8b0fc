"""Which words of a list are played, and which way round."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

Units = Annotated[tuple[Annotated[str, Meta(max_length=600)], ...], Meta(max_length=64)]


@dataclass(frozen=True)
class ListPart:
    list: str
    units: Units = ()


@dataclass(frozen=True, kw_only=True)
class Selection:
    """It goes with a request's `list`."""

    units: Units = ()  # their names; default: all. "" stands for the words outside any unit
    more_lists: Annotated[tuple[ListPart, ...], Meta(max_length=9)] = ()  # in the same language
    reverse: bool = False  # the clue is asked for, and the word is its clue
    clue_language: Annotated[str, Meta(pattern=r"^[a-z]{2}$")] | None = None  # for that; default: the list's
