"""How a bot plays Echo, and what it holds the server to."""

import random

from wordhall.loadtest.faults import Kind, require
from wordhall_protocol.base import Request
from wordhall_protocol.boards import Solve
from wordhall_protocol.echo import Clue, EchoView

FEWEST_PLAYERS, MOST_PLAYERS = 3, 12
CLUES = [f"clue{number}" for number in range(20)]  # few enough for some to echo


def echo_move(game: EchoView, player: str) -> Request | None:
    if game.stage == "write" and game.word and not game.own_clue:
        return Clue(
            random.choice([each for each in CLUES if game.word.lower() not in each] or ["0"]), game.round_id
        )
    if game.stage == "guess" and game.guesser == player and not game.verdict:
        return Solve(random.choice(("", "guess")), game.round_id)
    return None


def check_echo(old: EchoView, new: EchoView, request: Request | None) -> None:
    """`request` is the player's own, if one was applied in between."""
    if new.stage != "done":
        require(not any(each.author for each in new.clues), "A clue's author shows before the reveal.")
    if new.round_id != old.round_id or new.stage == "done":
        return
    require(bool(new.word) == bool(old.word), "Echo's word shows to the wrong players.")
    clue = request.text if isinstance(request, Clue) else old.own_clue
    require(new.own_clue == clue, "A clue is not as it was last acknowledged.", Kind.LOST_MOVE)
