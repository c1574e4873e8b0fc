"""The codes by which rooms, challenges and pupils are found, and the tokens by which players log in."""

import hashlib
import re
import secrets
from random import Random

# No two that look alike, and no vowels, so that no code spells a word.
CODE_CHARACTERS = "CDFHJKMNPRTWXY34679"
ROOM_CODE_LENGTH = 6
CHALLENGE_CODE_LENGTH = 12  # it lasts for months and is never typed, so it is too long to be guessed
CARD_LENGTH = 12


def new_code(random: Random, length: int) -> str:
    return "".join(random.choices(CODE_CHARACTERS, k=length))


def tidy_code(typed: str) -> str:
    code = "".join(typed.split()).replace("-", "").upper()
    return code if code.isascii() and code.isalnum() else ""


def id_in(text: str) -> int:
    """0 is nobody's."""
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,17}", text) else 0


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
