"""Games and word lists as they are stored: msgpack data behind a format number."""

from collections.abc import Mapping
from typing import Literal

from msgspec import convert, msgpack

from wordhall.games.board import Board
from wordhall.games.challenges.challenge import Terms
from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.race import Race
from wordhall.games.rooms.sides import SideResult
from wordhall.games.rooms.state import RoomState
from wordhall.games.seated import SeatGame
from wordhall.words.alphabet import Alphabet
from wordhall.words.wordlist import Entry, WordList

FORMAT = 1
ROOM_FORMAT = 2

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(tuple[Literal[1], SeatGame]).decode
_decode_board = msgpack.Decoder(tuple[Literal[1], Board]).decode
_decode_terms = msgpack.Decoder(tuple[Literal[1], Terms]).decode
_decode_words = msgpack.Decoder(tuple[Literal[1], Alphabet, tuple[Entry, ...]]).decode


def dump(game: SeatGame | Board | Terms | None) -> bytes | None:
    return None if game is None else _encode((FORMAT, game))


def load(snapshot: bytes | None) -> SeatGame | None:
    if snapshot is None:
        return None
    game: SeatGame = _decode(snapshot)[1]
    return game


def dump_room(state: RoomState, game: RoomGame) -> bytes:
    return _encode((ROOM_FORMAT, state, game.MODE, game))


def load_room(snapshot: bytes) -> tuple[RoomState, RoomGame]:
    match msgpack.decode(snapshot):
        case [2, state, mode, game]:
            return convert(state, RoomState), convert(game, RoomGame.BY_MODE[mode])
        case [1, {"terms": terms, "turn": round_id} as race]:  # a room was a race, and one structure
            return convert(race | terms | {"round_id": round_id}, RoomState), convert(terms, Race)
    raise ValueError("This room is stored in an unknown format.")


def dump_sides(sides: Mapping[str, SideResult]) -> bytes:
    return _encode((FORMAT, sides))


def load_sides(stored: bytes | None) -> Mapping[str, SideResult]:
    return msgpack.decode(stored, type=tuple[Literal[1], dict[str, SideResult]])[1] if stored else {}


def load_terms(stored: bytes) -> Terms:
    return _decode_terms(stored)[1]


def load_board(snapshot: bytes) -> Board:
    return _decode_board(snapshot)[1]


def dump_words(words: WordList) -> bytes:
    return _encode((FORMAT, words.alphabet, words.entries))


def load_words(stored: bytes) -> WordList:
    """The list without its id and title, which are stored apart."""
    _, alphabet, entries = _decode_words(stored)
    return WordList("", "", alphabet, entries, frozenset(entry.identity for entry in entries))
