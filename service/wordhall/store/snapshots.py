"""Games and word lists as they are stored: msgpack data behind a format number."""

from functools import cache
from typing import Any, Literal, TypeVar, cast

from msgspec import Raw, msgpack

from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.state import RoomState
from wordhall.games.seated import SeatGame
from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry, WordList

T = TypeVar("T")

FORMAT = 1
ROOM_FORMAT = 3

_encode = msgpack.Encoder().encode
_decode_room = msgpack.Decoder(tuple[Literal[3], RoomState, str, Raw]).decode
_decode_words = msgpack.Decoder(tuple[Literal[1], Alphabet, tuple[Entry, ...]]).decode


def dump(value: object) -> bytes | None:
    return None if value is None else _encode((FORMAT, value))


def load(snapshot: bytes, kind: type[T]) -> T:
    return cast(T, _decoder(cast(Any, kind)).decode(snapshot)[1])


def load_game(snapshot: bytes | None) -> SeatGame | None:
    return None if snapshot is None else cast(SeatGame, _decoder(SeatGame).decode(snapshot)[1])


def dump_room(state: RoomState, game: RoomGame) -> bytes:
    return _encode((ROOM_FORMAT, state, game.MODE, game))


def load_room(snapshot: bytes) -> tuple[RoomState, RoomGame]:
    _, state, mode, game = _decode_room(snapshot)
    return state, msgpack.decode(game, type=RoomGame.BY_MODE[mode])


def dump_words(words: WordList) -> bytes:
    return _encode((FORMAT, words.alphabet, words.entries))


def load_words(stored: bytes) -> WordList:
    """The list without its id and title, which are stored apart."""
    _, alphabet, entries = _decode_words(stored)
    return WordList("", "", alphabet, entries, frozenset(entry.identity for entry in entries))


@cache
def _decoder(kind: Any) -> msgpack.Decoder[Any]:
    return msgpack.Decoder(tuple[Literal[1], kind])
