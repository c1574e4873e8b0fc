"""Titles, headings and remarks are told from words by looking unlike the rest of their list."""

import re
from collections import Counter
from collections.abc import Iterator

from wordhall.words.letters import has_letter
from wordhall.words.reading.cleaning import MARKER
from wordhall.words.reading.measure import is_phrase
from wordhall.words.reading.names import is_numbered, is_series, names_columns, reads_like_title, series_in
from wordhall.words.reading.separators import ANY_SIGN, SURE_SIGNS
from wordhall.words.reading.shapes import COMMAS, SAMPLE, Lines, share

# A line gets points for each look that is rare in its list, and for where it stands.
UNLIKE = 10
_FORM = {"no marker": 7, "no sign": 7, "no indent": 3, "capital": 2, "capitals": 2, "digit": 3, "stop": 3}
_LOOKS = _FORM | {"title": 7, "sentence": 3, "label": 3, "gap above": 2, "phrase": 1}
FIRST, APART, RECURS, AMONG_UNITS, UNDER_HEADING, LIKE_NEIGHBOUR = 3, 4, 8, 4, 3, -6

_CELL_END = re.compile(r'["\s]*(?:\t|\||[,;](?!\s))[,;|"\s]*')
_MARKED = re.compile(r"(?!\d+[.)]).{1,100}[:：]|\*\*[^*]+\*\*|\[[^\]]+\]|[=-]{2,}[^=-]+[=-]{2,}")
_COMMENT = re.compile(r"#\s[^:\d]{1,30}: .*|> .*|\[.*\]\(#.*\)|[-=*_|: ]{3,}|//.*|```\w*|(Unnamed: \d+\W?)+")
_GAP = r" ?:?\s{0,9}(?:___|\.{4}|……)"
_FIELD = "(?i:name|date|class|nombre|fecha|nom|datum)"
_BLANKS = re.compile(rf"{_FIELD}(?:{_GAP}|:[\s,;]+{_FIELD}:)|\w+:{_GAP}[_.…\s]*\w+:{_GAP}")
_GREETING = re.compile(r"[A-ZÀ-ÝА-Я][^\W\d]{1,20}(?: [^\W\d]{1,20}){0,3}, ?")
_STOP = re.compile(r"[.!。][\W_]{0,3}$")


class Looks:
    """The lines of the commonest form span the list's core, which says what is usual."""

    def __init__(self, lines: Lines) -> None:
        self._lines, sample = lines, range(min(SAMPLE, len(lines)))
        texts = [*map(self._text, sample)]
        cells = [*map(_CELL_END.split, texts)]
        self.series, self._is_typed = series_in([each[0] for each in cells]), all(len(it) < 2 for it in cells)
        self._header = next((at for at in sample[:12] if names_columns(cells[at])), 0)
        numbered = {at: is_numbered(cells[at][0], self.series) for at in sample[self._header + 1 :]}
        firsts = [at for at in numbered if lines[at][1][0] not in ",;\t"]
        self._has_unit_column = share(numbered.get, firsts) > 0.8
        self._has_prefixes = share(numbered.get, [*numbered]) > 0.8  # so many can't be headings
        self._marks_words = share(_MARKED.match, texts) > (0.3 if share(_STOP.search, texts) > 0.3 else 0.6)
        self._letter = {*self._greetings()}
        stated = [*map(self._stated, sample)]
        self._has_units = stated.count("heading") > 1
        weighted = [at for at in sample if stated[at] in (None, "words") for _ in range(_size(texts[at]))]
        self._sign = max(SURE_SIGNS, key=lambda sign: share(sign.search, [texts[at] for at in weighted]))
        looks = {at: self._looks(at) for at in dict.fromkeys(weighted)}
        forms = Counter(_form(looks[at]) for at in weighted)
        core = [at for at in looks if forms[_form(looks[at])] >= 0.7 * max(forms.values())] or [0]
        self._core = range(core[0], core[-1] + 1 if len(lines) <= SAMPLE else len(lines))
        inner = [looks[at] for at in weighted if at in self._core]
        self._usual = {look for look in _LOOKS if sum(look in each for each in inner) > len(inner) / 3}
        self._starts = Counter(_form(looks[at] - self._usual) for at in looks if self._gap(at) or not at)

    def kinds(self) -> Iterator[tuple[int, str, str]]:
        """Each line with its kind: "words", "heading", or another reason to skip it."""
        kind = "words"
        for at, (line, text) in enumerate(self._lines):
            is_plain = text.isalpha() and text.islower()
            kind = "words" if is_plain else self._stated(at) or self._by_points(at, kind)
            yield line, text, kind

    def _text(self, at: int) -> str:
        return self._lines[at][1][:400].strip(',;|" \t\xa0') if 0 <= at < len(self._lines) else ""

    def _gap(self, at: int) -> bool:
        return 0 < at < len(self._lines) and self._lines[at][0] > self._lines[at - 1][0] + 1

    def _greetings(self) -> Iterator[int]:
        """`Hi Sam,` above a letter, and `Thanks,` or `Best wishes` with a name beneath it."""
        if sum(bool(_GREETING.fullmatch(text)) for _, text in self._lines[:SAMPLE]) > 2:
            return  # words with a comma after each
        end, greets = len(self._lines), self._gap(1) and _GREETING.fullmatch(self._lines[0][1])
        yield from [0] if greets else []
        for at in filter(self._gap, range(end - 3, end)):
            closes = greets and at == end - 2 and " " in self._text(at) and not is_numbered(self._text(at))
            yield from range(at, end) if _GREETING.fullmatch(self._lines[at][1] + "," * bool(closes)) else ()

    def _stated(self, at: int) -> str | None:
        """The kind of a line that leaves no doubt."""
        first, *others = cells = _CELL_END.split(text := self._text(at))
        place = text.partition(". ")[0][:4]  # `3. Woche - week` may be the third word
        counts_on = place.isdecimal() and self._text(at - 1).startswith(f"{int(place) - 1}. ")
        is_row = (self._has_prefixes or counts_on) and ANY_SIGN.search(text)
        if is_numbered(first, self.series) and not is_series(cells):
            return "words" if is_row or len(others) > 1 - self._has_unit_column else "heading"
        if at in self._letter:
            return "prose"
        if _COMMENT.fullmatch(text) or _BLANKS.match(text):
            return "form" if _BLANKS.match(text) else "comment"
        is_marked = re.match("#+ [^-]", text) or (
            _MARKED.fullmatch(text) and not (others or self._marks_words)
        )
        is_underlined = self._text(at + 1)[:3] in ("---", "===") and (self._gap(at) or not at) > self._gap(
            at + 1
        )
        if is_marked or is_underlined:
            return "heading" if text.count(" ") < 7 else "prose"
        if at < self._header and not text.islower() and (first.endswith(":") or not others):
            return "aboveHeader" if at or others else "heading"
        return "words" if others or (at < 12 and names_columns(ANY_SIGN.split(text))) else None

    def _looks(self, at: int) -> set[str]:
        text, line = self._text(at), self._lines[at][1]
        head = ANY_SIGN.split(rest := MARKER.sub("", text).lstrip("*_¡¿("), 1)[0]
        looks = {
            "no marker": not MARKER.match(text),
            "no sign": not (self._sign.search(rest) or self._sign.match(line)),
            "no indent": not line[0].isspace(),
            "capital": head[:1].isupper() or (" " in head and head.lower() == head.upper()),
            "capitals": head.isupper(),
            "digit": re.search(r"\d", head),
            "stop": _STOP.search(rest),
            "title": reads_like_title(head if at or reads_like_title(self._lines[-1][1][:400]) else rest),
            "sentence": rest.count(" ") > 5,
            "label": ": " in rest and rest[0].isupper(),
            "gap above": self._gap(at),
            "phrase": head.count(" ") > 1,
        }
        return {look for look in looks if looks[look]}

    def _by_points(self, at: int, above: str) -> str:
        text, core, has = self._text(at), self._core, self._looks(at)
        rare = has - (self._usual & self._looks(core.start) if at < core.start else self._usual)
        is_parted = "no sign" not in has | self._usual and self._sign.pattern not in COMMAS
        rare -= {"label"} if is_parted else set()
        is_short = text.islower() and text.count(" ") < 3 and (at in core or ":" not in text)
        is_stray = not (has_letter(text) or self._gap(at)) and has_letter(self._text(0))  # dates head units
        is_word = is_stray or (is_short and "title" not in has)
        if is_word or (at in core and (not rare or is_parted or "no marker" not in has | self._usual)):
            return "words"
        form, is_start = _form(rare), (self._gap(at) or not at) and not ANY_SIGN.search(text)
        between = range(min(at + 1, core.stop), max(at, core.start) + 1) if at not in core else ()
        beside = (it for it in (at - 1, at + 1) if (text + self._text(it)).isalpha() and self._text(it))
        describes = above != "words" and text[0].isupper() and text.count(" ") > 1
        points = sum(_LOOKS[look] for look in rare) + FIRST * (not at) + UNDER_HEADING * describes
        points += APART * (any(map(self._gap, between)) and "gap above" not in self._usual)
        points += (
            AMONG_UNITS if self._has_units else RECURS * bool(is_start and form and self._starts[form] > 1)
        )
        points += LIKE_NEIGHBOUR * any(_form(self._looks(it) - self._usual) == form for it in beside)
        if points < UNLIKE:
            return "words"
        is_prose = has & {"stop", "sentence"} or text[-1] == "?" or at >= core.stop
        is_prose = is_prose or (describes and above == "heading" and (at > 1 or not self._gap(at)))
        return "prose" if is_prose or (self._is_typed and self._lines[at][1][-1] == ",") else "heading"


def _form(looks: set[str]) -> frozenset[str]:
    return frozenset(looks).intersection(_FORM)


def _size(text: str) -> int:
    """About how many entries a line holds."""
    is_row = text.count(" ") > 3 and text in (text.lower(), text.upper()) and not is_phrase(text)
    pieces = text.split() if is_row and not ANY_SIGN.search(text) else ANY_SIGN.split(text)
    return max(1, sum(0 < len(each.split()) < 4 for each in pieces) - 1)
