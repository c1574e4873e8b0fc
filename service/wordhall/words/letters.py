"""What a letter is, and when two letters or two words count as the same in a language."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex

from wordhall.words.articles import split_article
from wordhall.words.hangul import as_jamo

# Boards are stored with the version of these rules that they were dealt by. The first folds every mark away,
# makes a cell of a Korean syllable, and knows no twins and no articles.
RULES_VERSION = 2

# Accented letters that a language counts as letters of their own. Others fold into their base letter.
OWN_LETTERS = {
    "es": "ñ",
    "de": "äöüß",
    **dict.fromkeys(("sv", "fi"), "åäö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "æøå"),
    "tr": "çğıöşü",
    "pl": "ąćęłńóśźż",
    "cs": "áčďéěíňóřšťúůýž",
    "ru": "йї",
    "uk": "йї",
}
KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}  # from hiragana

# Twins are what two keyboards send for one letter.
_TWINS = {kata: hira for hira, kata in KATAKANA.items()} | str.maketrans({"ĳ": "ij"})
_ARABIC_TWINS = _TWINS | str.maketrans("کی", "كي")
_PERSIAN_TWINS = _TWINS | str.maketrans("كيى", "کیی")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
_SPELLED_OUT = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})
_LENGTH_AND_REPEAT_MARKS = "ーｰゝゞヽヾ々ๆໆៗ"

_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]")
_GRAPHEME = regex.compile(r"\X")
_AFTER_VIRAMA = regex.compile(r"(?<=\p{Canonical_Combining_Class=Virama}\u200d?)(?=\p{L})")
# In other scripts a mark is a vowel, a tone or a voicing, and makes another word.
_TAKES_ACCENTS = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}\d]")


def split_cells(text: str) -> tuple[str, ...]:
    """The text as a reader sees it: one string for each letter or mark, accents included."""
    if text.isascii():
        return tuple(text)
    return tuple(_GRAPHEME.findall(unicodedata.normalize("NFC", text)))


def is_letter(cell: str) -> bool:
    # Modifier letters (Lm) are mostly apostrophes, such as the ʻ of Hawaiʻi.
    return unicodedata.category(cell[0]) in {"Ll", "Lu", "Lt", "Lo"}


def has_letter(text: str) -> bool:
    return any(map(is_letter, split_cells(text)))


def plain(text: str) -> str:
    """What a player typed, without control characters or marks that turn the text round."""
    return _CONTROL.sub("", text)


class Spelling(NamedTuple):
    language: str
    exact_accents: bool = False
    rules_version: int = RULES_VERSION

    def cells(self, text: str) -> tuple[str, ...]:
        """The text as a board has it, where each letter that can be guessed has a cell."""
        if text.isascii() or self.rules_version == 1:
            return split_cells(text)
        if len(text) > 1:  # alone, ĳ is a guess, and counts as its first letter
            text = text.replace("ĳ", "ij").replace("Ĳ", "IJ")
        cells = split_cells(as_jamo(unicodedata.normalize("NFC", text)))
        return tuple(cell for each in cells for cell in (_AFTER_VIRAMA.split(each) if each[1:] else each))

    def key_of(self, cell: str) -> str:
        """The key that opens this cell, or "" for a mark that shows from the start."""
        if not self._is_guessed(cell):
            return ""
        folded = self.folded(cell)
        if self.exact_accents and self.rules_version == 1:
            return folded
        # A cluster, as in Devanagari, opens with its first letter; or there would be hundreds of keys.
        return split_cells(folded)[0] if self.exact_accents and _TAKES_ACCENTS.match(cell) else folded[0]

    def solving_form(self, text: str) -> str:
        """What a solve compares: letters and digits only, folded."""
        cells = (cell for cell in self.cells(text) if self._is_guessed(cell) or cell[0].isdigit())
        return "".join(map(self.folded, cells)).translate(_SPELLED_OUT)

    def solves(self, typed: str, answer: str) -> bool:
        """Either may leave the article out, but a wrong article is a wrong answer."""
        if self.solving_form(typed) == self.solving_form(answer):
            return True
        given, noun = split_article(typed, self.language)
        right, answer = split_article(answer, self.language)
        if self.rules_version == 1 or not (given or right) or (given and right and given.isdisjoint(right)):
            return False
        return self.solving_form(noun) == self.solving_form(answer)

    def _is_guessed(self, cell: str) -> bool:
        return is_letter(cell) or (self.rules_version > 1 and cell[0] in _LENGTH_AND_REPEAT_MARKS)

    def folded(self, cell: str) -> str:
        # Only single characters are cached, so that no client can fill the cache with long ones.
        return (_fold if len(cell) == 1 else _fold.__wrapped__)(cell, *self)


@lru_cache(maxsize=4096)
def _fold(cell: str, language: str, exact_accents: bool, rules_version: int) -> str:
    if language == "tr":
        cell = cell.translate(_TURKISH_CAPITALS)
    if rules_version > 1 and "\uff00" <= cell[0] <= "\uff9f":  # a Japanese keyboard's full and half widths
        cell = unicodedata.normalize("NFKC", cell)
    lower = unicodedata.normalize("NFC", cell.replace("İ", "I").lower().translate(_FINAL_FORMS))
    if exact_accents or (rules_version > 1 and not _TAKES_ACCENTS.match(lower)):
        folded = _without(lower, {"Cf", "Zs"})  # Malayalam's ൎ takes a following space into its cell
    elif lower[0] in OWN_LETTERS.get(language, ""):
        folded = lower[0]
    else:
        folded = _without(lower, {"Cf", "Mn"})
    if rules_version == 1:
        return folded
    return folded.translate(_PERSIAN_TWINS if language in ("fa", "ur") else _ARABIC_TWINS)


def _without(text: str, categories: set[str]) -> str:
    parts = unicodedata.normalize("NFD", text)
    return unicodedata.normalize(
        "NFC", "".join(c for c in parts if unicodedata.category(c) not in categories)
    )
