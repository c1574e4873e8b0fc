"""Protocol clients at a wheel."""

MOST_MOVES = 100


async def play_wheel_round(players, word, consonants=1):
    """Whoever is to move spins until that many consonants are open, and then solves."""
    wanted = [letter for letter in dict.fromkeys(word) if letter not in "aeiou "][:consonants]
    by_id, game = {bot.welcome["player"]["id"]: bot for bot in players}, players[0].game
    for _ in range(MOST_MOVES):
        mover, step = by_id[game["mover"]], game["step"]
        await mover.until(lambda mover=mover, step=step: mover.game["step"] == step)
        if game["must"] == "letter":
            await mover.do("guess", letter=wanted.pop(), step=step)
        elif wanted:
            await mover.do("spin", step=step)
        else:
            return await mover.do("solve", word=word, step=step)
        game = mover.game
    raise AssertionError("the round did not end")
