from random import Random

import pytest

from tests.support.rooms import Party, projector_for, scores
from wordhall.games.outcomes import Outcome
from wordhall.games.rooms import updates
from wordhall.store import rooms, snapshots
from wordhall_protocol.rooms import Next

pytestmark = pytest.mark.sqlite_only

HOST_ONLY = {
    "next": {},
    "adjust": {"locked": True},
    "finish": {},
    "rematch": {},
    "kick": {"player": "2"},
    "readmit": {"player": "2"},
    "rename": {"player": "2", "name": "X"},
    "report": {},
}


@pytest.fixture
async def party(hall, bots):
    party = await Party.gather(bots, hall, ["Ana", "Ben", "Cem"])
    await party.next()
    return party


def progress(host):
    return [
        (cell["progress"], cell["away"]) for cell in sorted(host.room["grid"], key=lambda cell: cell["id"])
    ]


async def test_a_round_ends_when_everyone_has_finished_and_equal_scores_share_a_rank(party):
    ana, ben, cem = party.players
    assert scores((await ana.solve_board())["room"])[0] == ("Ana", 160, 1)
    await ben.solve_board()
    assert (ben.room["phase"], ben.board["answer"]) == ("round", None)
    await cem.fail_board()
    await party.reach("reveal")
    assert scores(party.host.room) == [("Ana", 160, 1), ("Ben", 160, 1), ("Cem", 0, 3)]
    assert (
        {bot.room["answer"] for bot in [party.host, *party.players]} == {cem.board["answer"]} == {cem.secret}
    )


async def test_nobody_is_sent_the_word_or_anothers_letters_before_the_reveal(hall, bots, party, logged):
    ana, ben, cem = party.players
    projector, word = await projector_for(bots, hall, party.host), ana.secret
    await ben.do("guess", letter=word[0])
    await cem.fail_board()
    await ana.solve_board()
    await party.host.do("report")
    for bot in (party.host, projector, cem):
        await bot.until(lambda bot=bot: bot.room["finished"] == 2)
        assert not any(word.encode() in frame for frame in bot.frames[1:])
        board = bot.board if bot is cem else bot.room["game"]["board"]
        assert board["cells"] == [""] * len(word)
    assert projector.room["game"]["board"]["guessed"] == party.host.room["game"]["board"]["guessed"] == []
    assert word not in repr([event.values() for event in logged])
    await party.next()
    await projector.until(lambda: projector.room["answer"] == word)


@pytest.mark.postgres_too
async def test_each_host_only_request_is_refused_for_others(hall, bots, party):
    others = [party.players[0], await bots.guest(hall), await projector_for(bots, hall, party.host)]
    before = await hall.sql("SELECT * FROM rooms")
    for bot in others:
        for kind, fields in (HOST_ONLY | {"delete_room": {"code": party.code}}).items():
            assert await bot.refusal(kind, **fields) == "not_host"
    assert await hall.sql("SELECT * FROM rooms") == before
    assert [(bot.room["grid"], bot.room["projector"]) for bot in others[::2]] == [(None, None)] * 2


async def test_the_host_ending_a_round_fails_the_boards_still_open(party):
    ana = party.players[0]
    await ana.do("guess", letter="z")
    await party.next()
    assert [bot.board["status"] for bot in party.players] == ["failed"] * 3
    assert await ana.refusal("guess", letter="a") == "not_now"


async def test_a_guess_for_one_round_never_lands_on_a_later_one(hall, bots, party):
    ana = party.players[0]
    first = ana.board["id"]
    await party.next()
    await party.next()
    ana = await bots.resume(hall, ana)
    assert await ana.refusal("guess", letter="a", board=first) == "not_now"


@pytest.mark.postgres_too
async def test_a_guess_cannot_slip_past_a_close_that_this_node_has_not_heard_of(hall, party):
    async def close_round(tx):
        await rooms.save(tx, updates.go_on(await rooms.load(tx, 1), Next(), tx.now, Random(1)))

    await hall.hub.store.write_alone(close_round)
    assert await party.players[0].refusal("guess", letter="a") == "not_now"
    ((outcome, own),) = await hall.sql("SELECT DISTINCT outcome, own FROM outcomes")
    assert (snapshots.load(outcome, Outcome).status, own) == ("skipped", None)


async def test_leaving_and_rejoining_gives_no_fresh_board_and_a_late_joiner_gets_the_round(hall, bots, party):
    ana = party.players[0]
    board = (await ana.do("guess", letter="z"))["game"]["board"]
    await ana.do("leave")
    assert (await ana.do("join", code=party.code))["game"]["board"] == board
    assert (await bots.resume(hall, ana)).board == board
    late = await bots.guest(hall, "Dee")
    await late.do("join", code=party.code)
    assert (late.board["id"], late.board["left"]) == (board["id"], 6)


async def test_a_pause_refuses_guesses_until_it_ends(party):
    ana = party.players[0]
    await party.host.do("adjust", paused=True)
    assert await ana.refusal("guess", letter="a") == "not_now"
    await party.host.do("adjust", paused=False)
    await ana.do("guess", letter="a")


async def test_a_timed_race_runs_on_while_its_host_sleeps_and_she_returns_as_host(hall, bots, clock):
    party = await Party.gather(bots, hall, ["Ana"], seconds=5, auto=True)
    await party.host.do("next")
    await party.host.socket.close()
    (ana,) = party.players
    for seconds, phase in [(5, "reveal"), (6, "round"), (5, "reveal"), (6, "over")]:
        await clock.advance(seconds, hall)
        await ana.until(lambda phase=phase: ana.room["phase"] == phase)
    assert (ana.room["round"], ana.game["status"]) == (2, "over")
    assert await ana.refusal("rematch") == "not_host"
    await (await bots.resume(hall, party.host)).do("rematch")


async def test_the_grid_shows_who_is_solved_stuck_or_away_and_the_away_are_waited_for_a_while(
    hall, party, clock
):
    ana, ben, cem = party.players
    await ana.solve_board()
    for letter in "jmqv":
        await ben.do("guess", letter=letter)
    await cem.socket.close()
    host = party.host
    await host.until(lambda: progress(host) == [("solved", False), ("stuck", False), ("waiting", True)])
    assert (await ben.solve_board())["room"]["phase"] == "round"
    await clock.advance(16, hall)
    await host.until(lambda: host.room["phase"] == "reveal")


async def test_a_host_who_plays_has_a_board_and_a_place(hall, bots):
    party = await Party.gather(bots, hall, ["Ana"], play=True)
    await party.next()
    await party.host.solve_board()
    assert scores(party.host.room) == [("Teacher", 160, 1), ("Ana", 0, 2)]


async def test_players_get_the_top_ten_and_their_own_line(hall, bots):
    party = await Party.gather(bots, hall, [f"Pupil {number}" for number in range(13)])
    await party.next()
    first, last = party.players[0], party.players[-1]
    assert [len(bot.room["standings"]) for bot in (party.host, first, last)] == [13, 10, 11]
    assert last.room["standings"][-1]["id"] == last.id


async def test_a_rematch_on_missed_words_starts_afresh_and_keeps_the_first_report(party):
    ana, ben, cem = party.players
    easy = ana.secret
    for bot in party.players:
        await bot.solve_board()
    await party.next()
    hard = ana.secret
    await ana.solve_board()
    await ben.do("guess", letter="z")
    assert await party.host.refusal("rematch") == "not_now"
    await party.host.do("finish")
    await ana.do("leave")
    await party.host.until(lambda: party.host.room["players"] == 2)
    assert scores(party.host.room)[0] == ("Ana", 320, 1)
    party.players.remove(ana)

    await party.host.do("rematch", words="missed")
    await party.next()
    assert (cem.secret, cem.room["rounds"], scores(cem.room)) == (hard, 1, [("Ben", 0, 1), ("Cem", 0, 1)])
    report = await party.host.do("report", race=1)
    assert [word["word"] for word in report["words"]] == [easy, hard]
    assert [(row["name"], row["first_time"], row["misses"]) for row in report["rows"]] == [
        ("Ana", [0, 1], 0),
        ("Ben", [0], 1),
        ("Cem", [0], 0),
    ]
    assert report["hardest"] == [1]


async def test_a_report_counts_the_rounds_that_each_was_there_for_and_then_stays_as_it_is(hall, bots):
    party = await Party.gather(bots, hall, ["Idle"])
    await party.next()
    await party.players[0].do("guess", letter="z")
    await party.next()
    late = await bots.guest(hall, "Late")
    await late.do("join", code=party.code)
    party.players.append(late)
    await party.next()
    await late.solve_board()
    await party.host.do("finish")
    report = await party.host.do("report")
    rows = [(row["name"], row["accuracy"], row["attempts"][0]) for row in report["rows"]]
    assert rows == [("Late", 100, None), ("Idle", 0, [False, 1, None])]
    await party.players[0].do("leave")
    await (await bots.guest(hall, "Too late")).do("join", code=party.code)
    assert (await party.host.do("report"))["csv"] == report["csv"]
    await party.host.do("rematch")
    assert (await party.host.do("report", race=1))["csv"] == report["csv"]
