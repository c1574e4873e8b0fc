"""Which legacy code page a file is in.

A word list is too short and too unlike prose for statistical detection alone. So spelling comes first: the
right code page turns the bytes into words of one language. Detection is for files that fit none of them.
"""

import re
from itertools import islice
from typing import NamedTuple

SAMPLE_WORDS = 300


class Spelling(NamedTuple):
    pages: tuple[str, ...]
    letters: str  # beyond ASCII
    commonest: str = ""  # only for other scripts than Latin, whose code pages all use the same bytes


_WESTERN = ("cp1252", "mac_roman", "cp850")
_CENTRAL = ("cp1250", "iso8859_2", "cp852")
_CYRILLIC = ("cp1251", "koi8_u", "cp866", "mac_cyrillic", "iso8859_5")
# Of two languages or code pages that fit equally well, the earlier is the likelier.
_SPELLINGS = {
    "en": Spelling(_WESTERN, "àâãäçéèêëîïñôöûü"),
    "es": Spelling(_WESTERN, "áéíóúüñ"),
    "fr": Spelling(_WESTERN, "àâæçéèêëîïôœùûü"),
    "de": Spelling(_WESTERN, "äöüßé"),
    "pt": Spelling(_WESTERN, "áàâãçéêíóôõú"),
    "it": Spelling(_WESTERN, "àèéìòù"),
    "sv": Spelling(_WESTERN, "åäöé"),
    "da": Spelling(_WESTERN, "æøåé"),
    "pl": Spelling(_CENTRAL, "ąćęłńóśźż"),
    "cs": Spelling(_CENTRAL, "áčďéěíňóřšťúůýž"),
    "sk": Spelling(_CENTRAL, "áäčďéíĺľňóôŕšťúýž"),
    "hu": Spelling(_CENTRAL, "áéíóöőúüű"),
    "hr": Spelling(_CENTRAL, "čćđšž"),
    "sl": Spelling(_CENTRAL, "čšž"),
    "ro": Spelling(_CENTRAL, "ăâîşţ"),
    "tr": Spelling(("cp1254", "cp857"), "çğıİöşüâîû"),
    "is": Spelling(_WESTERN, "áðéíóúýþæö"),
    "lt": Spelling(("cp1257",), "ąčęėįšųūž"),
    "lv": Spelling(("cp1257",), "āčēģīķļņšūž"),
    "ru": Spelling(_CYRILLIC, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "оаеинтрслк"),
    "uk": Spelling(_CYRILLIC, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "оаниівтрке"),
    "el": Spelling(("cp1253", "iso8859_7"), "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ", "αοιετσνηρς"),
    "he": Spelling(("cp1255",), "אבגדהוזחטיכךלמםנןסעפףצץקרשת", "יוהלרמתבש"),
    "ar": Spelling(("cp1256",), "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي", "اليمونرتبة"),
}
_WITHOUT_SPELLING = {"ja": "cp932", "zh": "gb18030", "ko": "cp949", "th": "cp874"}

_RUN = re.compile(rb"[A-Za-z\x80-\xff]{1,64}")
_PUNCTUATION = re.compile(r"[\xa0’–—…]|(?<!\w)[‘“„«•¡¿€£µ½¼¾×÷]|[“”»€°²](?!\w)")


def likeliest_code_page(data: bytes, language: str | None) -> str:
    if language in _WITHOUT_SPELLING:
        return _WITHOUT_SPELLING[language]
    runs = (found[0] for found in _RUN.finditer(data))
    words = list(islice((run for run in runs if not run.isascii()), SAMPLE_WORDS))
    choices = []
    for code, spelling in _SPELLINGS.items():
        for page in spelling.pages:
            texts = [word.decode(page, "replace") for word in words]
            fit = sum(_is_spelled(text, spelling) for text in texts) / len(texts)
            # The clues may be in another language, so the stated one counts for much but not for all.
            weight = 2 if code == language else 1
            choices.append((fit * weight, _naturalness("".join(texts), spelling), page))
    fit, _, page = max(choices, key=lambda choice: choice[:2])
    return page if fit > 0.7 else _detected(words) or page


def _is_spelled(text: str, spelling: Spelling) -> bool:
    words = _PUNCTUATION.sub(" ", text).split()
    allowed = spelling.letters + spelling.letters.upper()
    for word in words:
        foreign = [letter for letter in word if not letter.isascii()]
        # Accents are the exception in a Latin word, and ASCII letters have no place in other scripts.
        all_foreign = len(foreign) == len(word)
        in_script = all_foreign if spelling.commonest else not all_foreign or len(word) < 3
        in_case = word[1:] == word[1:].lower() or word == word.upper()
        if foreign and not (in_script and in_case and all(letter in allowed for letter in foreign)):
            return False
    return bool(words) or len(text) == 1


def _naturalness(text: str, spelling: Spelling) -> float:
    """The share of the language's commonest letters. KOI8 read as cp1251 is in capitals, which count less."""
    if not spelling.commonest:
        return 1
    lower, upper = (sum(map(text.count, each)) for each in (spelling.commonest, spelling.commonest.upper()))
    return (lower + (0.7 * upper if spelling.commonest.islower() else 0)) / len(text)


def _detected(words: list[bytes]) -> str | None:
    from charset_normalizer import from_bytes

    sample = b" ".join(words)
    if sum(byte > 127 for byte in sample) < len(sample) / 2:
        return None  # Latin, which is better misread by a letter than as Chinese
    match = from_bytes(sample, cp_isolation=["cp932", "gb18030", "cp949", "cp950"]).best()
    return match.encoding if match else None
