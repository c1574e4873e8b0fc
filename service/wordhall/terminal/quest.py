"""The quest, as a dialogue: pick a category, play its word, and so on to the end."""

from collections.abc import Sequence

from wordhall.terminal.drawing import Ui, board_lines, counted, misses_line, stats_lines
from wordhall.terminal.table import HOW_TO_MOVE, HOW_TO_STOP, Table
from wordhall_protocol.boards import BoardView
from wordhall_protocol.quest import CategoryView, Pick, QuestView, StartQuest

WELCOME = (
    "Welcome to the Quest!",
    "Solve one word in each category. If one runs out of tries, you lose.",
    HOW_TO_MOVE,
)
STRICT = "Strict: right letters count too, and a wrong solve fails the word."


async def play(table: Table, ui: Ui, *, strict: bool) -> None:
    await table.sit_down()
    table.console.say(*WELCOME)
    if table.console.at_terminal:
        table.console.say(HOW_TO_STOP)
    if strict:
        table.console.say(STRICT)
    await _one_quest(table, ui, strict)
    while await table.play_again():
        await _one_quest(table, ui, strict)


async def _one_quest(table: Table, ui: Ui, strict: bool) -> None:
    console, link = table.console, table.link
    await link.send(StartQuest(strict=strict))
    while (quest := link.game(QuestView)).status == "playing":
        console.say("", *_overview(quest.categories), "")
        category = await _pick(table)
        console.say("", f"{category.title}, {_standing(category)}")
        board = await table.play_board(lambda: link.game(QuestView).board, lambda b: _draw(b, ui, strict))
        console.say("Solved!" if board and board.status == "solved" else "That word got away.")
    console.say("", *_overview(quest.categories), "")
    console.say("You have Won!" if quest.status == "won" else "You have Lost!", *stats_lines(link.stats))


async def _pick(table: Table) -> CategoryView:
    """Ask until a board is open. Returns its category."""
    while True:
        quest = table.link.game(QuestView)
        for category in quest.categories:
            if quest.board and quest.board.status == "open" and quest.board.list == category.list:
                return category
        how = f"Type a number from 1 to {len(quest.categories)}, or a category's name."
        if choice := _named(await table.ask("Pick a category:", how), quest.categories):
            await table.try_move(Pick(choice.list))
        else:
            table.console.say(how)


def _named(text: str, categories: Sequence[CategoryView]) -> CategoryView | None:
    """By number, by name, or by a beginning that only one name has."""
    text = text.casefold()
    for number, category in enumerate(categories, 1):
        if text == str(number):
            return category
    exact = [each for each in categories if text in (each.title.casefold(), each.list.casefold())]
    matches = exact or [each for each in categories if each.title.casefold().startswith(text)]
    return matches[0] if len(matches) == 1 else None


def _overview(categories: Sequence[CategoryView]) -> list[str]:
    width = max((len(each.title) for each in categories), default=0)
    return [f"  {n}. {each.title:{width}}   {_standing(each)}" for n, each in enumerate(categories, 1)]


def _standing(category: CategoryView) -> str:
    return "solved" if category.solved else f"{counted(category.words_left, 'try', 'tries')} left"


def _draw(board: BoardView, ui: Ui, strict: bool) -> list[str]:
    lines = board_lines(board, ui, misses_line(board, "Letters" if strict else "Misses"), strict=strict)
    if board.status == "open" and not board.left:
        lines.append("Now solve it: type ! and the whole word.")
    return lines
