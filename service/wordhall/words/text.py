"""A list's text, made safe to store and to show. Every pattern here runs in linear time."""

import unicodedata

import regex

DAMAGED = "\ufffd"

# Joiners and variation selectors stay: Persian, Indic scripts and emoji are spelled with them.
_UNSEEN = regex.compile(
    r"\x1b\[[0-9;]*m|[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]--[\s\u200c\u200d\ufe0f]]", regex.V1
)
_PILED_ACCENTS = regex.compile(r"\p{M}{31,}")  # NFC sorts such a run in quadratic time
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(ord("ﬀ"), ord("ﬆ") + 1)}


def tidy(text: str) -> str:
    """NFC with single spaces and nothing invisible. Tidy text stays as it is."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    letters = _PILED_ACCENTS.sub(DAMAGED, visible(text)).translate(_LIGATURES)
    tidier = unicodedata.normalize("NFC", " ".join(letters.split()))
    return text if tidier == text else tidy(tidier)


def visible(text: str) -> str:
    """Without control characters, colour codes, direction marks and the like. White space stays."""
    return _UNSEEN.sub("", text)


def excerpt(text: str, most: int = 40) -> str:
    """Short and safe enough to stand in a sentence."""
    text = tidy(text)
    return text if len(text) <= most else f"{text[:most]}…"
