"""Games and word lists as they are stored: msgpack data behind a format number."""

from typing import Literal

from msgspec import msgpack

from wordhall.games import SoloGame
from wordhall.games.board import Board
from wordhall.games.race import Race
from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry, WordList

FORMAT = 1

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(tuple[Literal[1], SoloGame]).decode
_decode_race = msgpack.Decoder(tuple[Literal[1], Race]).decode
_decode_board = msgpack.Decoder(tuple[Literal[1], Board]).decode
_decode_words = msgpack.Decoder(tuple[Literal[1], Alphabet, tuple[Entry, ...]]).decode


def dump(game: SoloGame | Race | Board | None) -> bytes | None:
    return None if game is None else _encode((FORMAT, game))


def load(snapshot: bytes | None) -> SoloGame | None:
    if snapshot is None:
        return None
    game: SoloGame = _decode(snapshot)[1]
    return game


def load_race(snapshot: bytes) -> Race:
    return _decode_race(snapshot)[1]


def load_board(snapshot: bytes) -> Board:
    return _decode_board(snapshot)[1]


def dump_words(words: WordList) -> bytes:
    return _encode((FORMAT, words.alphabet, words.entries))


def load_words(stored: bytes) -> WordList:
    """The list without its id and title, which are stored apart."""
    _, alphabet, entries = _decode_words(stored)
    return WordList("", "", alphabet, entries, frozenset(entry.identity for entry in entries))
