"""The parts of one server, put together. Each is given what it uses, and none knows the hub."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Self

from wordhall.hub.accepting import Accepting
from wordhall.hub.accounts.login import Logins
from wordhall.hub.accounts.passwords import Passwords
from wordhall.hub.accounts.requests import AccountRequests, LobbyFigures
from wordhall.hub.admin.console import Console
from wordhall.hub.admin.recent_log import RecentLog
from wordhall.hub.admin.status import NodeStatus
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.background.backups import LOOK_SECONDS, DailyBackup
from wordhall.hub.background.deletion import SWEEP_SECONDS, Deletion
from wordhall.hub.background.heartbeat import BEAT_SECONDS, Heartbeat
from wordhall.hub.background.tasks import BackgroundTasks, run_chore
from wordhall.hub.background.worker import Worker
from wordhall.hub.calendar import Calendar
from wordhall.hub.challenges.admission import Admission
from wordhall.hub.challenges.dailies import Dailies
from wordhall.hub.challenges.marks import ChallengeMarks
from wordhall.hub.challenges.owning import Owning
from wordhall.hub.challenges.playing import ChallengePlay
from wordhall.hub.challenges.reading import ChallengeQueries
from wordhall.hub.classes.gradebook import Gradebooks
from wordhall.hub.classes.pupils import Pupils
from wordhall.hub.classes.teaching import Teaching
from wordhall.hub.classes.week import Weeks
from wordhall.hub.invitations import Invitations
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.lists.requests import ListRequests
from wordhall.hub.media.keeper import MediaKeeper
from wordhall.hub.media.speaker import Speaker
from wordhall.hub.media.voices import Voices
from wordhall.hub.media_requests import MediaRequests
from wordhall.hub.rooms.attendance import PROBE_SECONDS, WRITE_SECONDS, Attendance
from wordhall.hub.rooms.hosting import Hosting
from wordhall.hub.rooms.joining import JoiningAndLeaving
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.rooms.offers_and_reactions import OffersAndReactions
from wordhall.hub.rooms.projector import watch
from wordhall.hub.routes import Routes
from wordhall.hub.session.brake import Brake
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.meter import Meter
from wordhall.hub.session.online import Online
from wordhall.hub.solo import SoloPlay
from wordhall.store import admin
from wordhall.store.database import MISSED
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall_protocol.errors import Close


@dataclass(frozen=True)
class Settings:
    rate_limit: int = 30  # requests a second for one connection; 0 turns off every rate limit
    top_ten: bool = False
    public_url: str | None = None  # where players reach the server, if the admin said
    lan_url: str | None = None  # none while the server listens on loopback only
    port: int = 0
    build: str | None = None
    zone: tzinfo | None = None  # in which days turn at midnight; none for the machine's
    voices: Path | None = None  # their folder


class Hub:
    """Entering it starts its background tasks; leaving it stops them and closes the store."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        settings: Settings,
        *,
        random: Random | None = None,
        tokens: Tokens | None = None,
        recent_log: RecentLog | None = None,
        load_catalog: Callable[[], Catalog] | None = None,
    ) -> None:
        random, limited = random or SystemRandom(), settings.rate_limit > 0
        self.store, self.settings, self.tokens = store, settings, tokens or Tokens()
        self.meter = meter = Meter()
        self.online = online = Online(store.database.notify)
        self.throttles = throttles = Throttles(on=limited)
        self.passwords = passwords = Passwords(Brake(on=limited))
        calendar, marks = Calendar(store, settings.zone), ChallengeMarks(store)
        weeks = Weeks(store, marks, calendar)
        of_work = {"hardest": marks.hardest_words, "work": marks.all_words, "week": weeks.hardest_words}
        self.finder = finder = ListFinder(store, catalog, load_catalog, online, of_work)
        self.live_rooms = rooms = LiveRooms(store, random)
        self.heartbeat = heartbeat = Heartbeat(store, partial(rooms.reload_soon, None, urgent=True))
        self.attendance = attendance = Attendance(store, online, rooms)
        self.deletion = deletion = Deletion(store, online, partial(rooms.changed, urgent=True))
        dailies = Dailies(store, calendar, random)
        self.backup = backup = DailyBackup(store, calendar.today)
        recent_log = recent_log or RecentLog()
        self.status = status = NodeStatus(
            store, online.players, rooms, finder, heartbeat, meter, recent_log, backup, settings.port
        )
        reader, worker = Worker(), Worker()  # so that no report waits behind an upload
        voices = Voices(settings.voices)
        self.speaker = Speaker(store, voices)
        self._workers, keeper = (reader, worker, self.speaker.worker), MediaKeeper(voices, self.speaker)
        self.media = MediaRequests(store, keeper)
        self.public_url = settings.public_url
        invitations = Invitations(settings.public_url, settings.lan_url)

        node, parts = heartbeat.node, (store, online, rooms, attendance, finder, passwords, throttles, meter)
        self.logins = Logins(*parts, node, settings.build, voices)
        self.watch = partial(watch, store, rooms, invitations)
        self.console = Console(store, online, rooms, finder, deletion, passwords, status, self.tokens)
        self.routes = Routes(
            SoloPlay(store, finder, keeper, random),
            ChallengePlay(store, dailies, Admission(online, throttles), node, random),
            ChallengeQueries(store, dailies, marks),
            Owning(store, online, finder, deletion, marks, worker, keeper, random),
            AccountRequests(store, passwords, rooms, deletion),
            LobbyFigures(store, status.online_everywhere, top_ten=settings.top_ten),
            ListRequests(store, finder, reader, deletion, throttles),
            JoiningAndLeaving(store, online, rooms, finder, keeper, throttles, random),
            Hosting(store, online, deletion, worker, finder, keeper, random),
            Accepting(store),
            OffersAndReactions(rooms, throttles),
            Teaching(store, online, deletion, reader, invitations, throttles, random),
            Gradebooks(store, worker),
            Pupils(store, keeper, calendar),
            weeks,
            invitations,
            self.media,
            heavy=throttles.heavy,
            random=random,
        )
        self._tasks = BackgroundTasks()

    async def __aenter__(self) -> Self:
        self.store.database.listen(self._hear)
        await run_chore(self.beat)  # before any player comes, so that rooms get back the time of an outage
        self._tasks.repeat(self.beat, every=BEAT_SECONDS)
        self._tasks.repeat(self.attendance.probe, every=PROBE_SECONDS)
        self._tasks.repeat(self.attendance.write, every=WRITE_SECONDS)
        self._tasks.repeat(self.deletion.sweep, every=SWEEP_SECONDS)
        self._tasks.once(self.deletion.sweep)
        self._tasks.repeat(self.backup.make_if_due, every=LOOK_SECONDS)
        self._tasks.once(self.backup.make_if_due)
        self.speaker.wake()
        self._tasks.repeat(self.speaker.work, every=0)
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(
            self._tasks.stop(), self.live_rooms.close(), *(each.close() for each in self._workers)
        )
        await self.heartbeat.stop()
        self.passwords.close()
        await self.store.close()

    async def beat(self) -> None:
        self.meter.sample()
        await self.heartbeat.beat(len(self.online.players), self.status.packed_report)

    def _hear(self, notice: str) -> None:
        """A notice from another node. One that only a newer version knows is passed over."""
        match notice.split():
            case ["seat", player, epoch, code]:
                self.online.close_older(int(player), int(epoch), Close(int(code)))
            case ["login", player, token]:
                self.online.close_login(int(player), bytes.fromhex(token))
            case [("room" | "scores") as kind, room]:
                self.live_rooms.reload_soon(int(room), urgent=kind == "room")
            case ["reaction", room, player, emoji]:
                self.live_rooms.show_reaction(int(room), int(player), emoji)
            case ["class", class_id]:
                self.online.push_to_class(int(class_id))
            case ["lists"]:
                self._tasks.once(self.finder.reload)
            case ["token"]:
                self._tasks.once(self._adopt_token)
            case _ if notice == MISSED:
                self.live_rooms.reload_soon(None, urgent=True)
                self._tasks.once(self._adopt_token)

    async def _adopt_token(self) -> None:
        """A node that starts with a new admin token changes it for all."""
        if token := await self.store.read(admin.admin_token):
            self.tokens.admin = token
