"""What an entry and a list must be like to be played, however they were made."""

from collections.abc import Iterable

from wordhall.sentences import say
from wordhall.words.alphabet import Alphabet, alphabet_for
from wordhall.words.letters import has_letter, split_cells
from wordhall.words.text import DAMAGED, excerpt, tidy
from wordhall.words.wordlist import WORD_CELLS, Entry
from wordhall_protocol.errors import BadList, Code, Refusal

CLUE_LENGTH, UNIT_LENGTH = 300, 60
MOST_KEYS, MOST_UNITS = 120, 200
CHARACTERS_IN_A_CELL = 8  # on average; more than any script needs

_SPELLED_OUT = str.maketrans({"œ": "oe", "Œ": "Oe"})  # French keyboards have no key for it
_SPREADSHEET_ERRORS = frozenset({"#NAME?", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})


def fault_of(entry: Entry) -> str | None:
    word, clue = entry.written if entry.also else entry.word, entry.clue
    if clue and len(clue) > CLUE_LENGTH:
        return say("skip.longClue", text=excerpt(word), most=CLUE_LENGTH)
    if word.isascii() and word.isalpha() and len(word) <= WORD_CELLS:
        return None
    if not word:
        return say("skip.clueAlone") if clue else say("skip.noWord")
    if len(word) > WORD_CELLS * CHARACTERS_IN_A_CELL or len(split_cells(word)) > WORD_CELLS:
        return say("skip.longWord", text=excerpt(word), most=WORD_CELLS)
    if DAMAGED in word:
        return say("skip.damaged", text=excerpt(word))
    if word in _SPREADSHEET_ERRORS:
        return say("skip.sheetError", text=excerpt(word))
    return None if has_letter(word) else say("skip.noLetters", text=excerpt(word))


def fault_of_list(
    entries: list[Entry], language: str, exact_accents: bool, clue_column: int = 0
) -> str | None:
    """With a `clue_column`, it says so if the clues would do as the words."""

    def keys_for(words: Iterable[str]) -> int:
        return len(alphabet_for(words, language, exact_accents).keys)

    if not entries:
        return say("unreadable.empty")
    if len({entry.unit for entry in entries}) > MOST_UNITS:
        return say("unreadable.manyUnits", most=MOST_UNITS)
    if (keys := keys_for(entry.word for entry in entries)) <= MOST_KEYS:
        return None
    clues = [entry.clue for entry in entries if entry.clue]
    if clue_column and clues and keys_for(clues) <= MOST_KEYS:
        return say("unreadable.otherColumn", keys=keys, most=MOST_KEYS, column=clue_column)
    return say("unreadable.manyKeys", keys=keys, most=MOST_KEYS)


def typed_entry(word: str, clue: str | None, alphabet: Alphabet) -> Entry:
    """One word set for others. The keyboard is the same whatever the word, so the word has to fit it."""
    entry = Entry.of(tidy(word).translate(_SPELLED_OUT), tidy(clue or "") or None)
    if fault := fault_of(entry):
        raise BadList(fault)
    for cell in alphabet.spelling.cells(entry.word):
        if (key := alphabet.key_of(cell)) and key not in alphabet.keys:
            raise Refusal(Code.NOT_IN_ALPHABET, say("listError.notOnKeyboard", text=cell))
    return entry
