"""What making clips costs the other players."""

import asyncio
import shutil
from time import perf_counter

from tests.bench.crowd import Player, gather, percentile, serving
from tests.support.voices import real_voices

WORDS, PLAYERS, PAUSE_SECONDS = 100, 200, 0.5


def add_voice(data):
    shutil.copytree(real_voices(), data / "voices")


async def clips_made(teacher, code):
    while (clips := await teacher.ask("clips", code=code))["waiting"]:
        assert not clips["failed"], clips
        await asyncio.sleep(0.25)


async def speech():
    """The voice's process shares the server's one core."""
    with serving(prepare=add_voice) as server:
        players, waits = await gather([server], PLAYERS), []
        teacher = await Player().log_in(server)

        async def set_a_test():
            reply = await teacher.ask("set_challenge", list="dictionary", count=WORDS, purpose="test")
            await clips_made(teacher, reply["challenge"]["code"])

        async def play(number):
            await asyncio.sleep(PAUSE_SECONDS * number / PLAYERS)
            while not setting.done():
                asked = perf_counter()
                await players[number].move()
                waits.append(perf_counter() - asked)
                await asyncio.sleep(PAUSE_SECONDS)

        began, setting = perf_counter(), asyncio.ensure_future(set_a_test())
        await asyncio.gather(setting, *map(play, range(PLAYERS)))
        print(
            f"{WORDS} clips took {perf_counter() - began:.0f} s; of {len(waits)} moves meanwhile, "
            f"p99 {1000 * percentile(waits, 99):.0f} ms, at worst {1000 * max(waits):.0f} ms"
        )
