"""Hangman, as a dialogue."""

from wordhall.terminal.drawing import Ui, board_lines, capitals, stats_lines
from wordhall.terminal.table import HOW_TO_HINT, HOW_TO_MOVE, HOW_TO_STOP, Table
from wordhall_protocol.boards import BoardView
from wordhall_protocol.hangman import HangmanView, StartHangman


async def play(table: Table, ui: Ui) -> None:
    await table.sit_down()
    table.console.say("Welcome to Hangman!")
    if table.console.at_terminal:  # programs read the lines that go into a pipe
        table.console.say(HOW_TO_MOVE, HOW_TO_HINT, HOW_TO_STOP)
    await _one_game(table, ui)
    while await table.play_again():
        await _one_game(table, ui)


async def _one_game(table: Table, ui: Ui) -> None:
    console, link = table.console, table.link

    def draw(board: BoardView) -> list[str]:
        return board_lines(board, ui, f"Guesses: {board.allowance - board.left}")

    await link.send(StartHangman())
    await table.play_board(lambda: link.game(HangmanView).board, draw)
    game = link.game(HangmanView)
    console.say("You have Won!" if game.status == "won" else "You have Lost!")
    if game.board.answer:
        console.say(f"The word was: {capitals(game.board.answer, game.board.language)}")
    console.say(*stats_lines(link.stats))
