"""A friends' room, beside a teacher's."""

import pytest

from tests.support.rooms import Party, projector_for

pytestmark = pytest.mark.sqlite_only


def tally(bot):
    return {each["name"]: (each["score"], each["rank"]) for each in bot.room["tally"]}


@pytest.mark.parametrize("friends", [False, True])
async def test_only_friends_see_each_others_tries(hall, bots, friends):
    party = await Party.gather(bots, hall, friends=friends, play=False)
    (ana, ben), projector = party.players, await projector_for(bots, hall, party.host)
    await party.next()
    await ben.do("guess", letter="z")
    await ben.do("solve", word="blue tit")
    assert {each["cells"] for each in (await ana.do("guess", letter="q"))["room"]["rivals"]} == {None}
    await ana.solve_board()
    watched = next(each for each in ana.room["rivals"] if each["name"] == "Ben")
    assert (watched["missed"], ana.room["standings"][0]["score"]) == (
        (["z"], 200) if friends else (None, 150)
    )
    await party.next()
    await projector.until(lambda: projector.room["phase"] == "reveal")
    shown = [{"name": "Ben", "text": "blue tit"}] if friends else None
    assert ana.room["wrong_solves"] == projector.room["wrong_solves"] == shown


@pytest.mark.parametrize(("friends", "answer"), [(False, "error"), (True, "state")])
async def test_only_friends_offer_any_word_and_change_the_game_in_the_lobby(hall, bots, friends, answer):
    party = await Party.gather(bots, hall, friends=friends, play=False, own_words=True)
    assert (await party.players[0].ask("offer_word", word="blue tit"))["type"] == answer
    assert (await party.host.ask("rematch", mode="wheel", list="pets"))["type"] == answer
    assert (party.host.room["race"], party.host.room["mode"]) == (1, "wheel" if friends else "race")


async def test_offered_words_outlast_a_change_of_game_in_the_lobby(hall, bots):
    party = await Party.gather(bots, hall, friends=True, play=False, own_words=True)
    for bot, word in zip(party.players, ("otter", "heron"), strict=True):
        await bot.do("offer_word", word=word)
    await party.host.do("rematch", mode="wheel", own_words=True)
    assert party.host.room["own_words"]["offers"] == 2
    await party.next()
    mover = next(bot for bot in party.players if bot.id == bot.game["mover"])
    assert (await mover.do("solve", word="a blue tit"))["game"]["last"]["text"] == "a blue tit"


async def test_each_friend_keeps_a_colour_of_their_own_from_game_to_game(hall, bots):
    early = await bots.guest(hall, "Early")
    party = await Party.gather(
        bots, hall, [f"Friend {letter}" for letter in "ABCDEFGHIJ"], friends=True, play=True
    )
    await party.next()
    before = party.host.room["colours"]
    await early.do("join", code=party.code)
    await party.host.do("finish")
    await party.host.do("rematch")
    assert before.items() < party.host.room["colours"].items()
    assert sorted(party.host.room["colours"].values()) == [*range(12)]


async def test_the_tally_adds_up_the_places_of_players_and_of_teams(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cy"], friends=True, play=True, rounds=1)
    host, (ana, ben, _) = party.host, party.players
    await party.next()
    await host.do("guess", letter="z")
    for bot in (ana, ben, host):
        await bot.solve_board()
    await host.do("finish")
    assert tally(host) == {"Ana": (3, 1), "Ben": (3, 1), "Teacher": (1, 3), "Cy": (0, 4)}
    await host.do("rematch", teams=2)
    for bot, team in zip([host, *party.players], (1, 2, 2, 1), strict=True):
        await host.do("set_teams", player=bot.id, team=f"team-{team}")
    await party.next()
    assert host.room["tally"] is None
    await host.solve_board()
    await host.do("finish")
    await host.do("kick", player=ben.id)
    assert tally(host) == {"Teacher": (4, 1), "Ana": (3, 2), "Cy": (3, 2)}
