"""The names that people give their columns."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache

from babel import Locale

LONGEST_NAME = 40
WIDEST = 64  # columns that are looked at


class Role(Enum):
    WORD = auto()
    WORD_AT_A_PINCH = auto()  # an ordinary word too, and no header when it stands alone
    CLUE = auto()
    CLUE_AT_A_PINCH = auto()  # the clue, if no column has a better name
    LANGUAGE = auto()
    OTHER = auto()


LANGUAGES = {code: name for code, name in Locale("en").languages.items() if len(code) == 2}
_NAMED_IN = "en es fr de it nl pt sv da no fi pl cs tr ru uk el he ar"
_NAMES = {
    Role.WORD: """
        word words term terms vocabulary vocab vocabulary_word spelling_word spelling_words keyword key_word
        headword word_list palabra palabras término vocabulario mot mots terme vocabulaire Wort Wörter Begriff
        Vokabel Vokabeln parola parole termine palavra palavras termo woord woorden ord sana słowo słówko
        slovo kelime sözcük слово слова термин термін λέξη מילה كلمة الكلمة
    """,
    Role.WORD_AT_A_PINCH: """
        front answer solution phrase expression entry name respuesta réponse recto Antwort Lösung Vorderseite
    """,
    Role.CLUE: """
        clue clues hint hints definition definitions meaning meanings translation description explanation
        pista pistas definición significado traducción descripción indice sens signification traduction
        Hinweis Tipp Bedeutung Übersetzung Erklärung Beschreibung indizio definizione significato traduzione
        dica definição tradução betekenis vertaling omschrijving ledtråd betydelse forklaring vihje
        podpowiedź definicja znaczenie tłumaczenie nápověda význam překlad ipucu anlam tanım подсказка
        значение перевод определение підказка значення переклад ορισμός σημασία μετάφραση רמז הגדרה تلميح معنى
    """,
    Role.CLUE_AT_A_PINCH: """
        back question prompt example sentence example_sentence synonym pregunta ejemplo verso exemple Frage
        Beispiel Rückseite
    """,
    Role.OTHER: """
        # no nr n° № number id rank note notes remarks comment comments tags category topic level type week
        unit lesson chapter part_of_speech pos gender pronunciation frequency count
    """,
}
# These say what a column is about, but not whether it holds the words or the clues.
_SUBJECTS = """
    country capital capital_city state city continent nationality language currency element symbol animal
    infinitive present past simple_past past_simple past_tense present_tense participle past_participle
    base_form singular plural masculine feminine noun verb adjective adverb comparative superlative opposite
    antonym abbreviation país pays capitale Land Hauptstadt infinitivo infinitif Infinitiv Präteritum Partizip
"""
_SETTING = re.compile(r"(title|language|exact accents): (.*)", re.IGNORECASE)
_ASIDE = re.compile(r'\([^()]*\)|[*:."]')


def _plain(name: str) -> str:
    """Without case, accents, asides and punctuation: `Définition (FR):` is `definition`, and ä is ae."""
    letters = unicodedata.normalize("NFD", _ASIDE.sub("", name).replace("_", " ").casefold())
    return re.sub(
        "(?<=[aou])e", "", " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())
    )


_ROLES = {_plain(name): role for role, names in _NAMES.items() for name in names.split()}
_SUBJECT_NAMES = frozenset(map(_plain, _SUBJECTS.split()))


@cache
def _codes() -> dict[str, str]:
    names = (each for locale in reversed(_NAMED_IN.split()) for each in Locale(locale).languages.items())
    return {_plain(name): code for code, name in names if code in LANGUAGES}


def role_of(cell: str) -> Role | None:
    name = cell.strip()
    if len(name) > LONGEST_NAME:
        return None
    plain = _plain(name.partition("/")[0])
    first, _, rest = plain.partition(" ")
    if plain in _codes() or (
        first in _codes() and _ROLES.get(rest) in (Role.WORD, Role.CLUE)
    ):  # Spanish word
        return Role.LANGUAGE
    return _ROLES.get(plain)


def language_of(cell: str) -> str | None:
    """The language that a column's name gives: `Deutsch`, `Spanish word` or `Term (French)`."""
    words = _plain(cell[:LONGEST_NAME].replace("(", " ")).replace(")", " ").split()
    return next(filter(None, map(_codes().get, words)), None)


def names_subjects(cells: list[str]) -> bool:
    """`Country, Capital`: names for columns, though ordinary words too."""
    return all(len(cell) <= LONGEST_NAME for cell in cells) and all(
        _plain(cell) in _SUBJECT_NAMES or role_of(cell) for cell in cells[:WIDEST]
    )


def is_surely_header(cells: list[str]) -> bool:
    """`Word, Clue` and `Spanish, English` are headers; `palabra, word` and `term, a period` aren't."""
    roles = [role_of(cell) for cell in cells[:WIDEST] if cell.strip()]
    has_word = Role.WORD in roles or Role.WORD_AT_A_PINCH in roles
    has_clue = Role.CLUE in roles or Role.CLUE_AT_A_PINCH in roles
    languages = roles.count(Role.LANGUAGE)
    return has_word + has_clue + languages >= 2 or (Role.WORD in roles and Role.OTHER in roles)


def is_own_header(cells: list[str]) -> bool:
    """The header that Wordhall writes. What stands beneath it is taken literally."""
    names = [cell.strip().lower() for cell in cells if cell.strip() and not _SETTING.match(cell)]
    return names == ["word", "clue"]


def settings_in(cells: list[str]) -> dict[str, str]:
    """A download has them beside its header, as in `Language: es`."""
    return {found[1].lower(): found[2].strip() for cell in cells if (found := _SETTING.match(cell))}
