"""A game as it is stored: msgpack data with named fields, behind a format number."""

from typing import Literal

from msgspec import msgpack

from wordhall.games import SoloGame

FORMAT = 1

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(tuple[Literal[1], SoloGame]).decode


def dump(game: SoloGame | None) -> bytes | None:
    return None if game is None else _encode((FORMAT, game))


def load(snapshot: bytes | None) -> SoloGame | None:
    if snapshot is None:
        return None
    game: SoloGame = _decode(snapshot)[1]
    return game
