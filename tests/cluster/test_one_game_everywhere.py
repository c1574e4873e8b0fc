import asyncio
import os
import signal
from datetime import datetime
from functools import partial
from pathlib import Path

import pytest

from tests.support.challenges import finish_daily
from tests.support.classes import Group
from tests.support.clock import SharedClock
from tests.support.hall import ADMIN_TOKEN, running_hall
from tests.support.postgres import free_port, sql
from tests.support.process import ServerProcess, eventually, sentence_of, wordhall
from tests.support.rooms import Party, projector_for, scores
from tests.support.web import get
from wordhall.hub.background.heartbeat import Heartbeat
from wordhall.store.migrations import migrations
from wordhall.store.store import Store


async def test_nodes_that_start_together_migrate_once(nodes, database_url):
    assert await sql(database_url, "SELECT COUNT(*) FROM migrations") == [(len(migrations()),)]


async def test_a_login_on_one_node_takes_the_seat_from_another(nodes, bots):
    first = await bots.guest(nodes[0])
    await first.do("register", password="correct horse")
    await first.do("save_list", title="Mine", data=b"cat\ndog")
    await first.win_quest()
    second = await bots.log_in(nodes[1], name="Sam", password="correct horse")
    assert await first.close_code() == 4001
    assert (second.game, second.welcome["stats"]["wins"]) == (first.game, 1)
    assert second.welcome["lists"][-1]["title"] == "Mine"


async def test_a_race_spans_the_nodes(nodes, bots):
    party = await Party.gather(bots, nodes, ["Ana", "Ben", "Cem"])
    projector = await projector_for(bots, nodes[1], party.host)
    ana, ben, cem = party.players
    await party.next()
    await party.host.do("kick", player=cem.id)
    await cem.until(lambda: cem.room is None)
    await ana.solve_board()
    await ben.fail_board()
    for bot in (party.host, projector, ana, ben):
        await bot.until(lambda bot=bot: bot.room["phase"] == "reveal")
        assert scores(bot.room) == [("Ana", 160, 1), ("Ben", 0, 2)]


async def test_the_daily_and_homework_are_the_same_on_two_nodes(make_node, bots, database_url, tmp_path):
    clock = SharedClock(tmp_path / "clock")
    clock.set(datetime.fromisoformat("2027-03-28T23:59:59+02:00").timestamp())
    nodes = [make_node("--timezone", "Europe/Madrid", prelude=clock.prelude) for _ in range(2)]
    ana, ben = [
        await bots.guest(node.start(), name) for node, name in zip(nodes, ("Ana", "Ben"), strict=True)
    ]
    for day in ("2027-03-28", "2027-03-29"):
        await asyncio.gather(*(bot.do("start", mode="daily") for bot in (ana, ben)))
        clock.set(clock.now + 1)
        await asyncio.gather(*(finish_daily(bot, partial(sql, database_url)) for bot in (ana, ben)))
        assert [(bot.game["day"], bot.game["score"]) for bot in (ana, ben)] == [(day, 480)] * 2
        assert (await ana.do("daily", day=day))["daily"]["others"] == 1
    code = (await ana.do("set_challenge", list="pets"))["challenge"]["code"]
    await ben.do("start", mode="challenge", code=code)
    await ana.do("adjust_challenge", code=code, due=1)
    assert await ben.refusal("guess", letter="a") == "challenge_closed"


async def test_the_admins_token_view_and_bans_and_the_count_of_players_are_shared(nodes, bots):
    (token,) = {(node.data / "admin-token").read_text().strip() for node in nodes}
    near, far, admin = (
        await bots.guest(nodes[0], "Near"),
        await bots.guest(nodes[1], "Far"),
        await bots.admin(nodes[0], token),
    )
    await near.poll("lobby", lambda lobby: lobby["online"] == 2)
    overview = await admin.poll("admin_overview", lambda overview: overview["log"], player=far.id)
    assert [node["port"] for node in overview["nodes"]] == [node.port for node in nodes]
    assert [player["name"] for player in overview["players"]] == ["Near", "Far"]
    await admin.do("admin_reload_lists")
    await eventually(lambda: nodes[1].events("lists_reloaded"))
    await admin.do("admin_player", player=far.id, action="ban")
    assert await far.close_code() == 4003


async def test_a_game_moves_to_a_node_with_other_word_files(nodes, bots, database_url, tmp_path):
    bare = ServerProcess(tmp_path / "bare", "--database", database_url, forked=True).start()
    try:
        solo, party = (
            await bots.guest(nodes[0]),
            await Party.gather(bots, [nodes[0], bare], ["Ana"], rounds=1),
        )
        await solo.do("start", mode="quest")
        solo = await bots.resume(bare, solo)
        for list_id in ("colors", "pets", "cities"):
            await solo.do("pick", list=list_id)
            await solo.solve_board()
        assert solo.game["status"] == "won"
        party.host = await bots.resume(bare, party.host)
        await party.host.do("finish")
        await party.host.do("rematch")
        await party.next()
        assert (await party.players[0].solve_board())["room"]["phase"] == "reveal"
    finally:
        bare.kill()


def children_of(server):
    pid = server.process.pid
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
async def test_workers_share_a_port_are_replaced_and_end_with_their_parent(make_node, bots, ending):
    server = make_node("--workers", 2).start()
    await eventually(lambda: len(server.events("server_started")) == 2)
    assert "already in use" in sentence_of(wordhall("serve", "--port", server.port, *server.options))
    party = await Party.gather(bots, server, [f"Pupil {number}" for number in range(30)])
    await party.next()
    admin = await bots.admin(server, (server.data / "admin-token").read_text().strip())
    await admin.poll(
        "admin_overview", lambda view: [node["online"] > 0 for node in view["nodes"]] == [True, True]
    )

    os.kill(children_of(server)[0], signal.SIGKILL)
    await eventually(lambda: len(server.events("server_started")) == 3)
    players = [await bots.resume(server, bot) for bot in party.players]
    assert {bot.room["phase"] for bot in players} == {"round"}
    workers = children_of(server)
    server.stop(ending)
    assert await players[-1].close_code() == 1012
    await eventually(lambda: all(map(has_ended, workers)))


def test_workers_on_sqlite_are_refused_plainly(tmp_path):
    assert "SQLite" in sentence_of(wordhall("serve", "--port", 0, "--data", tmp_path, "--workers", 2))


@pytest.mark.parametrize("workers", [1, 2])
async def test_a_database_that_cannot_be_used_gets_a_sentence_without_its_password(
    database_url, tmp_path, workers
):
    def serve(url):
        return sentence_of(
            wordhall("serve", "--port", 0, "--data", tmp_path, "--workers", workers, "--database", url)
        )

    said = serve(f"postgresql://test:hunter2@127.0.0.1:{free_port()}/hall")
    assert ("can't be reached" in said, "hunter2" in said) == (True, False)
    assert "postgresql://" in serve("mysql://127.0.0.1/hall")
    await sql(database_url, "CREATE TABLE migrations AS SELECT 999 AS version")
    assert "newer Wordhall" in serve(database_url)


async def test_an_sqlite_installation_moves_into_postgresql_whole(server, make_node, database_url, bots):
    party = await Party.gather(bots, server)
    await party.next()
    await party.players[0].solve_board()
    sam = await bots.guest(server)
    await sam.do("register", password="correct horse")
    await sam.do("save_list", title="Mine", data="año".encode())
    await sam.win_quest()
    await sam.do("start", mode="hangman")
    records, gone = await sam.do("records"), await bots.guest(server)
    await gone.do("delete_me")
    group = await Group.make(bots, server, ["Mia"], sam)
    mia = await group.pupil()
    await mia.do("start", mode="challenge", code=await group.set(list="pets", count=1))
    await mia.do("solve", word="x")
    marks, words = await group.marks(), await group.words()
    transfer = ["transfer", "--data", server.data, "--database", database_url]
    assert "Another Wordhall server" in sentence_of(wordhall(*transfer))
    server.stop()

    assert "players 6, accounts 1, results 1, lists 1, rooms 1" in wordhall(*transfer).stdout
    assert "already has players" in sentence_of(wordhall(*transfer))
    node = make_node().start()
    moved = await bots.log_in(node, name="Sam", password="correct horse")
    assert (moved.game, moved.welcome["lists"][-1]["title"]) == (sam.game, "Mine")
    assert await moved.do("records", seq=records["seq"]) == records
    group.server, group.teacher = node, moved
    assert (await group.marks(), await group.words(), (await group.pupil()).game) == (marks, words, mia.game)
    ben = await bots.resume(node, party.players[1])
    assert scores((await ben.solve_board())["room"]) == [("Ana", 160, 1), ("Ben", 160, 1)]
    assert int((await bots.guest(node)).id) > int(gone.id)
    await bots.admin(node, (server.data / "admin-token").read_text().strip())


async def test_a_pupil_on_another_node_hears_of_a_room_and_of_a_new_card(nodes, bots):
    group = await Group.make(bots, nodes[0])
    ana = await bots.log_in(nodes[1], card=group.view["pupils"][0]["card"])
    await group.do("host", list="pets", rounds=1)
    await ana.until(lambda: {"type": "class_news"} in ana.pushes)
    await ana.do("join", code=(await ana.do("home"))["room"]["code"])
    await group.teacher.poll("absent", lambda reply: reply["names"] == ["Ben", "Cem"])
    await group.do("new_card", pupil=ana.id)
    assert await ana.close_code() == 4002


async def test_a_new_admin_token_replaces_the_old_on_every_node(nodes, make_node):
    old = (nodes[0].data / "admin-token").read_text().strip()
    make_node("--admin-token", "newer").start()
    await eventually(lambda: get(nodes[0], "/metrics", Authorization="Bearer newer").status == 200)
    assert get(nodes[0], "/metrics", Authorization=f"Bearer {old}").status == 401


async def test_a_frozen_worker_does_not_keep_the_server_from_stopping(make_node):
    server = make_node("--workers", 2).start()
    await eventually(lambda: len(server.events("server_started")) == 2)
    os.kill(children_of(server)[0], signal.SIGSTOP)
    assert server.stop() == 0


async def test_a_frozen_worker_is_replaced(make_node, bots):
    impatient = "import wordhall.cli.workers as workers; workers.FROZEN_SECONDS = 5"
    server = make_node("--workers", 2, prelude=impatient).start()
    await eventually(lambda: len(server.events("server_started")) == 2)
    frozen = children_of(server)[0]
    os.kill(frozen, signal.SIGSTOP)
    await eventually(lambda: len(server.events("server_started")) >= 3)
    assert has_ended(frozen)
    for _ in range(10):
        await bots.guest(server)


async def test_a_node_that_falls_silent_is_logged_and_shown_but_not_one_that_stopped(
    start_hall, open_database, bots, clock, logged
):
    hall, frozen = await start_hall(), Heartbeat(Store(await open_database()), lambda: None)
    await frozen.beat(0, bytes)
    async with running_hall(await open_database()):
        pass
    await clock.advance(20, hall)
    await clock.advance(1, await start_hall())  # a node that starts later doesn't log it again
    overview = await (await bots.admin(hall, ADMIN_TOKEN)).do("admin_overview")
    noticed = [event["node"] for event in logged if event["event"] == "node_silent"]
    assert overview["silent_nodes"] == noticed == [frozen.node]
    await frozen._store.close()
