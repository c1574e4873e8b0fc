"""Pictures and clips: what is served, to whom, and for how long."""

import asyncio

import pytest

from tests.support.challenges import begin, set_homework
from tests.support.lists import clued_list, known_lists
from tests.support.process import eventually
from tests.support.voices import PNG, broken_voices, real_voices
from tests.support.web import get
from wordhall.hub import media_requests
from wordhall.hub.media.recent import MOST_BYTES, RecentMedia
from wordhall.store import media

SPOKEN = {"style": "spell", "prompt": "speak"}


async def fetch(hall, path, **headers):
    return await asyncio.to_thread(get, hall, path, **headers)


async def pictured_list(teacher, data=PNG):
    path = (await teacher.do("add_picture", data=data))["path"]
    lists = (await teacher.do("save_rows", rows=f"cat\t\t\t{path}", title="Pets", language="en"))["lists"]
    return next(each for each in lists if each["share"]), path


async def kept(hall):
    return (await hall.sql("SELECT COUNT(*) FROM media"))[0][0]


@pytest.fixture
def mute_hall(start_hall, tmp_path, monkeypatch):
    """Its clips are asked for, and never made."""
    monkeypatch.setattr(media_requests, "WAIT_SECONDS", 0.25)

    async def start(**options):
        lists = [clued_list(), *known_lists()]
        return await start_hall(lists=lists, voices=broken_voices(tmp_path), **options)

    return start


async def test_a_picture_is_a_clue_under_an_address_of_each_games_own_until_the_last_is_deleted(hall, bots):
    teacher, colleague = await bots.guest(hall), await bots.guest(hall)
    own, path = await pictured_list(teacher)
    await teacher.do("share_list", list=own["id"], copyable=True)
    copy = next(
        each for each in (await colleague.do("copy_list", list=own["share"]))["lists"] if each["share"]
    )
    code = (await teacher.do("set_challenge", list=own["id"], purpose="test"))["challenge"]["code"]
    await teacher.do("host", list=own["id"], rounds=1, style="spell")
    await teacher.do("next")
    paths = [path, (await begin(bots, hall, code)).board["picture"], teacher.room["game"]["board"]["picture"]]
    assert len(set(paths)) == 3
    deletions = [
        (teacher, "delete_list", {"list": own["id"]}),
        (colleague, "delete_list", {"list": copy["id"]}),
        (teacher, "delete_challenge", {"code": code}),
        (teacher, "delete_room", {"code": teacher.room["code"]}),
    ]
    for gone, (who, request, fields) in enumerate(deletions):
        assert await kept(hall) == 1
        await who.do(request, **fields)
        assert [(await fetch(hall, each)).status for each in paths] == [404] * gone + [200] * (3 - gone)
    assert await kept(hall) == 0


@pytest.mark.sqlite_only
async def test_a_picture_is_served_whole_or_in_part_and_never_as_a_page(hall, bots):
    teacher = await bots.guest(hall)
    _, path = await pictured_list(teacher, PNG + b"<script>alert(1)</script>")
    whole, part = await fetch(hall, path), await fetch(hall, path, Range="bytes=1-3")
    assert (whole.headers["Content-Type"], whole.headers["X-Content-Type-Options"]) == (
        "image/png",
        "nosniff",
    )
    assert whole.headers["Content-Security-Policy"].startswith("sandbox")
    assert (part.status, part.body, part.headers["Content-Range"]) == (
        206,
        b"PNG",
        f"bytes 1-3/{len(whole.body)}",
    )
    for data in (b"<svg xmlns='http://www.w3.org/2000/svg'/>", b"GIF89a", b"", PNG.ljust(300_001)):
        assert await teacher.refusal("add_picture", data=data) == "bad_list"


async def test_an_upload_that_no_list_takes_is_erased_and_a_row_that_names_it_is_refused(hall, bots, clock):
    teacher = await bots.guest(hall)
    path = (await teacher.do("add_picture", data=PNG))["path"]
    assert (await teacher.do("add_picture", data=PNG))["path"] == path
    clock.now += 31 * 86_400
    await hall.hub.deletion.sweep()
    reply = await teacher.ask("save_rows", rows=f"dog\n\ncat\t\t\t{path}", title="Pets", language="en")
    assert (await kept(hall), reply["code"], reply["row"]) == (0, "bad_list", 3)


@pytest.mark.sqlite_only
async def test_whoever_deletes_their_data_takes_their_pictures_along(hall, bots):
    teacher = await bots.guest(hall)
    await pictured_list(teacher)
    await teacher.do("add_picture", data=PNG + b"loose")
    await teacher.ask("delete_me")
    await teacher.close_code()
    assert await kept(hall) == 0


async def test_each_player_has_a_quota_for_pictures_and_clips(mute_hall, bots, monkeypatch):
    monkeypatch.setattr(media, "GUESTS_BYTES", 4 * media.CLIP_BYTES)
    hall = await mute_hall()
    teacher, _ = await set_homework(bots, hall, **SPOKEN)
    await teacher.do("set_challenge", list="pets", purpose="test")  # the same clips
    assert await teacher.refusal("set_challenge", list="colors", **SPOKEN) == "too_many"
    assert await teacher.refusal("add_picture", data=PNG.ljust(50_000)) == "too_many"
    assert await kept(hall) == 3
    await teacher.do("register", password="correct horse")
    await teacher.do("set_challenge", list="colors", **SPOKEN)


async def test_a_voice_that_fails_is_shown_to_the_teacher_and_no_word_is_sent(mute_hall, bots, logged):
    hall = await mute_hall()
    teacher, code = await set_homework(bots, hall, count=1, purpose="test")
    pupil = await begin(bots, hall, code)
    assert (await teacher.poll("clips", lambda reply: reply["failed"], code=code))["ready"] == 0
    assert await pupil.refusal("clips", code=code) == "not_host"
    assert (await fetch(hall, pupil.board["spelling"]["audio"])).status == 503
    assert not any(word in frame for word in (b"cat", b"rabbit", b"goldfish") for frame in pupil.frames[1:])
    assert "clip_failed" in [each["event"] for each in logged]


@pytest.mark.sqlite_only
async def test_teachers_take_turns_at_the_voice(mute_hall, bots, monkeypatch):
    hall, made, asked = await mute_hall(), [], asyncio.Event()

    async def run(job):
        await asked.wait()
        made.append(job.args[1])
        return b"clip"

    monkeypatch.setattr(hall.hub.speaker.worker, "run", run)
    for name, words in (("Busy", "animals"), ("Next", "pets")):
        teacher = await bots.guest(hall, name)
        await teacher.do("register", password="correct horse")
        await teacher.do("set_challenge", list=words, count=30 if name == "Busy" else 1, **SPOKEN)
    asked.set()
    await eventually(lambda: len(made) == 31)
    assert any(word in script for script in made[:3] for word in ("cat.", "rabbit.", "goldfish."))


@pytest.mark.sqlite_only
async def test_without_a_voice_a_device_is_sent_the_word_and_its_sentence_but_never_for_a_test(hall, bots):
    teacher = await bots.guest(hall)
    rows = "read\tI read a book.\t\t\treed"
    own = (await teacher.do("save_rows", rows=rows, title="One", language="en"))["lists"]
    own = next(each["id"] for each in own if each["share"])
    boards = []
    for purpose in ("homework", "test"):
        code = (await teacher.do("set_challenge", list=own, purpose=purpose, **SPOKEN))["challenge"]["code"]
        boards.append((await begin(bots, hall, code)).board)
    assert [each["clue"] for each in boards] == ["I ____ a book."] * 2
    assert [(each["spelling"]["word"], each["spelling"]["say"]) for each in boards] == [
        ("read", "The word is reed. I reed a book. Reed."),
        (None, None),
    ]
    assert await teacher.refusal("set_challenge", list="pets", purpose="test", **SPOKEN) == "not_now"
    assert await teacher.refusal("hear", word="read", language="en") == "not_now"


@pytest.mark.postgres_too
@pytest.mark.sqlite_only
async def test_a_clip_is_made_once_and_served_by_a_node_with_no_voice(start_hall, bots, backend):
    hall = await start_hall(lists=[clued_list()], voices=real_voices())
    other = await start_hall() if backend else hall
    teacher = await bots.guest(hall)
    assert teacher.welcome["voices"] == ["en"]
    lists = (await teacher.do("save_rows", rows="ship", title="One", language="en"))["lists"]
    own = next(each for each in lists if each["share"])
    await teacher.do("share_list", list=own["id"], **SPOKEN)
    paths = [(await teacher.do("hear", word="ship", language="en"))["path"]]
    pupil = await bots.guest(hall)
    paths.append((await pupil.do("start", mode="practice", list=own["share"]))["game"]["study"][0]["audio"])
    for purpose in ("practice", "test"):
        code = (await teacher.do("set_challenge", list=own["id"], purpose=purpose, **SPOKEN))["challenge"][
            "code"
        ]
        spelling = (await begin(bots, other, code)).board["spelling"]
        assert spelling["word"] is None
        paths.append(spelling["audio"])
    await teacher.poll("clips", lambda reply: reply["ready"], code=code)
    served = {
        (each.headers["Content-Type"], each.body) for each in [await fetch(other, path) for path in paths]
    }
    assert (len(set(paths)), len(served), served.pop()[0], await kept(hall)) == (4, 1, "audio/mpeg", 1)


def test_recent_media_are_forgotten_after_a_minute_or_when_they_are_too_many():
    recent, clip = RecentMedia(), ("audio/mpeg", b"sound")
    recent.put("one", clip, 1000)
    assert [recent.get("one", now) for now in (1059, 1060, 999)] == [clip, None, None]
    recent.put("large", ("image/png", bytes(MOST_BYTES)), 1001)
    recent.put("two", clip, 1002)
    assert [recent.get(address, 1003) for address in ("one", "large", "two")] == [None, None, clip]
