"""A sentence for a person, as it travels: in English, with the key by which a page translates it."""

from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class SentenceView:
    key: str
    values: dict[str, Any] | None = None  # text, a number, or another sentence's key and values


class Sentence(str):
    """English text that knows its key, so that a page can say it in another language."""

    key: str
    values: dict[str, Any] | None

    def __new__(cls, text: str, key: str = "", values: dict[str, Any] | None = None) -> Self:
        sentence = super().__new__(cls, text)
        sentence.key, sentence.values = key, values
        return sentence
