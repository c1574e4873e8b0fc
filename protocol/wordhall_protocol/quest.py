"""The quest: one word in each of three categories."""

from dataclasses import dataclass
from typing import Literal

from wordhall_protocol.base import GameView, Move, Start
from wordhall_protocol.boards import BoardView


@dataclass(frozen=True)
class StartQuest(Start):
    lists: tuple[str, str, str] | None = None
    strict: bool = False
    mode: str = "quest"


@dataclass(frozen=True)
class Pick(Move, type="pick"):
    list: str


@dataclass
class CategoryView:
    list: str
    title: str
    solved: bool
    words_left: int


@dataclass
class QuestView(GameView):
    status: Literal["playing", "won", "lost"]
    categories: tuple[CategoryView, ...]
    strict: bool
    board: BoardView | None = None
    mode: str = "quest"
    leaving_loses: bool = False
