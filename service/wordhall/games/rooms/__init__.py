"""A room, and the games that are played in one."""

from wordhall.games.rooms import dictation, race, wheel

__all__ = ["dictation", "race", "wheel"]  # importing a game's rules is what makes its mode playable
