"""Views as lines of text."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum, auto

from wordhall_protocol.boards import BoardView
from wordhall_protocol.session import Stats

# The picture, and beside it the stroke that each character belongs to, in the order of drawing.
_PICTURE = (
    (r"   +-----+  ", "   ddddddd  "),
    (r"   |/    |  ", "   ce    f  "),
    (r"   |     O  ", "   c     g  "),
    (r"   |    /|\ ", "   b    ihj "),
    (r"   |    / \ ", "   b    k l "),
    (r" ==+==      ", " aaaaa      "),
)
_STROKES = "abcdefghijkl"
_FIGURE_STROKES = 7  # the rope and the figure; the frame stands ready unless there are misses to spare


class Ui(StrEnum):
    SIMPLE = auto()
    GALLOWS = auto()


def board_lines(board: BoardView, ui: Ui, count: str, *, strict: bool = False) -> list[str]:
    """The board, with `count` on the line below its word."""
    lines = [f"Clue: {board.clue}"] if board.clue else []
    lines += [" " + _spaced((cell or "_" for cell in board.cells), board.language), count]
    if ui is Ui.SIMPLE:
        return lines
    # A strict board outlasts its letters, so the last stroke is kept for a wrong solve.
    left = 0 if board.status == "failed" else board.left + strict
    lines = ["", *gallows(left, board.allowance + strict), "", *lines]
    if board.status == "open" and board.left:
        lines += ["Possible moves:", " " + _spaced(_untried(board), board.language)]
    return lines


def misses_line(board: BoardView, counted_as: str = "Misses") -> str:
    missed = f"  Missed: {_spaced(board.missed, board.language)}" if board.missed else ""
    return f"{counted_as} left: {board.left}{missed}"


def stats_lines(stats: Stats | None) -> list[str]:
    if stats is None:
        return []
    return [f"Wins: {stats.wins}  Losses: {stats.losses}  Win percentage: {stats.win_percent:.1f}%"]


def capitals(text: str, language: str) -> str:
    """Letter for letter: ß stays ß, since SS would show one cell as two."""
    if language.partition("-")[0] == "tr":
        text = text.replace("i", "İ")
    return "".join(each.upper() if len(each.upper()) == 1 else each for each in text)


def counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _spaced(letters: Iterable[str], language: str) -> str:
    return capitals(" ".join(letters), language)


def _untried(board: BoardView) -> list[str]:
    keys = set(" ".join(board.keyboard).split()).difference(board.guessed)
    return sorted(keys, key=lambda key: unicodedata.normalize("NFD", key))  # ñ after n


def gallows(left: int, allowance: int) -> list[str]:
    """Every miss adds to it, and the last completes it, whatever the allowance."""
    at_stake = min(max(allowance, _FIGURE_STROKES), len(_STROKES))
    to_come = max(left * at_stake // max(allowance, 1), left > 0)
    drawn = _STROKES[: len(_STROKES) - to_come]
    return [
        "".join(mark if stroke in drawn else " " for mark, stroke in zip(row, strokes, strict=True)).rstrip()
        for row, strokes in _PICTURE
    ]
