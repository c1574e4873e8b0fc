"""Dice, as a dialogue."""

from wordhall.terminal.drawing import counted
from wordhall.terminal.table import Table
from wordhall_protocol.dice import MAX_TURNS, DiceView, Roll, RollView, StartDice

RULES = (
    "The rules: each turn you roll two dice and score their sum.",
    "A pair earns a bonus of 6, and a sum of 7 or 11 earns a bonus of 5.",
)


async def play(table: Table) -> None:
    name = await table.introduce()
    table.console.say(f"Hello, {name}! Welcome to Dice.", *RULES)
    await table.console.ask("Press Enter to begin.")
    await _one_game(table)
    while await table.play_again():
        await _one_game(table)


async def _one_game(table: Table) -> None:
    console, link = table.console, table.link
    await link.send(StartDice(await _ask_turns(table)))
    while (game := link.game(DiceView)).status == "playing":
        await link.send(Roll())
        console.say(*_roll_lines(link.game(DiceView)))
    console.say(f"Total: {game.total} points in {counted(game.turns, 'turn', 'turns')}.")
    if link.stats and link.stats.best_mean is not None:
        console.say(f"Your best mean: {link.stats.best_mean:.2f} points a roll.")


async def _ask_turns(table: Table) -> int:
    while True:
        text = await table.ask(f"How many turns (1 to {MAX_TURNS})?", " ".join(RULES))
        if text.isdecimal() and 1 <= int(text) <= MAX_TURNS:
            return int(text)
        table.console.say(f"Error: Type a whole number from 1 to {MAX_TURNS}.")


def _roll_lines(game: DiceView) -> list[str]:
    """In columns, so that a long game reads as a table."""
    if game.roll is None:
        return []
    turn = f"{game.turns - game.turns_left:{len(str(game.turns))}}"
    return [f"Roll {turn}: {_score(game.roll)}  total {game.total}"]


def _score(roll: RollView) -> str:
    low, high = roll.dice
    bonuses = f"pair bonus {roll.pair_bonus}  7/11 bonus {roll.seven_eleven_bonus}"
    return f"[{low}] [{high}]  sum {roll.sum:2}  {bonuses}  points {roll.points:2}"
