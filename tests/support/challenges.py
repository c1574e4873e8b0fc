"""Protocol clients at challenges."""

from tests.support.lists import SPELLINGS, secret_of
from wordhall.store import snapshots


async def set_homework(bots, server, **terms):
    """The teacher, and the code."""
    teacher = await bots.guest(server, "Teacher")
    return teacher, (await teacher.do("set_challenge", **{"list": "pets"} | terms))["challenge"]["code"]


async def begin(bots, server, code, name="Ana"):
    pupil = await bots.guest(server, name)
    await pupil.do("start", mode="challenge", code=code)
    return pupil


def pet_on(bot):
    return secret_of("pets", len(bot.board["cells"]))


async def play_pets(bot, failing=()):
    """To the end, from wherever the bot is."""
    for _ in range(bot.game["words"]):
        if bot.board["status"] != "open":
            await bot.do("advance")
        await (bot.fail_board() if pet_on(bot) in failing else bot.do("solve", word=pet_on(bot)))
        if bot.game["status"] == "over":
            return


async def daily_words(sql, day, language="en"):
    """No frame holds them, so they come from the database."""
    ((words,),) = await sql(f"SELECT words FROM challenges WHERE code = 'daily-{day}-{language}'")
    return [entry.word for entry in snapshots.load_words(words).entries]


async def finish_daily(bot, sql, misses=0):
    for word in (await daily_words(sql, bot.game["day"], bot.board["language"]))[bot.game["index"] - 1 :]:
        for _ in range(misses):
            await bot.do("solve", word="wrong")
        if (await bot.do("solve", word=word))["game"]["status"] != "over":
            await bot.do("advance")


async def spell(bot, wrong=()):
    """To the end of a challenge on `SPELLINGS`. `wrong` has a first try for some words."""
    wrong = dict(wrong)
    for _ in range(3 * len(SPELLINGS)):
        if bot.game["status"] == "over":
            return
        if bot.board["status"] != "open":
            await bot.do("advance")
        word = SPELLINGS[bot.board["clue"]]
        await bot.do("solve", word=wrong.pop(word, word))
    raise AssertionError("it did not end")
