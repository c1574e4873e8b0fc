"""What a letter is, and when two letters or two words count as the same in a language."""

import unicodedata
from functools import lru_cache

import regex

# Accented letters that a language counts as letters of their own. Others fold into their base letter.
OWN_LETTERS = {
    "es": "ñ",
    "de": "äöüß",
    "sv": "åäö",
    "fi": "åäö",
    "da": "æøå",
    "no": "æøå",
    "nb": "æøå",
    "nn": "æøå",
    "tr": "çğıöşü",
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "ru": "йї",
    "uk": "йї",
}

_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
_SPELLED_OUT = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})
_GRAPHEME = regex.compile(r"\X")


def split_cells(text: str) -> tuple[str, ...]:
    """The text as a reader sees it: one string for each letter or mark, accents included."""
    if text.isascii():
        return tuple(text)
    return tuple(_GRAPHEME.findall(unicodedata.normalize("NFC", text)))


def is_letter(cell: str) -> bool:
    # Modifier letters (Lm) are apostrophes and length marks, such as the ʻ of Hawaiʻi.
    return unicodedata.category(cell[0]) in {"Ll", "Lu", "Lt", "Lo"}


def key_of(cell: str, language: str, exact_accents: bool) -> str:
    """The key that opens this cell, or "" for a mark that shows from the start."""
    if not is_letter(cell):
        return ""
    folded = _fold(cell, language, exact_accents)
    # A cluster, as in Devanagari, opens with its first letter; else keyboards would need hundreds of keys.
    return folded if exact_accents else folded[0]


def solving_form(text: str, language: str, exact_accents: bool) -> str:
    """What a solve compares: letters and digits only, folded."""
    cells = (cell for cell in split_cells(text) if is_letter(cell) or cell[0].isdigit())
    return "".join(_fold(cell, language, exact_accents) for cell in cells).translate(_SPELLED_OUT)


def _fold(cell: str, language: str, exact_accents: bool) -> str:
    # Only single characters are cached, so that no client can fill the cache with long ones.
    fold = _fold_character if len(cell) == 1 else _fold_character.__wrapped__
    return fold(cell, language, exact_accents)


@lru_cache(maxsize=4096)
def _fold_character(cell: str, language: str, exact_accents: bool) -> str:
    if language == "tr":
        cell = cell.translate(_TURKISH_CAPITALS)
    lower = unicodedata.normalize("NFC", cell.replace("İ", "I").lower().translate(_FINAL_FORMS))
    if exact_accents:
        return _without(lower, {"Cf", "Zs"})  # Malayalam's ൎ takes a following space into its cell
    if lower[0] in OWN_LETTERS.get(language, ""):
        return lower[0]
    return _without(lower, {"Cf", "Mn"})


def _without(text: str, categories: set[str]) -> str:
    parts = unicodedata.normalize("NFD", text)
    return unicodedata.normalize(
        "NFC", "".join(c for c in parts if unicodedata.category(c) not in categories)
    )
