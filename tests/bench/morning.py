"""A school morning: 100 classes log in by card within a minute, take a spoken test and read their marks."""

import asyncio
import posixpath
import re
from collections import defaultdict
from random import Random
from time import perf_counter

from tests.bench.crowd import Player, cpu_seconds, memory_mib, percentile, serving
from tests.bench.speech import add_voice, clips_made
from wordhall.net.assets import load_assets

CLASSES, PUPILS, ARRIVAL_SECONDS, SECONDS_A_WORD = 100, 30, 60, 6
WORDS = ["because", "friend", "people", "school", "island", "knight", "rhythm", "caught", "enough", "though"]
PUPILS_SCREENS = ["main", "classes/card", "classes/home", "challenges/invited", "challenges/attempt"]
HEADERS = "Host: 127.0.0.1\r\nConnection: keep-alive\r\nAccept-Encoding: gzip\r\n"
CONNECTIONS = 6  # as a browser opens
OTHER_FILES = "/ /css/index-page.css /css/dark.css /css/later.css /locales/en.json /vendor/fraunces.woff2"


def page_files():
    """All that a pupil's browser asks for on its way to a test."""
    assets, files = load_assets(None), [f"/js/{name}.js" for name in PUPILS_SCREENS]
    for path in files:
        imported = re.findall(r'from "(\.[^"]+)"', assets[path].body.decode())
        paths = {posixpath.normpath(f"{posixpath.dirname(path)}/{each}") for each in imported}
        files += sorted(paths - {*files})
    return [*OTHER_FILES.split(), *files]


async def fetch(server, paths):
    """One after another, on one connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    for path in paths:
        writer.write(f"GET {path} HTTP/1.1\r\n{HEADERS}\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), (path, head)
        await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
    writer.close()


async def set_up_class(server, number):
    teacher = await Player().log_in(server, f"Teacher {number}")
    await teacher.ask("register", password="correct horse")
    names = [f"Pupil {place}" for place in range(PUPILS)]
    group = (await teacher.ask("create_class", name="Year 3", pupils=names))["class"]
    own = (await teacher.ask("save_rows", rows="\n".join(WORDS), title="Week 1", language="en"))["lists"][-1]
    reply = await teacher.ask("set_challenge", list=own["id"], purpose="test", **{"class": group["id"]})
    await clips_made(teacher, reply["challenge"]["code"])
    return teacher, group, reply["challenge"]["code"]


async def morning():
    """With the usual rate limits, and everyone at one address."""
    random, waits, files = Random(1), defaultdict(list), page_files()

    async def timed(name, work):
        began = perf_counter()
        result = await work
        waits[name].append(1000 * (perf_counter() - began))
        return result

    async def take_test(card, code):
        await asyncio.sleep(random.random() * ARRIVAL_SECONDS)
        shares = (fetch(server, files[first::CONNECTIONS]) for first in range(CONNECTIONS))
        await timed(f"the page's {len(files)} files", asyncio.gather(*shares))
        pupil = await timed("a login", Player().log_in(server, card=card))
        await timed("the front page", pupil.ask("home"))
        for number in range(len(WORDS)):
            ask = pupil.ask("advance") if number else pupil.ask("start", mode="challenge", code=code)
            board = (await timed("a move", ask))["game"]["board"]
            await timed("a clip", fetch(server, ["/" + board["spelling"]["audio"].lstrip("/")]))
            await asyncio.sleep(SECONDS_A_WORD * random.uniform(0.5, 1.5))
            await timed("a move", pupil.ask("solve", word=random.choice(WORDS)))
        await pupil.leave()

    async def lesson(teacher, group, code):
        await asyncio.gather(*(take_test(pupil["card"], code) for pupil in group["pupils"]))
        await teacher.ask("adjust_challenge", code=code, due=1)
        book = await timed("a gradebook", teacher.ask("gradebook", **{"class": group["id"]}))
        assert [None not in row["marks"] and len(row["marks"]) for row in book["rows"]] == [1] * PUPILS

    with serving("--rate-limit", 30, prepare=add_voice) as server:
        classes, pid = [await set_up_class(server, number) for number in range(CLASSES)], server.process.pid
        before, lessons = cpu_seconds(pid), asyncio.gather(*(lesson(*each) for each in classes))
        await asyncio.sleep(ARRIVAL_SECONDS)
        busy = (cpu_seconds(pid) - before) / ARRIVAL_SECONDS
        print(f"while they arrived, the core was {busy:.0%} busy; {memory_mib(pid):.0f} MiB")
        await lessons
    for name, each_wait in waits.items():
        print(
            f"{name}: {len(each_wait):,} times, "
            + ", ".join(f"p{p} {percentile(each_wait, p):.0f} ms" for p in (50, 99, 100))
        )
