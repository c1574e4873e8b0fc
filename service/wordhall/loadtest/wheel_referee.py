"""The wheel's arithmetic, written a second time and from the players' side."""

from wordhall.loadtest.faults import Kind, require
from wordhall_protocol.base import Request
from wordhall_protocol.boards import BoardView, Guess, Solve
from wordhall_protocol.wheel import Spin, WheelView

VOWEL_PRICE, SOLVE_BONUS = 250, 1000


def check_wheel(old: WheelView, new: WheelView, request: Request | None) -> None:
    """`request` is the player's own, if one was applied in between. Others may have moved too."""
    if not (old.board and new.board and old.board.id == new.board.id):
        return
    own = isinstance(request, (Spin, Guess, Solve))
    require(new.step >= old.step + own, "A wheel has lost a step.", Kind.LOST_MOVE)
    require(
        new.board.guessed[: len(old.board.guessed)] == old.board.guessed,
        "A wheel has lost a letter.",
        Kind.LOST_MOVE,
    )
    require((new.board.answer is None) == (new.turn is not None), "A wheel's word shows at the wrong time.")
    ended = old.turn is not None and new.turn is None
    for was, now in zip(old.sides, new.sides, strict=True):
        has_solved = new.board.status == "solved" and new.last and new.last.side == now.id
        banked = now.purse if has_solved else now.purse // 2
        require(now.score == was.score + banked * ended, "A side's score doesn't follow from its purses.")
        if new.step <= old.step + 1:
            purse = (
                _purse_after(old, new, old.board, new.board, was.purse)
                if was.id == old.turn and new.step > old.step
                else was.purse
            )
            require(now.purse == purse, "A purse doesn't follow from the spin and the board.")


def _purse_after(old: WheelView, new: WheelView, before: BoardView, after: BoardView, purse: int) -> int:
    opened = before.cells.count("") - after.cells.count("")
    bonus = SOLVE_BONUS if opened and all(after.cells) else 0
    if after.guessed == before.guessed:
        blackout = new.last and new.last.kind == "spin" and new.wedge and new.wedge.kind == "blackout"
        return 0 if blackout else purse + bonus
    if old.must == "letter" and old.wedge:
        return purse + (old.wedge.points or 0) * opened + bonus
    return purse - (0 if old.only_vowels else VOWEL_PRICE) + bonus
