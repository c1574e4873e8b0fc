"""The names that people give their columns, and whether a row is made of them."""

import re
import unicodedata
from functools import cache

from babel import Locale

from wordhall.words.languages import LANGUAGES, looks_english
from wordhall.words.reading.cleaning import MARKER
from wordhall.words.reading.headings import PARTS, is_series, series_in
from wordhall.words.reading.shapes import WIDEST, Row

_NAMED_IN = str.split("en es fr de it nl pt sv da fi pl cs tr ru uk el he ar")
_NAMES = {
    "word": """word words term terms vocabulary vocab vocabulary_word spelling_word spelling_words keyword
        key_word headword word_list palabra palabras término vocabulario mot mots terme vocabulaire Wort
        Wörter Lernwörter Begriff Vokabel Vokabeln parola parole termine palavra palavras termo woord woorden
        ord sana słowo słówko slovo kelime sözcük слово слова термин термін λέξη מילה كلمة الكلمة""",
    "clue": """clue clues hint hints definition definitions meaning meanings translation description
        explanation pista pistas definición significado traducción descripción indice sens signification
        traduction Hinweis Tipp Bedeutung Übersetzung Erklärung Beschreibung indizio definizione significato
        traduzione dica definição tradução betekenis vertaling omschrijving ledtråd betydelse forklaring vihje
        podpowiedź definicja znaczenie tłumaczenie nápověda význam překlad ipucu anlam tanım подсказка
        значение перевод определение підказка значення переклад ορισμός σημασία μετάφραση רמז הגדרה تلميح
        معنى""",
    # These two are ordinary words as well, and count where no column has a better name.
    "front": """front answer correct_answer solution phrase expression entry name respuesta réponse recto
        Antwort Lösung Vorderseite""",
    "back": """back question question_text prompt example sentence example_sentence synonym pregunta ejemplo
        frase verso exemple Frage Beispiel Satz Rückseite""",
    "unit": f"{PARTS} category theme categoría catégorie thème Kategorie Thema",
    "other": """# no nr n° № number id rank note notes remarks comment comments tags type part_of_speech pos
        gender pronunciation frequency count""",
    # These say what a column is about, but not whether it holds the words or the clues.
    "subject": """country capital capital_city state city continent nationality language currency element
        symbol animal infinitive present past simple_past past_simple past_tense present_tense participle
        base_form past_participle singular plural masculine feminine noun verb adjective adverb comparative
        superlative opposite antonym abbreviation país pays capitale Land Hauptstadt infinitivo infinitif
        Infinitiv Präteritum Partizip""",
}


def _plain(name: str) -> str:
    """Without case, accents, asides and punctuation: `Définition (FR):` is `definition`, and ä is ae."""
    letters = unicodedata.normalize("NFD", re.sub(r'\([^()]*\)|[*:."]', "", name[:40]).casefold())
    return " ".join(re.sub("[\u0300-\u036f]|(?<=[aou])\u0308?e", "", letters).replace("_", " ").split())


_ROLES = {_plain(name): role for role, names in _NAMES.items() for name in names.split()}


@cache
def _codes() -> dict[str, str]:
    names = (each for locale in reversed(_NAMED_IN) for each in Locale(locale).languages.items())
    return {_plain(name): code for code, name in names if code in LANGUAGES}


def role_of(name: str) -> str | None:
    """A key of `_NAMES`, or "language" for `Spanish`, `ES` and `Spanish word`."""
    first, _, rest = (plain := _plain(name.partition("/")[0])).partition(" ")
    is_language = first in _codes() and _ROLES.get(rest) in ("word", "clue")
    return "language" if is_language or plain in _NAMED_IN or plain in _codes() else _ROLES.get(plain)


def language_of(name: str) -> str | None:
    """The language that a column's name gives: `Deutsch`, `Spanish word` or `Term (French)`."""
    words = _plain(re.sub("[()]", " ", name)).split()
    return name.lower() if name.lower() in _NAMED_IN else next(filter(None, map(_codes().get, words)), None)


def is_header(row: Row, below: list[Row]) -> bool | None:
    """None if it may as well be the first word. `Word, Clue` is one; `palabra, word` is not."""
    names, roles = row.filled, [*map(role_of, row.filled[:WIDEST])]
    if len(names) == 1 and roles == ["word"]:
        return not names[0].islower() or None
    if len({*map(language_of, names)}) == 1 and roles == ["language"] * 2 and " " not in "".join(names):
        return False  # `inglés - English` is a word and its meaning
    jobs = bool({"word", "front"} & {*roles}) + bool({"clue", "back"} & {*roles}) + roles.count("language")
    if jobs > 1 or is_series(names) or series_in(names) or ("word" in roles and {"other", "unit"} & {*roles}):
        return True
    if not below or MARKER.match(names[0]) or any(len(name.split()) > 3 for name in names[:2]):
        return False
    columns = {
        name: [each.at(at) for each in below if each.at(at)] for at, name in enumerate(row.cells[:WIDEST])
    }
    cells = [cell for each in below for cell in each.filled]
    stand_out = sum(_stands_out(name.strip(), column) for name, column in columns.items())
    if len(names) == 1:
        is_common = looks_english(names[0]) or not any(map(looks_english, cells))
        lacks_clue = names[0][0].isupper() and all(each.filled[1:] for each in below)
        is_apart = len(below) > 2 or below[0].line > row.line + 1
        return None if lacks_clue or (stand_out and is_common and is_apart) else False
    has_capitals = not any(name[0].islower() for name in names)
    if all(roles) and not all(map(role_of, below[0].filled)):
        return has_capitals or None
    if has_capitals and (stand_out == len(names) or (stand_out and {"word", "clue", "unit"} & {*roles})):
        return True
    are_common = all(map(looks_english, names)) and sum(map(looks_english, cells)) <= len(cells) / 4
    return None if below[1:] and ((stand_out and has_capitals) or are_common) else False


def _stands_out(name: str, column: list[str]) -> bool:
    """By a capital above lower case, or by letters above numbers."""
    unlike = sum(cell[0].islower() or cell.isdecimal() for cell in column)
    return name[:1].isupper() and unlike > 0.8 * len(column)
