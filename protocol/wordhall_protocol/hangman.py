"""Hangman: one board from a dictionary."""

from dataclasses import dataclass
from typing import Literal

from wordhall_protocol.base import GameView, Start
from wordhall_protocol.boards import BoardView, Misses, Prompt, Style


@dataclass(frozen=True)
class StartHangman(Start):
    list: str = "dictionary"
    misses: Misses = 7
    mode: str = "hangman"
    style: Style = "letters"
    prompt: Prompt = "show"


@dataclass
class HangmanView(GameView):
    status: Literal["playing", "won", "lost"]
    board: BoardView
    title: str
    mode: str = "hangman"
    leaving_loses: bool = False
    can_hint: bool = False
