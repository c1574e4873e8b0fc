"""A room, and the games that are played in one."""

from wordhall.games.rooms import dictation, echo, race, wheel

__all__ = ["dictation", "echo", "race", "wheel"]  # importing a game's rules is what makes its mode playable
