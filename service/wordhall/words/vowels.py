"""Which keys are vowels. A script that has none listed here has no vowels to buy."""

import unicodedata

_VOWELS = frozenset("aeiouæøœıαεηιουωаеиоуыэюяіє")


def is_vowel(key: str) -> bool:
    return key != "й" and unicodedata.normalize("NFD", key)[:1] in _VOWELS
