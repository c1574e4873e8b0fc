"""What the rules say has happened. The log is written from these, so none may hold a word or a letter."""

from wordhall.games.board import Board
from wordhall_protocol.base import Move
from wordhall_protocol.boards import Guess, Hint, Solve
from wordhall_protocol.quest import Pick


class Event:
    __slots__ = ("fields", "name")

    def __init__(self, name: str, **fields: object) -> None:
        self.name, self.fields = name, fields


def move_events(move: Move, board: Board | None) -> tuple[Event, ...]:
    """For a move that was taken, given the board that it led to if it was made on one."""
    if board and isinstance(move, Guess):
        made = Event("letter_guessed", hit=bool(board.hits), left=board.left)
    elif board and isinstance(move, Solve):
        made = Event("solve_tried", hit=board.status == "solved", left=board.left)
    elif board and isinstance(move, Hint):
        made = Event("hint_taken", left=board.left)
    elif isinstance(move, Pick):
        made = Event("category_picked", list=list_label(move.list))
    else:
        made = Event("move_made", move=move.TYPE)
    if board and board.status != "open":
        return made, Event("word_finished", list=list_label(board.list), status=board.status)
    return (made,)


def list_label(list_id: str) -> str:
    """A share name opens its list to anyone, so an event has only enough of it to tell lists apart."""
    return list_id[:11] if list_id.startswith("shared-") else list_id
