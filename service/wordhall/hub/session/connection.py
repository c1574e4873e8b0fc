"""The seam between the hub and whatever carries its frames."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from wordhall_protocol.base import ClientMessage, ServerMessage
from wordhall_protocol.errors import Close

Reader = Callable[[bytes | str], ClientMessage]

SERVER_FAULT = "The server made a mistake. Your saved moves are safe."
FULL = "The server is full."
REASONS = {
    Close.OPENED_ELSEWHERE: "This player is now playing somewhere else.",
    Close.LOGGED_OUT: "The admin has reset your password.",
    Close.BANNED: "The admin has banned this player.",
    Close.DISCONNECTED: "The admin has disconnected you.",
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
