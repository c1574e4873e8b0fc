"""Text that names a list or a part of it."""

import re
from collections import Counter

PARTS = """week wk unit lesson chapter list module part section session set group day stage level topic
    semana unidad lección tema lista sesión capítulo semaine unité leçon chapitre liste dictée séance séquence
    woche lektion kapitel einheit sitzung settimana lezione unità unidade lição урок неделя"""
_PART = "|".join(PARTS.split())
_COUNTS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|uno|dos|tres|eins|zwei|drei"
_NUMBERED = re.compile(
    rf"""
      (?:{_PART}) \s? (?: \# | n[°ºo]\s? )? \d[\d.]{{0,4}}[a-z]? (?: [\s:(–—-] .{{0,80}} )?
    | (?: (?-i:(?=[A-Z])) (?:\w+\s)? (?:{_PART}) \s (?: {_COUNTS} | (?-i:[A-Z]|[IVX]+) )
        | \d+ (?: [ªº] | st | nd | rd | th | è?re | è?me | e ) \s (?:{_PART})
        | \d+ \.? \s (?: (?-i:Woche|Lektion|Kapitel) | урок | неделя )
      ) (?: \s? [:(–—-] .{{0,80}} )?
    | 第 .{{1,3}} [課课週周单單] .{{0,40}}
    """,
    re.IGNORECASE | re.VERBOSE,
)
_STEM = re.compile(r"[^\s\d]{2,20}(?: [^\W\d]{2,10})? \d{1,3}(?!\d)|\d{1,3}(?:\. )?[^\W\d]{1,20}$")
_MARKED = re.compile(r"#+\s.*|(?!\d+[.)]).{1,100}[:：]|\*\*[^*]+\*\*|\[[^\]]+\]|[=-]{2,}[^=-]+[=-]{2,}")
_TITLE = re.compile(
    rf"(?i)\b(?:{_PART}|grade|year|class|klasse) #?\d|\w (?:vocabulary|spellings|words)$"
    r"|\b(?:spelling|vocabulary|vocab|word|sight) (?:list|words|test)\b"
)


def name_in(text: str) -> str:
    return text.strip(" \t#*=[]:：-")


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


def is_marked(text: str) -> bool:
    """Such as `## Fruit`, `**Fruit**` or `Fruit:`."""
    return bool(_MARKED.fullmatch(text))


def reads_like_title(text: str) -> bool:
    return len(text) <= 100 and bool(_TITLE.search(text))


def _stem_of(text: str) -> str:
    found = _STEM.match(name_in(text))
    return re.sub(r"\d+", "#", found[0].lower()) if found else ""
