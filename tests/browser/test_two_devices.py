"""One player on two devices or in two tabs: the page says only what happened, and spoils nothing."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.support.process import eventually
from wordhall_protocol.dice import StartDice

OVERTAKEN = "You played on another device meanwhile"
EXPOSE = """async () => {
    Object.assign(window, await import("./js/session.js"), { outcomes: {} });
}"""
START_DICE = """turns => void request("start", { mode: "dice", turns })
    .then(() => "done", (refusal) => refusal.code)
    .then((outcome) => (outcomes[turns] = outcome))"""


class Device:
    """A page whose real session is asked for dice games, each known by its number of turns."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.waiting = None
        self.applied_when_last_told = 0

    async def until(self, condition):
        await self.page.wait_for_function(f"() => {condition}", polling=5)

    async def take_seat(self):
        await self.visitor.link("good")
        await self.page.evaluate("() => session.status === 'elsewhere' && resume()")
        await self.until("session.status === 'online'")

    async def outcome(self, turns):
        await self.until(f"outcomes[{turns}]")
        return await self.page.evaluate("turns => outcomes[turns]", turns)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.real_modules
async def test_a_request_is_applied_once_and_called_done_or_else_overtaken_and_dropped(
    hall, bots, page_of, monkeypatch, seed
):
    applied, answer = [], hall.hub.routes.answer

    async def watched(request, player):
        reply = await answer(request, player)
        if isinstance(request, StartDice) and not reply.stale:
            applied.append(request.turns)
        return reply

    monkeypatch.setattr(hall.hub.routes, "answer", watched)
    bot, devices = await bots.guest(hall), []
    for _ in range(2):
        devices.append(Device(await page_of(hall, bot)))
        await devices[-1].page.evaluate(EXPOSE)
        await devices[-1].visitor.link("down")
    random, seated, seen = Random(seed), None, set()

    async def come_back(device):
        turns, device.waiting = device.waiting, None
        stored = turns in applied
        overtaken = len(applied) > device.applied_when_last_told + stored
        await device.take_seat()
        if turns:
            dropped = overtaken and not stored
            assert await device.outcome(turns) == ("dropped" if dropped else "done")
            assert applied.count(turns) == (not dropped)
            told = await device.page.evaluate("() => [session.unsent, (session.unsent = '')][0]")
            assert (told == "link.overtaken") == dropped
            seen.add((stored, overtaken))
        device.applied_when_last_told = len(applied)

    for turns in range(1, 61):
        device = random.choice(devices)
        if device is not seated:
            await come_back(device)
            if seated:
                await seated.until("session.status === 'elsewhere'")
            seated = device
        link = random.choice(["good", "deaf", "slow", "down"])
        await device.visitor.link(link)
        await device.page.evaluate(START_DICE, turns)
        if link == "good":
            assert await device.outcome(turns) == "done"
            device.applied_when_last_told = len(applied)
            continue
        if link == "deaf":
            await eventually(lambda turns=turns: turns in applied)
        await device.visitor.link("down")
        device.waiting, seated = turns, None
    for device in devices:
        await come_back(device)
    assert len(applied) == len(set(applied))
    assert seen == {(False, False), (False, True), (True, False), (True, True)}


async def test_a_password_change_that_another_device_overtook_is_not_called_done(server, bots, page_of):
    bot = await bots.guest(server)
    await bot.do("register", password="correct horse")
    phone = await page_of(server, bot)
    await phone.go_to("Record")
    await phone.fill("Present password", "correct horse")
    await phone.fill("New password", "battery staple")
    await phone.link("down")
    await phone.click("Change password")
    await (await bots.resume(server, bot)).win_quest()
    await phone.link("good")
    await phone.sees(OVERTAKEN)
    await expect(phone.page.get_by_text("Password changed")).to_be_hidden()
    await phone.check_screen()
    await bots.log_in(server, name="Sam", password="correct horse")


async def test_a_begin_that_waited_leaves_the_other_devices_quest_alone(server, sam, bots):
    await sam.link("down")
    await sam.click("Begin the quest")
    laptop = await bots.log_in(server, token=await sam.token())
    await laptop.do("start", mode="quest")
    for list_id in ("colors", "pets"):
        await laptop.do("pick", list=list_id)
        await laptop.solve_board()
    await sam.link("good")
    await sam.sees(OVERTAKEN)
    await sam.click("OK")
    await sam.sees("2 of 3 solved")


async def test_no_old_board_shows_while_play_here_connects_and_a_reload_tells_of_a_lost_guess(
    server, sam, bots
):
    await sam.click("Begin the quest")
    await sam.open_door("Pets")
    await sam.sees("6 misses left")
    await (await bots.log_in(server, token=await sam.token())).do("guess", letter="q")
    await sam.link("slow")
    await sam.click("Play here")
    await sam.sees("One moment")
    await expect(sam.button("Z")).to_be_hidden()
    await sam.link("good")
    await sam.sees("5 misses left")

    await sam.link("down")
    await sam.type("z")
    await sam.page.reload()
    await sam.sees("it may not have counted")
    await sam.click("OK")
    await sam.sees("5 misses left")


async def test_each_tab_follows_who_is_logged_in_and_settings_stay_with_their_player(server, sam):
    await sam.open_quest_choices()
    await sam.switch("Six letters in all").check()
    second = await sam.new_tab(server.url)
    await sam.sees("Open somewhere else")
    await second.click("Not Sam? Switch player")
    await sam.sees("Your name")
    await second.log_in("Ben")
    await second.open_quest_choices()
    await expect(second.switch("Six letters in all")).not_to_be_checked()
    await sam.sees("Open somewhere else")
    await expect(sam.page.get_by_text("Sam")).to_be_hidden()
    await sam.click("Play here")
    await sam.sees("Not Ben?")
