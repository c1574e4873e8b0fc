"""A room game that the server has never heard of needs nothing but its own rules."""

from tests.support.clock import SharedClock
from tests.support.rooms import Party, projector_for, scores


async def test_a_game_in_turns_on_one_board_plays_through_a_restart(
    make_server, database_url, bots, tmp_path
):
    clock = SharedClock(tmp_path / "clock")
    prelude = f"import tests.support.relay\n{clock.prelude}"
    options = ["--database", database_url] if database_url else []
    server = make_server(*options, prelude=prelude).start()
    party = await Party.gather(bots, server, mode="relay", rounds=1)
    await party.next()
    ana, ben = party.players
    word = ana.secret
    assert await ben.refusal("guess", letter=word[0]) == "not_now"
    await ana.do("guess", letter=word[0])
    await ben.until(lambda: ben.game["mover"] == ben.id)
    assert ben.board["cells"][0] == word[0]

    server.restart()
    party.host, ana, ben = [await bots.resume(server, bot) for bot in (party.host, ana, ben)]
    projector = await projector_for(bots, server, party.host)
    assert (ben.room["mode"], ben.game["mover"], ben.board["cells"][0]) == ("relay", ben.id, word[0])
    assert projector.room["game"] == ben.game
    await ben.do("hand_on")
    await projector.until(lambda: projector.room["game"]["mover"] == ana.id)
    clock.set(clock.now + 4)  # her turn runs out
    await ben.until(lambda: ben.game["mover"] == ben.id)
    await ben.solve_board()

    party.players = [ana, ben]
    await party.reach("reveal")
    await party.next()
    expected = [("Ben", len(word) - 1, 1), ("Ana", 1, 2)]
    report = await party.host.do("report")
    assert (
        scores(ana.room) == [(row["name"], row["score"], row["rank"]) for row in report["rows"]] == expected
    )
    assert (ana.game["status"], ana.board["answer"]) == ("over", word)


async def test_a_server_without_that_game_refuses_to_host_it(server, bots):
    assert (
        await (await bots.guest(server)).refusal("host", list="pets", rounds=1, mode="relay") == "bad_message"
    )
