"""What the games share: sitting down, making a move, playing a board."""

from collections.abc import Callable
from dataclasses import dataclass

from wordhall.terminal.console import Console, Left
from wordhall.terminal.link import Link
from wordhall_protocol.base import Move
from wordhall_protocol.boards import BoardView, Guess, Hint, Solve
from wordhall_protocol.errors import Code, Refusal

GUEST = "Guest"
HOW_TO_MOVE = "Type a letter to guess it, or ! and the whole word to solve it, like !zebra."
HOW_TO_SPELL = "Type the whole word. Every mark in it counts. Put ! before a word such as help or quit."
HOW_TO_HINT = "Type hint to open a letter, at the cost of a miss."
HOW_TO_STOP = "Type ? for help, or quit to stop."
_ENDINGS = (Code.CHALLENGE_CLOSED, Code.UNKNOWN_CHALLENGE, Code.KICKED)


@dataclass(frozen=True)
class Table:
    console: Console
    link: Link
    name: str | None = None  # as given beforehand

    async def sit_down(self) -> str:
        """Log in without a question. Returns the player's name."""
        return await self.link.log_in(GUEST if self.name is None else self.name)

    async def introduce(self) -> str:
        """The same, but a name that was not given is asked for."""
        while self.name is None:
            try:
                return await self.link.log_in(await self.console.ask("What is your name?"))
            except Refusal as refusal:
                if refusal.code != Code.BAD_NAME:
                    raise
                self.console.say(f"Error: {refusal.message}")
        return await self.sit_down()

    async def ask(self, prompt: str, help: str) -> str:
        """The answer, unless it asks for help or to stop."""
        while (text := await self.console.ask(prompt)).lower() in ("?", "help"):
            self.console.say(help, HOW_TO_STOP)
        if text.lower() in ("quit", "exit"):
            raise Left
        return text

    async def try_move(self, move: Move) -> None:
        """A refused move costs nothing, and is explained in the hub's own words."""
        try:
            await self.link.send(move)
        except Refusal as refusal:
            if refusal.code in _ENDINGS:
                raise
            self.console.say(f"Error: Invalid move: {refusal.message}")
            if refusal.code == Code.TOO_MANY_LETTERS and isinstance(move, Guess):
                self.console.say(HOW_TO_MOVE)

    async def play_board(
        self, current: Callable[[], BoardView | None], draw: Callable[[BoardView], list[str]]
    ) -> BoardView | None:
        """Ask for moves until the board is finished, drawing it whenever it changes. Returns it then."""
        shown = None
        while board := current():
            if board != shown:
                self.console.say(*draw(board))
                shown = board
            if board.status != "open":
                break
            text = await self.ask("Enter move:", HOW_TO_SPELL if board.style else HOW_TO_MOVE)
            if text.lower() == "hint":
                await self.try_move(Hint(board.id))
            elif text.startswith("!") or board.style:
                await self.try_move(Solve(text.removeprefix("!"), board.id))
            else:
                await self.try_move(Guess(text, board.id))
        return board

    async def play_again(self) -> bool:
        return await self.console.confirm("Play Again?")
