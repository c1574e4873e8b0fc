"""What a teacher writes around a word, which nobody should have to guess."""

import re

from wordhall.words.articles import ARTICLES
from wordhall.words.wordlist import OR

_PARTS = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|interj|pl|m|f|nm|nf|noun|verb|adjective|adverb|phrasal verb"
_PART_OF_SPEECH = rf"(?:{_PARTS})\b\.?"
_ARTICLE = f"(?:{'|'.join(dict.fromkeys(' '.join(ARTICLES.values()).split()))})"
_PRONOUN = "(?:he|she|il|elle|ils|elles|él|ella|er|sie|es)"
_REMARK = re.compile(  # first of all, one in brackets
    rf"""
      (?: ^ | \s | (?<=[\u3040-\ud7af]) ) [(\[] (?! [IV]+ \) ) ( [^()\[\]]+ ) [)\]] (?= [\s,] | $ )
    | (?: ,\s?'? | \s?/\s? | \s ) ( [-–¨] [-–¨\w]{{0,5}} ) $  # amigo/-a
    | ,\s ( {_ARTICLE} ['’]? ) $  # perro, el
    | \s ( (?:n|v|adj|adv)\. | /[^/\s][^/]*/ ) $  # apple /ˈæpl/
    """,
    re.VERBOSE,
)
_GERMAN_PLURAL = re.compile(r"(d(?:er|ie|as) [A-ZÄÖÜ][\w-]*), ?([^/()]{1,40})")  # der Mann, Männer
_GLOSS = re.compile(rf"(.+?) ([(\[]{_PART_OF_SPEECH}[)\]]) ([^(].*)")  # abate (v.) to lessen
_GRAMMAR = re.compile(rf"{_PART_OF_SPEECH}(?:[ ,/&]{{1,3}}{_PART_OF_SPEECH})*|{_ARTICLE}|[-–¨/].*")
_BEFORE_CLUE = re.compile(r"(\([^()]*\))(?: |$)")
_SHORT_ARTICLE = re.compile(r"^[res](?= [A-ZÄÖÜ][a-zäöüß])")  # German textbooks write r Hund for der Hund
_WIDE = str.maketrans({"（": " (", "）": ")", "【": " (", "】": ")", "／": OR})
_BOTH_GENDERS = re.compile(r"^([^/()]{2,})o(s?)(?: ?/ ?|\()a\2\)?$")  # alto / a, rojo(a)
_OPTIONAL_LETTERS = re.compile(r"(?<=[^\W\d]{2})\(-?([a-zäöüé]{1,3})\)")  # Blume(n), colo(u)r
_EITHER_START = re.compile(
    rf"^({_ARTICLE}|{_PRONOUN}) / (?=(?:{_ARTICLE}|{_PRONOUN}) )"
)  # el / la estudiante


def remarks_moved(word: str, clue: str) -> tuple[str, str]:
    """A remark goes before the clue, in brackets. With no clue, one that isn't grammar becomes the clue."""
    bare, moved = " ".join(word.translate(_WIDE).split()), []
    bare = _SHORT_ARTICLE.sub(lambda found: {"r": "der", "e": "die", "s": "das"}[found[0]], bare)
    if not clue and (gloss := _GLOSS.fullmatch(bare)):
        bare, clue = f"{gloss[1]} {gloss[2]}", gloss[3]
    if plural := _GERMAN_PLURAL.fullmatch(bare):
        bare, moved = plural[1], [plural[2]]
    while found := _REMARK.search(bare):
        if not (rest := (bare[: found.start()] + bare[found.end() :]).strip(" ,")):
            break
        bare = rest
        moved.append(found[found.lastindex or 0])
    if not clue and moved and not _GRAMMAR.fullmatch(moved[-1]):
        clue = moved.pop()
    return _with_answers(bare), f"({'; '.join(moved)}) {clue}".strip() if moved else clue


def turned_round(word: str, clue: str) -> tuple[str, str] | None:
    """The clue as the word and the word as its clue, with which a remark stays. None without a clue."""
    remark = _BEFORE_CLUE.match(clue := clue.strip())
    meaning = clue[remark.end() if remark else 0 :].strip()
    return remarks_moved(meaning, f"{remark[1]} {word}" if remark else word.strip()) if meaning else None


def _with_answers(word: str) -> str:
    """Shorthand for two forms becomes two answers, and a slash that parts no answers is closed up."""
    word = _BOTH_GENDERS.sub(rf"\1o\2{OR}\1a\2", word)
    if OR not in word and _OPTIONAL_LETTERS.search(word):
        return _OPTIONAL_LETTERS.sub("", word) + OR + _OPTIONAL_LETTERS.sub(r"\1", word)
    return _EITHER_START.sub(r"\1/", word)
