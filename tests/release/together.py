"""The part of a release's recording that has teams, the wheel, the players' own words and challenges."""

import sqlite3
from contextlib import closing

from tests.support.challenges import begin, daily_words, pet_on, play_pets, set_homework
from tests.support.rooms import Party

DUE = 4_000_000_000


async def leave_rooms_unfinished(bots, server):
    """Returns each player's bot, by the name that the transcript knows them under."""
    teams = await Party.gather(bots, server, ["Dee", "Eli", "Fay", "Gus"], teams=2, generated_names=True)
    dee, eli, fay, gus = teams.players
    for _ in range(2):
        await teams.next()
        await dee.solve_board()
        await eli.do("solve", word="wrong")
        await eli.solve_board()
        await fay.fail_board()
        await gus.solve_board()
        await teams.reach("reveal")
    await teams.next()

    wheel = await Party.gather(bots, server, ["Ivy", "Jon"], mode="wheel", turn_seconds=0)
    ivy, jon = wheel.players
    await wheel.next()
    await ivy.solve_board()
    await wheel.reach("reveal")
    await wheel.next()
    await jon.do("solve", word="wrong")

    own = await Party.gather(bots, server, ["Kit", "Lou"], list="", rounds=None, own_words=True)
    await own.players[0].do("offer_word", word="otter", clue="it swims")
    return {
        "coach": teams.host,
        "dee": dee,
        "eli": eli,
        "spinner": wheel.host,
        "ivy": ivy,
        "jon": jon,
        "parlour": own.host,
        "lou": own.players[1],
    }


async def leave_challenges_unfinished(bots, server):
    """Mia has 1 of 3 right first time, Ned 3 at his second attempt, and Oli 1 with a word in play."""
    owner, code = await set_homework(bots, server, style="spell", hints=True, standings=True, due=DUE)
    mia, ned, oli, pia, rex = [
        await begin(bots, server, code, name) for name in ("Mia", "Ned", "Oli", "Pia", "Rex")
    ]
    await mia.do("solve", word=pet_on(mia))
    await mia.do("advance")
    await mia.do("hint")
    await mia.do("solve", word=pet_on(mia))
    await mia.do("advance")
    await mia.do("solve", word=pet_on(mia) + "e")
    await mia.do("solve", word=pet_on(mia))
    for _ in range(3):
        await ned.do("solve", word="dog")
    await owner.do("change_entry", code=code, entry=ned.game["entry"], action="retry")
    await ned.do("start", mode="challenge", code=code)
    await play_pets(ned)
    await oli.do("solve", word=pet_on(oli))
    await oli.do("advance")
    await oli.do("solve", word="fox")
    await play_pets(pia)
    await pia.do("delete_me")
    await owner.do("change_entry", code=code, entry=rex.game["entry"], action="remove")

    word = (await mia.do("set_challenge", word="heron", clue="it wades"))["challenge"]["code"]
    uma = await begin(bots, server, word, "Uma")
    await uma.do("guess", letter="e")
    await uma.do("guess", letter="z")

    val = await bots.guest(server, "Val")
    await val.do("start", mode="daily")
    await val.do("solve", word=(await _daily_words(server, val.game["day"]))[0])
    return {"owner": owner, "mia": mia, "ned": ned, "oli": oli, "uma": uma, "val": val}


async def play_on_in_rooms(talk, tokens):
    _, dee, eli = [await talk.hello(who, token=tokens[who]) for who in ("coach", "dee", "eli")]
    await talk.ask("coach", "report", utc_offset=0)
    await talk.ask("coach", "roster", page=1)
    await talk.ask("dee", "react", emoji="🎉")
    await talk.ask("coach", "kick", player=eli.id)
    await talk.ask("coach", "readmit", player=eli.id)
    await talk.ask("coach", "rematch", list="colors", rounds=1)
    await talk.ask("coach", "set_teams", player=dee.id, team="team-1")
    await talk.ask("coach", "hand_over", player=dee.id)

    _, ivy, _ = [await talk.hello(who, token=tokens[who]) for who in ("spinner", "ivy", "jon")]
    await talk.ask("spinner", "report", utc_offset=0)
    await talk.ask("jon", "spin")
    await talk.ask("jon", "suggest", letter="t")
    await talk.ask("ivy", "solve", word=ivy.secret)

    await talk.hello("lou", token=tokens["lou"])
    await talk.ask("lou", "offer_word", word="heron")


async def play_on_at_challenges(talk, tokens, server):
    _, mia, oli, uma, val = [
        await talk.hello(who, token=tokens[who]) for who in ("owner", "mia", "oli", "uma", "val")
    ]
    code, day = mia.game["code"], val.game["day"]
    await talk.ask("owner", "challenge_report", code=code, utc_offset=0)
    await talk.ask("mia", "challenge", code=code)
    await talk.ask("oli", "solve", word=pet_on(oli))
    await talk.ask("oli", "advance")
    await talk.ask("oli", "hint")
    await talk.ask(
        "owner", "change_entry", code=code, entry=oli.game["entry"], action="rename", name="Oliver"
    )
    await talk.ask("owner", "adjust_challenge", code=code, title="Week 1")
    await talk.ask("owner", "challenges")

    await talk.ask("uma", "solve", word="heron")
    await talk.ask("mia", "challenge_report", code=uma.game["code"], utc_offset=0)
    await talk.ask("mia", "delete_challenge", code=uma.game["code"])
    await talk.ask("mia", "set_challenge", word="stork")

    for word in (await _daily_words(server, day))[1:]:
        await talk.ask("val", "advance")
        await talk.ask("val", "solve", word=word)
    await talk.ask("val", "daily", day=day)

    saved = await talk.ask("owner", "save_rows", title="Sky", language="en", rows="moon\tin the night")
    own = saved["lists"][-1]
    await talk.ask("owner", "open_list", list=own["id"])
    await talk.ask("owner", "share_list", list=own["id"], copyable=True)
    await talk.ask("mia", "copy_list", list=own["share"])


async def _daily_words(server, day):
    async def sql(statement):
        with closing(sqlite3.connect(f"{(server.data / 'wordhall.db').as_uri()}?mode=ro", uri=True)) as file:
            return file.execute(statement).fetchall()

    return await daily_words(sql, day)
