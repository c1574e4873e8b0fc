"""Holds a release still: its data, its wire and its Python names, as files beside this one.

With that release installed, run: python -m tests.release.record tests/release/COMMIT
"""

import asyncio
import json
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release import together
from tests.release.names import public_names, public_requests
from tests.release.transcript import Recorder
from tests.support.bot import Bots
from tests.support.lists import write_lists
from tests.support.process import ServerProcess
from tests.support.rooms import Party

PASSWORD = "correct horse"


async def leave_games_unfinished(bots, server):
    """Returns each player's bot, by the name that the transcript knows them under."""
    quester, hanger, roller, owner = [
        await bots.guest(server, name) for name in ("Quinn", "Hana", "Rolf", "Álvaro")
    ]
    await quester.do("start", mode="quest")
    await quester.do("pick", list="colors")
    await quester.solve_board()
    await quester.do("pick", list="pets")
    await quester.fail_board()
    await quester.do("pick", list="cities")
    await quester.do("guess", letter=quester.secret[1])
    await quester.do("guess", letter="z")

    await hanger.do("start", mode="hangman", list="pets")
    await hanger.solve_board()
    await hanger.do("start", mode="hangman", list="colors", misses=4)
    await hanger.do("guess", letter="e")
    await hanger.do("guess", letter="q")

    await roller.do("start", mode="dice", turns=3)
    await roller.do("roll")

    await owner.do("register", password=PASSWORD)
    await owner.win_quest()
    await owner.do("save_list", title="Año", data="niño - child".encode(), language="es")

    party = await Party.gather(bots, server, ["Ana", "Ben", "Cem"], seconds=600)
    ana, ben, cem = party.players
    await party.next()
    await ana.solve_board()
    await ben.do("guess", letter="z")
    await ben.solve_board()
    await cem.fail_board()
    await party.reach("reveal")
    await party.next()
    await ana.solve_board()
    await party.next()
    await party.next()
    await party.host.do("rematch")
    await party.next()
    await ben.solve_board()
    await ana.do("guess", letter="q")
    await party.host.do("adjust", locked=True)
    return {
        "quinn": quester,
        "hana": hanger,
        "rolf": roller,
        "alvaro": owner,
        "teacher": party.host,
        "ana": ana,
        "ben": ben,
        "cem": cem,
    }


async def play_on_alone(talk, tokens):
    quinn = await talk.hello("quinn", token=tokens["quinn"])
    await talk.ask("quinn", "guess", letter="z")
    await talk.ask("quinn", "guess", letter="j", board=quinn.board["id"])
    await talk.ask("quinn", "solve", word=quinn.secret)
    await talk.ask("quinn", "pick", list="colors")
    await talk.ask("quinn", "pick", list="pets")
    await talk.ask("quinn", "solve", word=quinn.secret)
    await talk.ask("quinn", "pick", list="pets", seq=quinn.seq)
    await talk.ask("quinn", "records")
    await talk.ask("quinn", "start", mode="quest", lists=["pets", "cities", "colors"], strict=True)
    await talk.ask("quinn", "quit")

    await talk.hello("hana", token=tokens["hana"])
    for letter in ("12", "ж", "ab", "x", "z", "v"):
        await talk.ask("hana", "guess", letter=letter)
    await talk.ask("hana", "records")

    await talk.hello("rolf", token=tokens["rolf"])
    for _ in range(3):
        await talk.ask("rolf", "roll", chance=True)
    await talk.ask("rolf", "start", mode="dice", turns=2)

    await talk.hello("alvaro", name="álvaro", password="wrong one")
    alvaro = await talk.hello("alvaro", name="álvaro", password=PASSWORD)
    own = alvaro.welcome["lists"][-1]
    await talk.ask("alvaro", "export_list", list=own["id"])
    await talk.ask("alvaro", "describe_list", list=own["share"])
    await talk.ask("alvaro", "start", mode="hangman", list=own["id"])
    await talk.ask("alvaro", "guess", letter="Ñ")
    await talk.ask("alvaro", "solve", word="NIÑO")
    await talk.ask("alvaro", "rename_list", list=own["id"], title="Niños")
    await talk.ask("alvaro", "lobby")
    await talk.ask("alvaro", "change_password", old_password=PASSWORD, password="battery staple")
    await talk.ask("alvaro", "log_out")


async def finish_the_race(talk, tokens):
    teacher, ana, *_ = [await talk.hello(who, token=tokens[who]) for who in ("teacher", "ana", "ben", "cem")]
    await talk.hello("screen", type="watch", key=teacher.room["projector"])
    await talk.ask("teacher", "report", race=1)
    await talk.ask("ana", "guess", letter="q")
    await talk.ask("ana", "solve", word=ana.secret, board=ana.board["id"])
    await talk.ask("ana", "next")
    await talk.ask("cem", "guess", letter="z")
    await talk.ask("teacher", "adjust", paused=True)
    await talk.ask("cem", "guess", letter="x")
    await talk.ask("teacher", "adjust", paused=False)
    await talk.ask("teacher", "next", round=1, phase="round")
    await talk.pushed("cem", "state", "reveal")
    await talk.pushed("screen", "room", "reveal")
    await talk.ask("teacher", "next", round=1, phase="round")
    await talk.ask("teacher", "next")
    for who in ("ana", "ben", "cem"):
        await talk.pushed(who, "state", "round")
        await talk.ask(who, "solve", word=ana.secret)
    await talk.ask("teacher", "next")
    await talk.pushed("ana", "state", "over")
    await talk.ask("teacher", "report")
    await talk.ask("teacher", "rooms")


async def begin_afresh(talk):
    await talk.hello("host", protocol=2, name="Hal")
    host = await talk.hello("host", name="Hal")
    await talk.hello("sam", name="Sam")
    await talk.hello("twin", name="sam")
    await talk.ask("host", "ping")
    await talk.ask("host", "dance")
    await talk.ask("host", "preview_list", data=b"# Sky\nmoon - in the night\nmoon")
    saved = await talk.ask("host", "save_list", title="Sky", data=b"moon - in the night")
    await talk.ask("host", "host", list="nothing", rounds=1)
    await talk.ask("host", "host", list=saved["lists"][-1]["id"], rounds=1, misses=2, play=True)
    code = host.room["code"]
    await talk.ask("host", "invitation", origin="http://127.0.0.1/")
    await talk.ask("sam", "join", code="ZZZZZZ")
    await talk.ask("sam", "join", code=code)
    await talk.ask("twin", "join", code=code)
    await talk.ask("twin", "join", code=code, name="Kim")
    await talk.ask("sam", "start", mode="quest")
    await talk.ask("host", "rename", player=talk.bots["twin"].id, name="Kimberly")
    await talk.ask("host", "kick", player=talk.bots["twin"].id)
    await talk.pushed("twin", "state", None)
    await talk.ask("twin", "join", code=code)
    await talk.ask("host", "next")
    await talk.pushed("sam", "state", "round")
    await talk.ask("host", "guess", letter="o")
    await talk.ask("host", "solve", word="Moon")
    await talk.ask("sam", "solve", word="noon")
    await talk.ask("sam", "guess", letter="z")
    await talk.ask("host", "finish")
    await talk.ask("host", "rematch", words="missed")
    await talk.ask("sam", "leave")
    await talk.ask("host", "delete_room", code=code)
    await talk.ask("host", "delete_list", list=saved["lists"][-1]["id"])
    await talk.ask("twin", "register", password=PASSWORD, name="Kim")
    await talk.ask("twin", "delete_me", password=PASSWORD)


async def record(server, folder):
    async with Bots() as bots:
        players = await leave_games_unfinished(bots, server.start())
        players |= await together.leave_rooms_unfinished(bots, server)
        players |= await together.leave_challenges_unfinished(bots, server)
        await asyncio.to_thread(server.stop)
        shutil.copyfile(server.data / "wordhall.db", folder / "wordhall.db")
        stopped_at, tokens = time.time(), {who: bot.token for who, bot in players.items()}
        talk = Recorder(bots, server.start())
        await play_on_alone(talk, tokens)
        await finish_the_race(talk, tokens)
        await together.play_on_in_rooms(talk, tokens)
        await together.play_on_at_challenges(talk, tokens, server)
        await begin_afresh(talk)
    talk.write(folder / "transcript.jsonl")
    made = {"stopped_at": stopped_at, "tokens": tokens, "requests": public_requests()}
    (folder / "made.json").write_text(json.dumps(made, indent=1))
    (folder / "names.json").write_text(json.dumps(public_names()).replace("], ", "],\n "))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        process = ServerProcess(Path(scratch), *write_lists(Path(scratch)))
        try:
            asyncio.run(record(process, Path(sys.argv[1])))
        finally:
            process.kill()
