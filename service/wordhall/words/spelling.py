"""Judging a typed word character by character."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from wordhall.words.articles import split_article
from wordhall.words.letters import Spelling, plain
from wordhall_protocol.boards import Near

_Alignment = tuple[int, int, tuple[tuple[int, int], ...]]  # edits, matches counted down, and the pairs
# French keyboards have no key for œ.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("’‘ʼʻ´`′", "'") | dict.fromkeys("“”„", '"') | {"œ": "oe", "Œ": "Oe"}
)
_DASH = regex.compile(r"[\p{Pd}\N{MINUS SIGN}]")
_INVISIBLE = regex.compile(r"[\N{SOFT HYPHEN}\u200b\u2060\ufeff]")
_AT_THE_ENDS = " .!?¿¡。؟"
_NEAREST_FIRST: tuple[Near, ...] = "capital", "punctuation", "accent", "article"
_TO = regex.compile(r"^to ", regex.IGNORECASE)


class Verdict(NamedTuple):
    right: bool
    near: Near | None = None


def letters_of(text: str, language: str) -> dict[int, str]:
    """The letters and digits, by their places among the cells and without their case."""
    spelling = Spelling(language, exact_accents=True)
    cells = enumerate(spelling.cells(text))
    return {place: spelling.folded(cell) for place, cell in cells if spelling.solving_form(cell)}


def tidied(text: str) -> str:
    """Without the differences that keyboards make, and that no teacher would mark."""
    text = unicodedata.normalize("NFKC", plain(" ".join(text.split())).translate(_LOOKALIKES))
    return _DASH.sub("-", _INVISIBLE.sub("", text)).strip(_AT_THE_ENDS)


def judge(typed: str, answers: Sequence[str], language: str, *, capitals: bool = False) -> Verdict:
    """With `capitals`, those that an answer has are needed. More do no harm, since phones add them."""
    faults = [
        _fault(attempt, form, language, capitals)
        for attempt in _with_and_without_to(tidied(typed), language)
        for answer in answers
        for form in _forms(tidied(answer), language)
    ]
    nearest = (near for near in _NEAREST_FIRST if near in faults)
    return Verdict(True) if None in faults else Verdict(False, next(nearest, None))


def _with_and_without_to(text: str, language: str) -> set[str]:
    return {text, _TO.sub("", text)} if language == "en" else {text}


def _forms(answer: str, language: str) -> Iterator[str]:
    yield from _with_and_without_to(answer, language)
    articles, noun = split_article(answer, language)
    if len(articles) > 1:  # el/la estudiante
        yield from (f"{article} {noun}" for article in articles)


def _fault(typed: str, answer: str, language: str, capitals: bool) -> str | None:
    spelling = Spelling(language, exact_accents=True)

    def letters(text: str) -> str:
        return "".join(letters_of(text, language).values())

    def unaccented(text: str) -> str:
        # English folds the most. In Spanish ñ is a letter, for which one that no word has stands in.
        return Spelling("en").solving_form(text.lower().replace("ñ", "ŋ") if language == "es" else text)

    cells, wanted = spelling.cells(typed), spelling.cells(answer)
    if [spelling.folded(cell) for cell in cells] == [spelling.folded(cell) for cell in wanted]:
        lacks_one = any(one.islower() and other.isupper() for one, other in zip(cells, wanted, strict=True))
        return "capital" if capitals and lacks_one else None
    if letters(typed) == letters(answer):
        return "punctuation"
    if unaccented(typed) == unaccented(answer):
        return "accent"
    nouns = (letters(split_article(each, language)[1]) for each in (typed, answer))
    return "article" if len(set(nouns)) == 1 else "letters"


def aligned(typed: dict[int, str], word: dict[int, str]) -> dict[int, int]:
    """For each typed cell that is right and in place, the word's cell.

    In place is by the fewest edits, and among those by the most matches.
    """
    row: list[_Alignment] = [(edits, 0, ()) for edits in range(len(word) + 1)]
    for place, letter in typed.items():
        above, row = row, [(row[0][0] + 1, 0, ())]
        for column, (at, wanted) in enumerate(word.items()):
            edits, matches, pairs = min(above[column], above[column + 1], row[column])
            best = edits + 1, matches, pairs
            if letter == wanted:
                edits, matches, pairs = above[column]
                best = min(best, (edits, matches - 1, (*pairs, (place, at))))
            row.append(best)
    return dict(row[-1][2])
