"""Which legacy code page a file is in.

A word list is too short and too unlike prose for detection alone, which reads Käse as Hebrew. So spelling
comes first: the right code page turns the bytes into words of one language. Detection settles the ties.
"""

import re
from itertools import islice

from wordhall.words.alphabet import LAYOUTS

SAMPLE_WORDS = 500

_WESTERN = ("cp1252", "mac_roman", "cp850")
_CENTRAL = ("cp1250", "iso8859_2", "cp852")
_CYRILLIC = ("cp1251", "koi8_u", "cp866", "mac_cyrillic", "iso8859_5")
# Each language's code pages and its letters beyond ASCII. Of two that fit equally, the earlier is likelier.
_LATIN = {
    "es": (_WESTERN, "áéíóúüñ"),
    "fr": (_WESTERN, "àâæçéèêëîïôœùûü"),
    "de": (_WESTERN, "äöüßé"),
    "pt": (_WESTERN, "áàâãçéêíóôõú"),
    "it": (_WESTERN, "àèéìòù"),
    "sv": (_WESTERN, "åäöé"),
    "da": (_WESTERN, "æøåé"),
    "is": (_WESTERN, "áðéíóúýþæö"),
    "pl": (_CENTRAL, "ąćęłńóśźż"),
    "cs": (_CENTRAL, "áčďéěíňóřšťúůýž"),
    "sk": (_CENTRAL, "áäčďéíĺľňóôŕšťúýž"),
    "hu": (_CENTRAL, "áéíóöőúüű"),
    "hr": (_CENTRAL, "čćđšž"),
    "sl": (_CENTRAL, "čšž"),
    "ro": (_CENTRAL, "ăâîşţ"),
    "tr": (("cp1254", "cp857"), "çğıİöşüâîû"),
    "lt": (("cp1257",), "ąčęėįšųūž"),
    "lv": (("cp1257",), "āčēģīķļņšūž"),
}
_OTHER_SCRIPTS = {
    "ru": (_CYRILLIC, "".join(LAYOUTS["ru"]) + "ё"),
    "uk": (_CYRILLIC, "".join(LAYOUTS["uk"])),
    "bg": (_CYRILLIC, "".join(LAYOUTS["ru"])),
    "el": (("cp1253", "iso8859_7"), "".join(LAYOUTS["el"]) + "ςάέήίόύώϊϋΐΰ"),
    "he": (("cp1255",), "".join(LAYOUTS["he"]) + "ךםןףץ"),
    "ar": (("cp1256",), "".join(LAYOUTS["ar"]) + "أإآؤئ"),
}
_SPELLINGS = _LATIN | _OTHER_SCRIPTS
_EAST_ASIAN = {"ja": "cp932", "zh": "gb18030", "ko": "cp949"}

_RUN = re.compile(rb"[A-Za-z\x80-\xff]{1,64}")
_PUNCTUATION = re.compile("[\xa0‘’“”„«»–—…•¡¿€£°]")


def likeliest_code_page(data: bytes, language: str | None) -> str:
    if language in _EAST_ASIAN:
        return _EAST_ASIAN[language]
    runs = (found[0] for found in _RUN.finditer(data))
    words = list(islice((run for run in runs if not run.isascii()), SAMPLE_WORDS))
    fits = {
        (code, page): sum(_is_spelled_with(letters, word.decode(page, "replace"), code) for word in words)
        for code, (pages, letters) in _SPELLINGS.items()
        for page in pages
    }
    # The clues may be in another language than the words, so the stated one counts for much but not for all.
    scores = {(code, page): fit * (2 if code == language else 1) for (code, page), fit in fits.items()}
    top = max(scores.values())
    best = [choice for choice, score in scores.items() if score == top]
    code, page = best[0]
    if code in _LATIN:
        return page
    return _detected(b" ".join(words), [page for _, page in best]) or page


def _is_spelled_with(letters: str, text: str, language: str) -> bool:
    words = _PUNCTUATION.sub(" ", text).split()
    if not words:
        return len(text) == 1
    allowed = set(letters + letters.upper())
    for word in words:
        foreign = {letter for letter in word if not letter.isascii()}
        # Accents are the exception in a Latin word, and ASCII letters have no place in other scripts.
        plain = sum(map(str.isascii, word))
        in_script = plain > 0 or len(word) < 3 if language in _LATIN else plain == 0 and len(word) > 1
        in_case = word[1:] == word[1:].lower() or word == word.upper()
        if foreign and not (foreign <= allowed and in_script and in_case):
            return False
    return True


def _detected(sample: bytes, pages: list[str]) -> str | None:
    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=pages).best()
    return match.encoding if match else None
