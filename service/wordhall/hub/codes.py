"""The codes by which rooms and challenges are found."""

from random import Random

# No two that look alike, and no vowels, so that no code spells a word.
CODE_CHARACTERS = "CDFHJKMNPRTWXY34679"
ROOM_CODE_LENGTH = 6
CHALLENGE_CODE_LENGTH = 12  # it lasts for months and is never typed, so it is too long to be guessed


def new_code(random: Random, length: int) -> str:
    return "".join(random.choices(CODE_CHARACTERS, k=length))


def tidy_code(typed: str) -> str:
    code = "".join(typed.split()).replace("-", "").upper()
    return code if code.isascii() and code.isalnum() else ""
