"""Vocabulary as teachers write it: with remarks, the other way round, or as a sentence."""

import re
from collections.abc import Iterable, Iterator

from wordhall.sentences import say
from wordhall.words.reading.cells import tidy
from wordhall.words.reading.results import Pair, Remarks, excerpt
from wordhall.words.remarks import remarks_moved

LONGEST_WORD = 1000  # characters; a longer one is skipped whatever is moved out of it

_BEFORE_CLUE = re.compile(r"(\([^()]*\))(?: |$)")
_AND = re.compile(r"(?:^|\s)(?:and|&|y|et|und|и)\s")


def with_remarks_in_clues(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    for pair in pairs:
        line, word, clue = pair
        if word.isalpha() or len(word) > LONGEST_WORD:
            yield pair
            continue
        bare, clue = remarks_moved(word := tidy(word), clue.strip())
        if bare != word:
            remarks.reworded.add(line)
            remarks.name("note.remarks", word)
        yield line, bare, clue


def swapped(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    """A remark stays with the clue."""
    for line, word, clue in pairs:
        remark = _BEFORE_CLUE.match(clue)
        if meaning := clue[remark.end() if remark else 0 :].strip():
            yield line, meaning, f"{remark[1]} {word}" if remark else word
        else:
            remarks.note(say("note.notSwapped"))
            yield line, word, clue


def without_last_and(pairs: Iterable[Pair], remarks: Remarks) -> Iterator[Pair]:
    """`cat, lion and tiger` has three words. After `salt and pepper`, `fish and chips` is one."""
    last, in_phrases = None, False
    for pair in pairs:
        if last:
            in_phrases = in_phrases or bool(_AND.search(last[1]))
            yield last
        last = pair
    if not last:
        return
    line, text, _ = last
    words = _AND.split(text.strip().removesuffix("."), maxsplit=1)
    if len(words) == 1 or (in_phrases and words[0]):
        yield last
        return
    kept = [word for word in words if word]
    remarks.note(
        say("note.lastAnd", text=excerpt(text), first=excerpt(kept[0]), second=excerpt(kept[-1]))
        if kept[1:]
        else say("note.allWords")
    )
    yield from ((line, word, "") for word in kept)
