"""Dealing a challenge to a player, as the kind of attempt that its purpose asks for."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from wordhall.games.challenges.attempt import Attempt, Daily
from wordhall.games.challenges.challenge import Challenge
from wordhall.games.challenges.exam import Exam
from wordhall.games.challenges.practice import Practice, to_study
from wordhall.sentences import say
from wordhall_protocol.errors import NotNow


def begin(challenge: Challenge, game_id: str, entry: int, random: Random) -> Attempt:
    """Homework comes to each player in an order of their own."""
    words = range(challenge.terms.size)
    return _dealt(challenge, game_id, entry, words if challenge.day else random.sample(words, len(words)))


def revise(challenge: Challenge, game_id: str, words: Sequence[int], random: Random) -> Attempt:
    """On some of its words, with no record."""
    if not words:
        raise NotNow(say("challengeError.noneMissed"))
    return _dealt(challenge, game_id, None, random.sample(words, len(words)))


def _dealt(challenge: Challenge, game_id: str, entry: int | None, order: Sequence[int]) -> Attempt:
    terms = challenge.terms
    fields: dict[str, Any] = {"id": game_id, "entry": entry, "code": challenge.code, "order": tuple(order)}
    fields |= {"title": terms.title, "hints": terms.hints, "board": challenge.board("", order[0])}
    game: Attempt
    if challenge.day:
        game = Daily(**fields, day=challenge.day)
    elif terms.purpose == "practice":
        study = to_study(challenge.words.entries[word] for word in sorted(order))
        game = Practice(**fields, study=study, dealt_as=game_id)
    else:
        game = Exam(**fields) if terms.purpose == "test" else Attempt(**fields)
    return replace(game, board=replace(game.board, id=game.board_id()))
