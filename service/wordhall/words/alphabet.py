"""A list's alphabet. It is kept as the list's keyboard, so every letter of the list has a key."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct, field

from wordhall.words.letters import KATAKANA, RULES_VERSION, Spelling

ROW_LENGTH = 11  # for keys beyond the language's own layout

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SWEDISH = ("qwertyuiopå", "asdfghjklöä", "zxcvbnm")
_NORWEGIAN = ("qwertyuiopå", "asdfghjkløæ", "zxcvbnm")
_KANA = (
    "あかさたなはまやらわ",
    "いきしちにひみりん",
    "うくすつぬふむゆる",
    "えけせてねへめれを",
    "おこそとのほもよろ",
)
LAYOUTS: dict[str, tuple[str, ...]] = {
    "en": _QWERTY,
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnmß"),
    "sv": _SWEDISH,
    "fi": _SWEDISH,
    "da": ("qwertyuiopå", "asdfghjklæø", "zxcvbnm"),
    "no": _NORWEGIAN,
    "nb": _NORWEGIAN,
    "nn": _NORWEGIAN,
    "tr": ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
    "pl": (*_QWERTY, "ąćęłńóśźż"),
    "cs": ("qwertzuiopú", "asdfghjklů", "yxcvbnmďťňó", "ěščřžýáíé"),
    "ru": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    "uk": ("йцукенгшщзхї", "фівапролджє", "ґячсмитьбю"),
    "el": ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "he": ("קראטופ", "שדגכעיחל", "זסבהנמצת"),
    "ar": ("ضصثقفغعهخحج", "شسيبلاتنمكة", "ءظطذدزروى"),
    "fa": ("ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطزرژذدپو"),
    "ko": ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ", "ㅃㅉㄸㄲㅆㅒㅖ"),
    # These two are in the order of the alphabet, since their usual keyboards need a shift key.
    "th": ("กขคฆงจฉชซฌญฎฏ", "ฐฑฒณดตถทธนบปผ", "ฝพฟภมยรฤลวศษส", "หฬอฮะาเแโใไๆ"),
    "hi": ("अआइईउऊऋएऐओऔ", "कखगघचछजझञटठ", "डढणतथदधनपफब", "भमयरलवशषसह"),
}


class Alphabet(Struct, frozen=True, gc=False, omit_defaults=True):
    language: str
    exact_accents: bool
    keyboard: tuple[str, ...]  # rows of keys, parted by spaces
    rules_version: int = field(default=1, name="edition")  # for letters; the first stored none
    clue_language: str = ""  # unless it is not known

    @property
    def keys(self) -> frozenset[str]:
        return _keys_on(self.keyboard)

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.language, self.exact_accents, self.rules_version)

    def key_of(self, cell: str) -> str:
        key = self.spelling.key_of(cell)
        return key if key in self.keys else key.translate(KATAKANA)


def alphabet_for(words: Iterable[str], language: str, exact_accents: bool = False) -> Alphabet:
    """The language's usual keyboard, with extra keys for any other letters that the words hold."""
    spelling = Spelling(language, exact_accents)
    cells: set[str] = set()
    for word in words:
        cells.update(word if word.isascii() else spelling.cells(word))
    needed = set(map(spelling.key_of, cells)) - {""}
    # A key that folds into another, like й in a list that isn't marked as Russian, would be a dead one.
    rows = [[key for key in row if spelling.key_of(key) == key] for row in _layout(needed, language)]
    extra = sorted(needed.difference(*rows))
    if rows and len(rows[-1]) + len(extra) <= len(rows[0]):
        rows[-1] += extra
    else:
        rows += [extra[start : start + ROW_LENGTH] for start in range(0, len(extra), ROW_LENGTH)]
    kana = {} if any(ord(cell[0]) in KATAKANA for cell in cells) else KATAKANA  # unless the list has hiragana
    return Alphabet(
        language, exact_accents, tuple(" ".join(row).translate(kana) for row in rows), RULES_VERSION
    )


def whole_alphabet(language: str) -> Alphabet:
    """The language's own keyboard, for words that are not known yet."""
    return alphabet_for(LAYOUTS.get(language, _QWERTY), language)


def _layout(needed: set[str], language: str) -> tuple[str, ...]:
    """The language's own layout, unless the list is written in another script altogether."""
    for candidate in (language, "en", "ru", "el", "he", "ar", "ko", "th", "hi"):
        layout = LAYOUTS.get(candidate, ())
        if not needed.isdisjoint("".join(layout)):
            return layout
    return _KANA if all("ぁ" <= key <= "ー" for key in needed) else ()  # with kanji there is no room for it


@lru_cache(maxsize=256)
def _keys_on(keyboard: tuple[str, ...]) -> frozenset[str]:
    return frozenset(" ".join(keyboard).split(" "))
