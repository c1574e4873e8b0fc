"""Messages to frames and back. A decoded message is a fully checked dataclass."""

from itertools import count
from typing import Any, TypeVar

import msgpack
import msgspec

from wordhall_protocol.base import (
    MAX_FRAME,
    MAX_ROSTER_FRAME,
    SEQ_LIMIT,
    ClientMessage,
    GameView,
    Message,
    Move,
    Request,
    Roster,
    ServerMessage,
    Start,
    Upload,
)
from wordhall_protocol.errors import BadMessage, TooLarge
from wordhall_protocol.sentences import Sentence

# Without these caps, 4 KiB of array headers makes msgpack allocate 32 MB.
MAX_ITEMS = 64

M = TypeVar("M")

# The page's English catalogue has the same, but this package must work without it.
SENTENCES = {
    "protocol.unknownType": "This server doesn't know that type of message or mode of game.",
    "protocol.noSeq": "A request needs a seq: a whole number from 0 to below 2^53.",
    "protocol.text": "Send binary msgpack frames, not text.",
    "protocol.notMsgpack": "That frame is not valid msgpack, or holds too many items.",
    "protocol.notMap": "A message must be a msgpack map.",
    "protocol.badField": "A field is missing or wrong: {{detail}}.",
    "loginError.passwordLength": "A password needs 8 to 256 characters.",
}

# It packs dataclasses itself, which makes a move 5% cheaper. A `Sentence` goes as its text.
_pack = msgspec.msgpack.Encoder(enc_hook=str.__str__).encode


def encode(message: Message) -> bytes:
    fields = {"type": message.TYPE}
    for name, value in message.__dict__.items():
        if value is not None:
            fields[name] = value
    if "class_" in fields:  # Python has that word for itself
        fields["class"] = fields.pop("class_")
    return _pack(fields)


def decode_request(frame: bytes | str) -> ClientMessage:
    """Read a frame from a client, trusting nothing in it."""
    try:
        fields = _unpack(frame, MAX_ITEMS, MAX_ITEMS) if len(frame) <= MAX_FRAME else _unpack_upload(frame)
    except (BadMessage, TooLarge):
        if not (fields := _unpack_roster(frame)):
            raise
    kind = _look_up(ClientMessage.BY_TYPE, fields.get("type"))
    if kind is Start:
        kind = _look_up(Start.BY_MODE, fields.get("mode"))
    if kind is None:
        raise BadMessage(_sentence("protocol.unknownType"), _seq_in(fields))
    if "seq" not in fields and issubclass(kind, Request):
        raise BadMessage(_sentence("protocol.noSeq"))
    return _convert(fields, kind)


def decode_reply(frame: bytes | str) -> ServerMessage | None:
    """Read a frame from a server; None for a type that only a newer version knows."""
    fields = _unpack(frame, len(frame), len(frame))
    kind = _look_up(ServerMessage.BY_TYPE, fields.get("type"))
    for holder in (fields, fields.get("room")):
        _drop_unknown_game(holder)
    return None if kind is None else _convert(fields, kind)


def _drop_unknown_game(holder: object) -> None:
    """A game that only a newer version knows is passed over, and the rest of its message is read."""
    match holder:
        case {"game": {"mode": str(mode)}} if mode not in GameView.BY_MODE:
            del holder["game"]  # type: ignore[attr-defined]


def _unpack_roster(frame: bytes | str) -> dict[str, Any]:
    """Its `pupils` are read as texts alone, which can't swell, and the rest as a usual message. Or empty."""
    if isinstance(frame, str) or len(frame) > MAX_ROSTER_FRAME:
        return {}
    try:
        parts = msgspec.msgpack.decode(frame, type=dict[str, msgspec.Raw])
        pupils = msgspec.msgpack.decode(parts.pop("pupils", b""), type=list[str])
    except (ValueError, RecursionError):
        return {}
    fields = _unpack(rest, MAX_ITEMS, MAX_ITEMS) if len(rest := _pack(parts)) <= MAX_FRAME else {}
    is_roster = issubclass(_look_up(ClientMessage.BY_TYPE, fields.get("type")) or object, Roster)
    return fields | {"pupils": pupils} if is_roster else {}


def _unpack_upload(frame: bytes | str) -> dict[str, Any]:
    """An upload is one flat map. A second map or any array ends the work before it can grow."""
    maps = count()

    def only_one(fields: dict[str, Any]) -> dict[str, Any]:
        if next(maps):
            raise TooLarge
        return fields

    try:
        fields = _unpack(frame, MAX_ITEMS, 0, only_one)
    except BadMessage:
        raise TooLarge from None
    if not issubclass(_look_up(ClientMessage.BY_TYPE, fields.get("type")) or object, Upload):
        raise TooLarge
    return fields


def _unpack(frame: bytes | str, max_keys: int, max_items: int, object_hook: Any = None) -> dict[str, Any]:
    if isinstance(frame, str):
        raise BadMessage(_sentence("protocol.text"))
    try:
        fields = msgpack.unpackb(
            frame, max_map_len=max_keys, max_array_len=max_items, max_ext_len=0, object_hook=object_hook
        )
    except ValueError:
        raise BadMessage(_sentence("protocol.notMsgpack")) from None
    if type(fields) is not dict:
        raise BadMessage(_sentence("protocol.notMap"))
    if None in fields.values():  # nil means the same as absent
        return {name: value for name, value in fields.items() if value is not None}
    return fields


def _look_up(kinds: dict[str, type[M]], name: object) -> type[M] | None:
    return kinds.get(name) if type(name) is str else None


def _convert(fields: dict[str, Any], kind: type[M]) -> M:
    try:
        if issubclass(kind, Move):  # the commonest by far, and the options cost as much as the checks
            return msgspec.convert(fields, kind)
        fields["class_"] = fields.get("class")
        return msgspec.convert(fields, kind, builtin_types=(bytes,), dec_hook=_game_view)
    except msgspec.ValidationError as error:
        sentence = _sentence("protocol.badField", detail=f"{error!s:.120}".replace("class_", "class"))
        if "length" in sentence and "$.password" in sentence:  # the one limit that a person meets by typing
            sentence = _sentence("loginError.passwordLength")
        raise BadMessage(sentence, _seq_in(fields)) from None


def _sentence(key: str, detail: str = "") -> Sentence:
    return Sentence(SENTENCES[key].replace("{{detail}}", detail), key, {"detail": detail} if detail else None)


def _seq_in(fields: dict[str, Any]) -> int | None:
    """For an error to echo, if it is readable."""
    seq = fields.get("seq")
    return seq if type(seq) is int and 0 <= seq < SEQ_LIMIT else None


def _game_view(_: type, fields: Any) -> GameView:
    """msgspec can't choose among dataclasses, so it asks here for each `GameView` field."""
    kind = _look_up(GameView.BY_MODE, fields.get("mode")) if type(fields) is dict else None
    if kind is None:
        raise ValueError("Unknown mode of game")
    return msgspec.convert(fields, kind)
