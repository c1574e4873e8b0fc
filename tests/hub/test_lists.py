import asyncio
import os
import sys
import tempfile
from functools import partial

import msgpack
import pytest

from wordhall.hub.background import worker
from wordhall.hub.background.deletion import DAY
from wordhall.hub.lists import requests as lists

SPANISH = "perro\tdog\nniño\tun niño pequeño\n1984\ncamión\ttruck\n".encode()


async def save(bot, data=SPANISH, **fields):
    """The saved list, as the reply offers it."""
    reply = await bot.do("save_list", **{"title": "Week 3", "data": data, "language": "es"} | fields)
    return next(each for each in reply["lists"] if each["share"])


@pytest.fixture
async def teacher(hall, bots):
    return await bots.guest(hall, "Teacher")


@pytest.mark.sqlite_only
async def test_a_preview_shows_words_clues_and_skipped_lines_and_stores_nothing(hall, teacher):
    preview = await teacher.do("preview_list", data=SPANISH, name="animales.es.txt")
    assert (preview["language"], preview["size"]) == ("es", 3)
    assert preview["entries"][0] == {"word": "perro", "clue": "dog", "unit": None}
    assert [each["line"] for each in preview["skipped"]] == [3]
    swapped = await teacher.do("preview_list", data=SPANISH, swap=True)
    assert swapped["entries"][0] == {"word": "dog", "clue": "perro", "unit": None}
    assert await hall.sql("SELECT * FROM lists") == []


async def test_a_saved_list_is_its_owners_alone(hall, bots, teacher):
    saved = await save(teacher)
    assert saved in (await bots.resume(hall, teacher)).welcome["lists"]
    pupil = await bots.guest(hall)
    assert [each for each in pupil.welcome["lists"] if each["title"] == "Week 3"] == []
    assert await pupil.refusal("start", mode="hangman", list=saved["id"]) == "unknown_list"
    for name in (saved["id"], saved["share"]):
        assert await pupil.refusal("export_list", list=name) == "unknown_list"
        assert await pupil.refusal("rename_list", list=name, title="Mine") == "unknown_list"
        assert await pupil.refusal("save_list", list=name, title="Mine", data=b"cat") == "unknown_list"
        assert await pupil.refusal("delete_list", list=name) == "unknown_list"


async def test_a_practice_link_plays_the_list_without_sending_it(hall, bots, teacher, logged):
    saved = await save(teacher, "niño\tun niño pequeño".encode())
    pupil = await bots.guest(hall)
    assert (await pupil.do("describe_list", list=saved["share"]))["list"]["title"] == "Week 3"
    await pupil.do("start", mode="hangman", list=saved["share"])
    assert pupil.board["clue"] == "un ____ pequeño"
    assert "ñ" in pupil.board["keyboard"][1]
    assert not any(secret.encode() in frame for frame in pupil.frames for secret in ("niño", saved["id"]))
    assert saved["share"] not in repr(logged)


@pytest.mark.sqlite_only
async def test_an_own_list_can_be_a_quests_category(teacher):
    saved = await save(teacher)
    await teacher.do("start", mode="quest", lists=[saved["id"], "animals", "foods"])
    await teacher.do("pick", list=saved["id"])
    assert (teacher.game["categories"][0]["title"], teacher.board["language"]) == ("Week 3", "es")


async def test_editing_or_deleting_a_list_breaks_no_game_and_shows_in_the_next(teacher):
    saved = await save(teacher, b"sol")
    await teacher.do("start", mode="hangman", list=saved["id"])
    edited = await save(teacher, "camión".encode(), list=saved["id"], exact_accents=True)
    assert (edited["id"], edited["share"]) == (saved["id"], saved["share"])
    assert (await teacher.do("solve", word="sol"))["game"]["status"] == "won"
    await teacher.do("start", mode="hangman", list=saved["id"])
    await teacher.do("delete_list", list=saved["id"])
    assert (await teacher.do("solve", word="camion"))["game"]["status"] == "playing"
    assert (await teacher.do("solve", word="camión"))["game"]["status"] == "won"
    assert await teacher.refusal("start", mode="hangman", list=saved["share"]) == "unknown_list"


async def test_a_list_can_be_renamed_and_downloaded(teacher):
    saved = await save(teacher, "año,=1+1\nsol,sun".encode())
    assert await teacher.refusal("rename_list", list=saved["id"], title=" ") == "bad_name"
    assert (await teacher.do("rename_list", list=saved["id"], title="Week 4"))["lists"][-1][
        "title"
    ] == "Week 4"
    file = await teacher.do("export_list", list=saved["id"])
    assert file["data"].decode() == "\ufeffWord,Clue\r\naño,'=1+1\r\nsol,sun\r\n"


@pytest.mark.parametrize(
    "data", [b"", b"%PDF-1.7\n\0\0", b"a\n" * (2**19 + 1)], ids=["empty", "pdf", "large"]
)
@pytest.mark.sqlite_only
async def test_an_unreadable_upload_is_refused_in_words(teacher, data):
    assert await teacher.refusal("save_list", title="Bad", data=data) == "bad_list"


async def test_a_player_has_a_limited_number_of_lists(teacher, monkeypatch):
    monkeypatch.setattr(lists, "MOST_LISTS", 2)
    await save(teacher)
    saved = await save(teacher)
    assert await teacher.refusal("save_list", title="Third", data=b"cat") == "too_many"
    await save(teacher, list=saved["id"])


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "solve", "word": "x" * 5000},
        {"type": "preview_list", "data": b"x" * 5000, "more": [1]},
        {"type": "preview_list", "data": b"x" * 5000, "more": {}},
        {"type": "preview_list", "data": b"x" * 2**21},
    ],
    ids=["no upload", "array", "nested", "huge"],
)
@pytest.mark.sqlite_only
async def test_only_a_flat_upload_may_be_a_large_frame(teacher, fields):
    await teacher.socket.send(msgpack.packb({"seq": 1} | fields))
    assert await teacher.close_code() == 1009


@pytest.mark.sqlite_only
@pytest.mark.real_worker
async def test_a_reader_that_hangs_stalls_nobody_and_is_ended(hall, bots, teacher, monkeypatch, tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    wait_then_crash = f"open({str(gate)!r}).read(); raise MemoryError"
    monkeypatch.setattr(worker, "_COMMAND", [sys.executable, "-c", wait_then_crash])
    upload = asyncio.create_task(teacher.refusal("preview_list", data=b"cat"))
    with await asyncio.to_thread(gate.open, "w"):
        await (await bots.guest(hall)).win_quest()
        assert not upload.done()
    assert await upload == "bad_list"


# In place of the real jobs: one that never gets the processor, and one that never lets go of it.
STARVED = "import tempfile, time; tempfile.mkstemp(); time.sleep(60)"
ENDLESS = "import runpy, wordhall.hub.lists.jobs as jobs; jobs._read = lambda _: sum(iter(int, 1)); " + (
    "runpy.run_module('wordhall.hub.background.worker_process', run_name='__main__')"
)


@pytest.mark.sqlite_only
@pytest.mark.real_worker
async def test_a_job_that_the_machine_is_too_busy_for_is_refused_as_that_and_leaves_no_file(
    hall, teacher, monkeypatch, tmp_path
):
    await teacher.do("host", list="pets", rounds=1)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := tmp_path / "scratch"))
    monkeypatch.setenv("TMPDIR", str(scratch))
    scratch.mkdir()
    monkeypatch.setattr(worker, "_COMMAND", [sys.executable, "-Sc", STARVED])
    monkeypatch.setattr(worker, "LONGEST_SECONDS", 0.5)
    rows = {"title": "Week 3", "rows": "cat", "language": "en"}
    for refusal in (await teacher.ask("report", xlsx=True), await teacher.ask("save_rows", **rows)):
        assert (refusal["code"], refusal["key"]) == ("unavailable", "job.busy")
    assert list(scratch.iterdir()) == []


@pytest.mark.sqlite_only
@pytest.mark.real_worker
async def test_a_job_is_limited_by_its_own_cpu_time_and_holds_up_no_report(hall, bots, teacher, monkeypatch):
    monkeypatch.setattr(worker, "_COMMAND", [sys.executable, "-c", ENDLESS])
    monkeypatch.setattr(worker, "CPU_SECONDS", 0.2)
    refusal = await teacher.ask("preview_list", data=b"cat")
    assert (refusal["code"], refusal["key"]) == ("bad_list", "job.tooLarge")

    monkeypatch.setattr(worker, "CPU_SECONDS", 100)
    await teacher.send(type="preview_list", seq=9, data=b"cat")
    host = await bots.guest(hall)
    await host.do("host", list="pets", rounds=1)
    assert (await host.do("report", xlsx=True))["xlsx"].startswith(b"PK")


@pytest.mark.sqlite_only
@pytest.mark.real_worker
async def test_the_worker_runs_at_the_servers_own_priority(hall, teacher):
    alone, client = worker.Worker(), hall.hub.online.players[int(teacher.id)].connection
    assert await alone.run(partial(os.nice, 0), client) == os.nice(0)
    await alone.close()


async def test_a_guest_who_owns_a_list_is_kept(hall, teacher):
    await save(teacher)
    await hall.sql("UPDATE players SET seen_at = seen_at - $1", 401 * DAY)
    await hall.hub.deletion.sweep()
    assert await hall.sql("SELECT name FROM players") == [("Teacher",)]


async def save_rows(bot, rows, **fields):
    reply = await bot.do("save_rows", **{"title": "Week 3", "rows": rows, "language": "es"} | fields)
    return next(each for each in reply["lists"] if each["share"])


async def test_rows_are_saved_and_opened_with_nothing_guessed(teacher):
    rows = "Word\tClue\n1. FC Köln\t<b>, a club\nbat (animal)\nsofa / couch\tto sit on\nUnit 2"
    saved = await save_rows(teacher, rows + "\n\t\n", exact_accents=True)
    opened = await teacher.do("open_list", list=saved["id"])
    assert (opened["rows"], opened["title"], opened["exact_accents"], saved["size"]) == (
        rows,
        "Week 3",
        True,
        5,
    )


@pytest.mark.sqlite_only
async def test_a_preview_gives_its_layout_and_rows_to_save(teacher):
    preview = await teacher.do(
        "preview_list", data=b"a,b\nci,dog", header=True, word_column=2, with_rows=True
    )
    assert preview["rows"] == "dog\tci"
    assert preview["layout"] == {"header": True, "columns": ["a", "b"], "word_column": 2, "clue_column": 1}


@pytest.mark.parametrize("row", ["SOL", "1984", "\ta clue alone", "x" * 65])
@pytest.mark.sqlite_only
async def test_one_bad_row_refuses_the_save_and_is_named(hall, teacher, row):
    error = await teacher.ask("save_rows", title="Bad", language="es", rows=f"sol\n\n{row}\nluna")
    assert (error["code"], error["row"], error["message"][:7]) == ("bad_list", 3, "Row 3: ")
    assert await hall.sql("SELECT * FROM lists") == []


async def test_a_save_over_a_newer_version_is_refused(teacher):
    name = (await save_rows(teacher, "sol"))["id"]
    for change in (
        lambda: save(teacher, list=name),
        lambda: teacher.do("rename_list", list=name, title="New"),
    ):
        stale = {
            "list": name,
            "version": (await teacher.do("open_list", list=name))["version"],
            "title": "Old",
        }
        await change()
        assert await teacher.refusal("save_rows", rows="luna", language="es", **stale) == "list_changed"
        assert await teacher.refusal("save_list", data=b"luna", **stale) == "list_changed"
    opened = await teacher.do("open_list", list=name)
    assert (opened["title"], opened["rows"].split()[0]) == ("New", "perro")
    assert (await save_rows(teacher, "luna", list=name, version=opened["version"]))["size"] == 1


async def test_a_shared_list_is_copied_and_hosted_only_with_its_owners_leave(hall, bots, teacher):
    saved, colleague = await save(teacher), await bots.guest(hall)
    share = saved["share"]
    assert await colleague.refusal("copy_list", list=share) == "unknown_list"
    assert await colleague.refusal("host", mode="race", list=share, rounds=1, seconds=60) == "unknown_list"
    assert await colleague.refusal("share_list", list=share, copyable=True) == "unknown_list"
    assert (await teacher.do("share_list", list=saved["id"], copyable=True))["lists"][-1]["copyable"]
    assert (await colleague.do("describe_list", list=share))["list"]["copyable"]
    assert await colleague.refusal("open_list", list=share) == "unknown_list"

    copy = (await colleague.do("copy_list", list=share))["lists"][-1]
    assert (copy["title"], copy["size"], copy["copyable"]) == ("Week 3", 3, False)
    await colleague.do("host", mode="race", list=share, rounds=1, seconds=60)
    pupil = await bots.guest(hall)
    await pupil.do("join", code=colleague.room["code"])
    await colleague.do("next")
    await pupil.do("guess", letter="o")
    assert not any(share.encode() in frame for frame in pupil.frames)
    await teacher.do("delete_list", list=saved["id"])
    assert (await colleague.do("open_list", list=copy["id"]))["rows"].startswith("perro\tdog")


async def test_a_list_stored_under_older_rules_keeps_its_entries_and_plays_by_todays(hall, teacher):
    saved = await save_rows(teacher, "sol")
    stored = {"language": "ja", "exact_accents": False, "keyboard": ["か き"]}
    await hall.sql("UPDATE lists SET words = $1", msgpack.packb([1, stored, [["かぎ (key)", None]]]))
    await teacher.do("start", mode="hangman", list=saved["id"])
    assert (await teacher.do("solve", word="かき key"))["game"]["status"] == "playing"
    assert (await teacher.do("solve", word="かぎ key"))["game"]["status"] == "won"


@pytest.mark.parametrize(
    ("words", "language"), [("Hund\nKatze", "de"), ("the dog\nthe cat", "en"), ("año", "es")]
)
@pytest.mark.sqlite_only
async def test_the_usual_language_holds_where_the_words_tell_none(hall, bots, words, language):
    preview = await (await bots.guest(hall)).do("preview_list", data=words.encode(), usual_language="de")
    assert preview["language"] == language
