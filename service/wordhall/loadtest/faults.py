"""The kinds of error that a run counts."""

from enum import StrEnum, auto


class Kind(StrEnum):
    LOST_MOVE = auto()  # acknowledged, and then not in the game
    DOUBLED_MOVE = auto()
    WRONG_REPLY = auto()  # against the rules or the protocol in some other way
    NO_REPLY = auto()
    REFUSED = auto()
    SLOW_DOWN = auto()
    DROPPED = auto()  # a connection that the bot did not end itself
    LOCKED_OUT = auto()  # a bot that never got in, or never got back


class Fault(Exception):
    """The server did something wrong. Its text is one sentence that says what."""

    def __init__(self, kind: Kind, sentence: str) -> None:
        super().__init__(sentence)
        self.kind = kind


def require(holds: bool, sentence: str, kind: Kind = Kind.WRONG_REPLY) -> None:
    if not holds:
        raise Fault(kind, sentence)
