"""Why a request is refused or a connection closed."""

from enum import IntEnum, StrEnum, auto


class Code(StrEnum):
    BAD_MESSAGE = auto()
    BAD_PROTOCOL = auto()
    LOGIN_REQUIRED = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    BAD_LOGIN = auto()
    NOT_A_LETTER = auto()
    TOO_MANY_LETTERS = auto()
    NOT_IN_ALPHABET = auto()
    ALREADY_GUESSED = auto()
    OTHER_WORD = auto()
    BAD_CLUE = auto()
    UNKNOWN_LIST = auto()
    LIST_TOO_SMALL = auto()
    CATEGORY_SOLVED = auto()
    BAD_LIST = auto()
    LIST_CHANGED = auto()
    TOO_MANY = auto()
    NOT_NOW = auto()
    UNKNOWN_ROOM = auto()
    ROOM_LOCKED = auto()
    KICKED = auto()
    NOT_HOST = auto()
    NOT_YOUR_TURN = auto()
    UNKNOWN_CHALLENGE = auto()
    CHALLENGE_CLOSED = auto()
    ACCOUNT_REQUIRED = auto()
    NOT_IN_CLASS = auto()
    SLOW_DOWN = auto()
    UNAVAILABLE = auto()


class Close(IntEnum):
    NORMAL = 1000
    ABUSE = 1008
    TOO_LARGE = 1009
    SERVER_FAULT = 1011
    RESTARTING = 1012
    TRY_LATER = 1013
    OPENED_ELSEWHERE = 4001
    LOGGED_OUT = 4002
    BANNED = 4003
    DISCONNECTED = 4004


class Refusal(Exception):
    """A request was turned down and changed nothing. `message` is a sentence that a player can act on."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class BadMessage(Refusal):
    """A frame is no valid message. `seq` is the frame's own, if that much could be read."""

    def __init__(self, message: str, seq: int | None = None) -> None:
        super().__init__(Code.BAD_MESSAGE, message)
        self.seq = seq


class TooLarge(Exception):
    """A frame is over the size limit and is no upload."""


class NotNow(Refusal):
    """The request is well formed but doesn't fit the present state."""

    def __init__(self, message: str) -> None:
        super().__init__(Code.NOT_NOW, message)


class BadList(Refusal):
    def __init__(self, message: str, row: int | None = None) -> None:
        super().__init__(Code.BAD_LIST, message)
        self.row = row


class NameTaken(Refusal):
    """`suggestion` is a name that was free."""

    def __init__(self, message: str, suggestion: str) -> None:
        super().__init__(Code.NAME_TAKEN, message)
        self.suggestion = suggestion
