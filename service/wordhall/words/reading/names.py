"""The names that people give their lists, units and columns."""

import re
import unicodedata
from collections import Counter
from functools import cache

from babel import Locale

from wordhall.words.languages import LANGUAGES, looks_english
from wordhall.words.reading.shapes import WIDEST, Row, share

_PARTS = """week wk unit lesson chapter list module part section session set group day stage level topic
    semana unidad lección tema lista sesión capítulo semaine unité leçon chapitre liste dictée séance séquence
    woche lektion kapitel einheit sitzung settimana lezione unità unidade lição урок неделя
    الأسبوع الدرس שבוע"""
_PART = "|".join(_PARTS.split())
_COUNTS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|uno|dos|tres|eins|zwei|drei"
_NUMBERED = re.compile(
    rf"""
      (?:{_PART}|term|autumn|spring|summer) \s? (?: \# | n[°ºo]\s? )? \d[\d.]{{0,4}}[a-z]?
      (?: [\s:(–—-] .{{0,80}} )?
    | (?: (?-i:(?=[A-Z])) (?:\w+\s)? (?:{_PART}) \s (?: {_COUNTS} | (?-i:[A-Z]|[IVX]+) )
        | \d+ (?: \.?[ªº] | st | nd | rd | th | è?re | è?me | e ) \s (?:{_PART})
        | \d+ \.? \s (?: (?-i:Woche|Lektion|Kapitel) | урок | неделя )
      ) (?: \s? [:(–—-] .{{0,80}} )?
    | 第 .{{1,3}} [課课週周单單] .{{0,40}}
    """,
    re.IGNORECASE | re.VERBOSE,
)
_STEM = re.compile(r"[^\s\d]{2,20}(?: [^\W\d]{2,10})? \d{1,3}(?!\d)|\d{1,3}(?:\. )?[^\W\d]{1,20}(?= ?:|$)")
_CLASS = r"(?:grade|year|class|klasse) #?\d|\d\.?[º°] "
_TITLE = re.compile(rf"(?i)\b(?:(?:{_PART}) #?\d|{_CLASS}|spelling|glossar|quiz)")

_NAMED_IN = str.split("en es fr de it nl pt sv da fi pl cs tr ru uk el he ar")
_NAMES = {
    "word": """word words term terms vocabulary vocab vocabulary_word spelling_word spelling_words keyword
        spelling spellings key_word headword word_list palabra palabras término vocabulario
        mot mots terme vocabulaire Wort Wörter Lernwörter Begriff Vokabel Vokabeln parola parole termine
        palavra palavras termo woord woorden ord sana słowo słówko slovo kelime sözcük слово слова термин
        термін λέξη מילה كلمة الكلمة lexique Wortschatz Grundwortschatz Merkwörter lessico vocaboli
        vocabolario vocabulário woordenschat woordenlijst glosor gloser sanat sanasto słowa słówka słownictwo
        slovíčka kelimeler szó szavak cuvânt cuvinte лексика λέξεις 単語 单词 단어""",
    "clue": """clue clues hint hints definition definitions meaning meanings translation description
        explanation pista pistas definición significado traducción descripción indice sens signification
        traduction Hinweis Tipp Bedeutung Übersetzung Erklärung Beschreibung indizio definizione significato
        traduzione dica definição tradução betekenis vertaling omschrijving ledtråd betydelse forklaring vihje
        podpowiedź definicja znaczenie tłumaczenie nápověda význam překlad ipucu anlam tanım подсказка
        значение перевод определение підказка значення переклад ορισμός σημασία μετάφραση רמז הגדרה تلميح
        معنى المعنى 意味 意思 뜻""",
    # These two are ordinary words as well, and count where no column has a better name.
    "front": """front answer correct_answer solution phrase expression entry name respuesta réponse recto
        Antwort Lösung Vorderseite""",
    "back": """back question question_text prompt example sentence example_sentence synonym pregunta ejemplo
        frase verso exemple Frage Beispiel Satz Rückseite""",
    "unit": f"{_PARTS} category theme categoría catégorie thème Kategorie Thema тема",
    "other": """# no nr n° № number id rank note notes remarks comment comments tags type part_of_speech pos
        gender article Artikel artículo pronunciation frequency count""",
    # These say what a column is about, but not whether it holds the words or the clues.
    "subject": """country capital capital_city state city continent nationality language currency element
        symbol animal infinitive present past simple_past past_simple past_tense present_tense participle
        base_form past_participle singular plural masculine feminine noun verb adjective adverb comparative
        superlative opposite antonym abbreviation país pays capitale Land Hauptstadt infinitivo infinitif
        Infinitiv Präteritum Partizip Nomen Substantiv Einzahl Mehrzahl sustantivo pluriel singulier""",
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


def name_in(text: str) -> str:
    name = text.replace("\t", " ").strip(' \t#*=:：,;|"-')
    return name.strip("[]: ") if name[:1] == "[" else name


def series_in(texts: list[str]) -> frozenset[str]:
    """Stems near the top that recur with other numbers: `Tydzień 1` and `Tydzień 2`, in any language."""
    counts = Counter(map(_stem_of, set(texts)))
    least = max(1, sum(text[:1].isdigit() for text in texts) / 2)  # a numbered list may repeat a word
    stems = filter(None, map(_stem_of, texts[:6]))
    return frozenset(each for each in stems if counts[each] > (least if each[0] == "#" else 1))


def is_numbered(text: str, series: frozenset[str] = frozenset()) -> bool:
    """Such as `Week 3` or `2. Woche`, perhaps with its subject after it."""
    return bool(_NUMBERED.fullmatch(name_in(text)) or (series and _stem_of(text) in series))


def is_series(cells: list[str]) -> bool:
    """Such as `Week 1, Week 2, Week 3`, which a corner cell may precede."""
    series = series_in(cells)
    return sum(is_numbered(cell, series) for cell in cells) >= max(2, len(cells) - 1)


def reads_like_title(text: str) -> bool:
    """Such as `Year 4 spellings` or `Palabras con B`."""
    return " " in text and bool(_TITLE.search(text) or "word" in map(role_of, text.split()[:8]))


def _stem_of(text: str) -> str:
    found = _STEM.match(name_in(text))
    return re.sub(r"\d+", "#", found[0].lower()) if found else ""


def names_columns(names: list[str]) -> bool:
    """`Word, Clue` does. `palabra, word` doesn't, and `inglés - English` is a word and its meaning."""
    roles = [*map(role_of, names[:WIDEST])]
    if roles == ["language"] * 2 and len({*map(language_of, names)}) == 1 and " " not in "".join(names):
        return False
    jobs = bool({"word", "front"} & {*roles}) + bool({"clue", "back"} & {*roles}) + roles.count("language")
    is_form = roles[:1] == ["word"] and names[2:] and all(name.istitle() for name in names)
    return bool(jobs > 1 or is_series(names) or is_form or ("word" in roles and {"other", "unit"} & {*roles}))


def is_header(row: Row, below: list[Row]) -> bool | None:
    """None if it may as well be the first word."""
    names, roles = row.filled, [*map(role_of, row.filled[:WIDEST])]
    if roles == ["word"] or names_columns(names):
        return bool(names[1:]) or not names[0].islower() or None
    if not below or any(len(name.split()) > 4 for name in names[:2]):
        return False
    stand_out = []  # by a capital above lower case
    for at, name in enumerate(map(str.strip, row.cells[:WIDEST])):
        cells = [cell for each in below if (cell := each.at(at))]
        if re.fullmatch(r"\D+", name) and cells[2:] and "".join(cells).replace(".", "").isdecimal():
            return True
        stand_out += (
            [name[0].isupper() and share(lambda cell: cell[0].islower(), cells) > 0.8] if name else []
        )
    has_capitals = bool(names[1:]) and not any(name[0].islower() for name in names)
    if names[1:] and all(roles) and roles != ["language"] * 2 and not all(map(role_of, below[0].filled)):
        return has_capitals or None
    is_form = len(names) > 1 + max(len(each.filled) for each in below)  # with columns to fill in
    if has_capitals and any(stand_out) and (all(stand_out) or is_form or {"word", "clue", "unit"} & {*roles}):
        return True
    is_foreign = share(looks_english, [cell for each in below for cell in each.filled]) <= 0.25
    is_common, is_apart = all(map(looks_english, names)), below[0].line > row.line + 1
    is_title = not (names[1:] or row.unit) and below[2:] and (is_common or is_foreign)
    is_odd = any(stand_out) and (is_apart or is_title or (has_capitals and below[1:]))
    return None if is_odd or (names[1:] and below[1:] and is_common and is_foreign) else False
