"""The seam between the hub and whatever carries its frames."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from wordhall.sentences import say
from wordhall_protocol.base import ClientMessage, ServerMessage
from wordhall_protocol.errors import Close

Reader = Callable[[bytes | str], ClientMessage]

SERVER_FAULT = say("close.fault")
FULL = say("close.full")
REASONS = {
    Close.OPENED_ELSEWHERE: say("close.elsewhere"),
    Close.LOGGED_OUT: say("close.passwordReset"),
    Close.BANNED: say("close.banned"),
    Close.DISCONNECTED: say("close.disconnected"),
}


class Disconnected(Exception):
    """The other side has gone, or this side has closed."""


class HangUp(Exception):
    """Ends the client's coroutine: a last reply if there is one, then a close."""

    def __init__(self, code: Close, reason: str, reply: ServerMessage | None = None) -> None:
        self.code, self.reason, self.reply = code, reason, reply


class Connection(Protocol):
    """Only `receive` waits, so no client can hold up the coroutine of another."""

    address: str

    @property
    def open(self) -> bool:
        """Whether a reply could still reach the client."""

    def receive(self, read: Reader) -> Awaitable[ClientMessage]:
        """What `read` makes of the next frame, or raises for it; or `Disconnected`."""

    def send(self, message: ServerMessage) -> None:
        """Queue a message, never to be changed. A client that lets too much pile up is dropped."""

    def close(self, code: Close, reason: str) -> None: ...

    def probe(self) -> int:
        """How many earlier calls in a row have had no sign of life since. A quiet client is asked for one."""

    def admit(self) -> None:
        """The client has logged in, and may send uploads from now on."""
