"""Finding a name by a part of it, in any case and with any accents."""

import unicodedata
from collections import defaultdict
from functools import cache


def search_pattern(text: str) -> str:
    """A set in brackets for each character, which a regular expression and a glob read alike."""
    sets = (_variants().get(_plain(each), each) for each in unicodedata.normalize("NFC", text))
    return "".join("[^0-9A-Za-z]" if each in "[]^\\" else f"[{each}]" for each in sets)


@cache
def _variants() -> dict[str, str]:
    """For each letter of the alphabets that have case, all its forms with accents and in either case."""
    variants: defaultdict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, [*range(0x590), *range(0x1E00, 0x2000)])):
        variants[_plain(letter)] += letter
    return variants


def _plain(letter: str) -> str:
    """By its name, since ł and ø have no decomposition."""
    try:
        return unicodedata.lookup(unicodedata.name(letter).partition(" WITH ")[0]).lower()
    except (KeyError, ValueError):
        return letter.lower()
