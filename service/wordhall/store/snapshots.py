"""Games and word lists as they are stored: msgpack data behind a format number."""

from functools import cache
from typing import Any, Literal, TypeVar, cast

from msgspec import Raw, Struct, msgpack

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


class _Words(Struct, array_like=True, omit_defaults=True):
    format: Literal[1]
    alphabet: Alphabet
    entries: tuple[Entry, ...]
    clue_language: str = ""


_decode_words = msgpack.Decoder(_Words).decode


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
    return _encode(_Words(1, words.alphabet, tuple(words.entries), words.clue_language))


def load_words(stored: bytes) -> WordList:
    """The list without its id and title, which are stored apart."""
    words = _decode_words(stored)
    identities = frozenset(entry.identity for entry in words.entries)
    return WordList("", "", words.alphabet, words.entries, identities, clue_language=words.clue_language)


@cache
def _decoder(kind: Any) -> msgpack.Decoder[Any]:
    return msgpack.Decoder(tuple[Literal[1], kind])
