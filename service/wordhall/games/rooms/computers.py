"""How a computer plays the wheel. It is given what a player sees, and the list; never the answer."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry
from wordhall_protocol.base import Move
from wordhall_protocol.boards import BoardView, Guess, Solve
from wordhall_protocol.wheel import Spin, WheelView

WORDS_COUNTED = 100  # enough to learn which letters are common


class Strength(NamedTuple):
    sees_at: float  # the share of open letters from which it knows the word, if only one of the list fits
    insight: float  # how often it picks a letter of the words that fit
    spread: int  # otherwise it picks among so many of the commonest letters


STRENGTHS = {"easy": Strength(0.9, 0, 14), "medium": Strength(0.7, 0.15, 5), "hard": Strength(0.5, 0.45, 2)}


def computers_move(
    view: WheelView,
    board: BoardView,
    words: Sequence[Entry],
    alphabet: Alphabet,
    strength: str,
    random: Random,
) -> Move:
    sees_at, insight, spread = STRENGTHS[strength]
    fitting = {entry.word: keys for entry in words if (keys := _hidden_keys(entry.word, board, alphabet))}
    letters = sum(1 for cell in board.cells if not cell or alphabet.key_of(cell))
    if view.must == "choose" and len(fitting) == 1 and 1 - board.cells.count("") / letters >= sees_at:
        return Solve(next(iter(fitting)))
    untried = sorted(alphabet.keys.difference(board.guessed))
    vowels = [key for key in untried if key in view.vowels]
    purse = next(side.purse for side in view.sides if side.id == view.turn)
    buys = view.only_vowels or (
        view.must == "choose" and vowels and purse > 2 * view.vowel_price and random.random() < 0.4
    )
    if view.must == "choose" and not buys:
        return Spin()
    choices = vowels if buys else [key for key in untried if key not in vowels]
    if view.only_vowels or random.random() < insight:
        counts, spread = Counter(key for keys in fitting.values() for key in keys), 1 + spread // 4
    else:
        counts = _letter_counts(tuple(each.word for each in words[:WORDS_COUNTED]), alphabet)
    return Guess(random.choice(sorted(choices, key=lambda key: -counts[key])[:spread]))


@lru_cache(maxsize=100)
def _letter_counts(words: tuple[str, ...], alphabet: Alphabet) -> Counter[str]:
    return Counter(alphabet.key_of(cell) for word in words for cell in alphabet.spelling.cells(word))


def _hidden_keys(word: str, board: BoardView, alphabet: Alphabet) -> set[str]:
    """What would still be hidden if this were the word; nothing if it doesn't fit the board."""
    cells, hidden = alphabet.spelling.cells(word), set[str]()
    if len(cells) != len(board.cells):
        return hidden
    for cell, shown in zip(cells, board.cells, strict=True):
        key = alphabet.key_of(cell)
        if cell != shown and (shown or not key or key in board.guessed):
            return set()
        if not shown:
            hidden.add(key)
    return hidden
