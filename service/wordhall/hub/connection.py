"""The seam between the hub and whatever carries its frames."""

from collections.abc import Awaitable
from typing import Protocol

from wordhall_protocol.base import ServerMessage
from wordhall_protocol.errors import Close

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

    def receive(self) -> Awaitable[bytes | str]:
        """The next frame, or `Disconnected`."""

    def send(self, message: ServerMessage) -> None:
        """Queue a message, never to be changed. A client that lets too much pile up is dropped."""

    def close(self, code: Close, reason: str) -> None: ...

    def admit(self) -> None:
        """The client has logged in, and may send uploads from now on."""
