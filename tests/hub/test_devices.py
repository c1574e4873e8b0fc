"""One player on several devices: each learns which requests were its own."""

from random import Random

import pytest

from wordhall.store import devices


@pytest.mark.parametrize("seed", range(3))
async def test_a_device_is_told_the_last_request_that_was_stored_from_it(hall, bots, seed):
    random, bot = Random(seed), await bots.log_in(hall, name="Sam", device="phone")
    device, stored = "phone", {"phone": 0, "laptop": 0}
    for _ in range(25):
        for _ in range(random.randrange(3)):
            if random.random() < 0.3:
                assert await bot.refusal("leave") == "not_now"
            else:
                stored[device] = (await bot.do("start", mode="dice", turns=1))["seq"]
        device = random.choice(["phone", "laptop", None])  # a client from before devices names none
        bot = await bots.log_in(hall, token=bot.token, device=device)
        assert bot.welcome.get("device_seq") == (device and stored[device])
        assert bot.welcome["seq"] == max(stored.values())


async def test_only_a_players_latest_devices_are_remembered(hall, bots):
    bot = await bots.guest(hall)
    for number in range(30):
        await bots.log_in(hall, token=bot.token, device=f"tab{number}")
    kept = {device for (device,) in await hall.sql("SELECT device FROM devices")}
    assert kept == {f"tab{number}" for number in range(30 - devices.MOST_REMEMBERED, 30)}
