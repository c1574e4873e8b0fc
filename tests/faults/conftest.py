import asyncio
from contextlib import asynccontextmanager

import pytest


@pytest.fixture
def unharmed(bots):
    """`async with unharmed(server)`: a well-behaved client plays throughout, and no move may fail."""

    @asynccontextmanager
    async def playing(server):
        bot, done = await bots.guest(server, "Bystander"), asyncio.Event()

        async def play():
            while not done.is_set():
                await bot.do("start", mode="hangman", list="pets")
                await bot.solve_board()
                await asyncio.sleep(0.1)  # a human pace, well under the rate limit

        player = asyncio.create_task(play())
        try:
            yield bot
        finally:
            done.set()
            await player
        assert (await bot.win_quest())["game"]["status"] == "won"

    return playing
