"""What a voice says for a word. It is never the bare word, which is easily misheard."""

import re

from wordhall.sentences import languages, translated
from wordhall.words.clues import BLANK, shown_clue
from wordhall.words.wordlist import Entry


def script_for(entry: Entry, language: str) -> str:
    """`The word is ship. Its sentence, if it has one. Ship.`"""
    word, sentence = entry.say or entry.word, sentence_of(entry)
    if entry.say:
        sentence = re.sub(rf"(?i)\b{re.escape(entry.word)}\b", lambda _: word, sentence)
    first = translated(language, "spell.theWordIs", word=word) if language in languages() else word
    parts = (first, sentence, word[:1].upper() + word[1:])
    return " ".join(part if part[-1] in ".!?。" else f"{part}." for part in parts if part)


def sentence_of(entry: Entry) -> str:
    """A clue that holds its word."""
    shown = entry.clue and shown_clue(entry.clue, [entry.word])
    return entry.clue if entry.clue and shown and shown != entry.clue and BLANK in shown else ""


def is_asked_by_clue(entry: Entry) -> bool:
    """Whether a board has anything to show for it."""
    return bool(entry.picture or (entry.clue and shown_clue(entry.clue, (entry.word, *entry.also))))
