"""Wordhall's wire protocol: message and view dataclasses, error codes, the codec and a small client."""

# Importing a module of messages is what makes its types known to the codec.
from wordhall_protocol import (
    accounts,
    admin,
    boards,
    challenges,
    classes,
    classwork,
    dice,
    echo,
    hangman,
    lists,
    media,
    quest,
    reports,
    rooms,
    session,
    wheel,
)

__all__ = [
    "accounts",
    "admin",
    "boards",
    "challenges",
    "classes",
    "classwork",
    "dice",
    "echo",
    "hangman",
    "lists",
    "media",
    "quest",
    "reports",
    "rooms",
    "session",
    "wheel",
]
