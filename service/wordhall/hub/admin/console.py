"""What connections that have shown the admin token can ask."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import structlog

from wordhall.hub.accounts.passwords import Passwords
from wordhall.hub.admin.recent_log import KEPT_LINES, matching_lines
from wordhall.hub.admin.status import SHOWN_PLAYERS, NodeStatus, row_of, unpack_report
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.background.deletion import Deletion
from wordhall.hub.classes.teaching import add_teacher_by_name
from wordhall.hub.codes import tidy_code
from wordhall.hub.lists.finder import ListFinder
from wordhall.hub.rooms.joining import leave_room
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.rooms.membership import UnknownRoom
from wordhall.hub.session.connection import Connection
from wordhall.hub.session.online import Online
from wordhall.problems import Problem
from wordhall.sentences import say
from wordhall.store import accounts, admin, classes, deletion, nodes, rooms
from wordhall.store.database import Transaction, Unavailable
from wordhall.store.store import Store
from wordhall_protocol.admin import (
    ActOnPlayer,
    AdminHello,
    CloseRoom,
    Done,
    GetOverview,
    GiveClass,
    Overview,
    PlayerRow,
    ReloadLists,
    RoomRow,
)
from wordhall_protocol.base import Request, ServerMessage
from wordhall_protocol.classes import ClassSummary
from wordhall_protocol.errors import Close, Code, NotNow, Refusal

log = structlog.get_logger()

SHOWN_ROOMS = SHOWN_CLASSES = 30
SHOWN_BANNED = 200
STORE_SECONDS = 3
_CLOSES = {"disconnect": Close.DISCONNECTED, "ban": Close.BANNED, "reset_password": Close.LOGGED_OUT}


@dataclass
class Console:
    store: Store
    online: Online
    live_rooms: LiveRooms
    finder: ListFinder
    deletion: Deletion
    passwords: Passwords
    status: NodeStatus
    tokens: Tokens
    id: None = None

    async def open(self, connection: Connection, hello: AdminHello) -> Self:
        async def is_right() -> bool:
            return self.tokens.is_admin(hello.token)

        braked = self.tokens.could_guess(hello.token)
        if not await (self.passwords.brake.check("admin", connection, is_right) if braked else is_right()):
            log.warning("admin_refused", address=connection.address)
            raise Refusal(Code.BAD_LOGIN, say("admin.wrongToken"))
        log.info("admin_joined", address=connection.address)
        connection.send(Done())
        return self

    async def answer(self, request: Request) -> ServerMessage:
        match request:
            case GetOverview():
                return await self._overview(request)
            case ActOnPlayer():
                return await self._act(request)
            case CloseRoom():
                return await self._close_room(request)
            case GiveClass():
                return await self._give_class(request)
            case ReloadLists():
                return await self._reload_lists(request)
        raise NotNow(say("admin.cannotPlay"))

    def leave(self) -> None:
        """Nothing is kept for a connection."""

    async def _overview(self, request: GetOverview) -> Overview:
        heartbeat = self.status.heartbeat
        heartbeat.ask_for_reports()
        others: list[bytes] = []
        found: list[PlayerRow] = []
        banned: list[PlayerRow] = []
        listed: tuple[ClassSummary, ...] = ()
        in_play, latest = 0, tuple[RoomRow, ...]()
        # With the database out of reach, this node's own figures and log are what the admin needs most.
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(STORE_SECONDS):
                others = await self.store.read(lambda tx: nodes.reports(tx, heartbeat.node))
                in_play, latest = await self.store.read(lambda tx: admin.rooms_in_play(tx, SHOWN_ROOMS))
                banned = await self.store.read(lambda tx: admin.banned_players(tx, SHOWN_BANNED))
                listed = await self.store.read(
                    lambda tx: admin.find_classes(tx, request.search, SHOWN_CLASSES)
                )
                if text := request.search:
                    found = await self.store.read(lambda tx: admin.search_players(tx, text, SHOWN_PLAYERS))
        in_play = max(in_play, len(self.live_rooms))
        reports = [self.status.report(KEPT_LINES), *map(unpack_report, others)]
        players = [row for report in reports for row in report.players]
        if request.search:
            online = {row.id: row for row in players}
            online |= {
                row.id: row_of(here) for row in found if (here := self.online.players.get(int(row.id)))
            }
            players = [online.get(row.id, row) for row in found]
        lines = matching_lines((line for report in reports for line in report.lines), request)
        running, silent = tuple(report.node for report in reports), heartbeat.silent_nodes
        return Overview(
            request.seq, running, tuple(players), in_play, latest, lines, tuple(banned), silent, listed
        )

    async def _act(self, request: ActOnPlayer) -> Done:
        player, action = int(request.player), request.action
        password = "-".join(secrets.token_hex(2) for _ in range(4)) if action == "reset_password" else None
        password_hash = await self.passwords.hash(password) if password else None

        async def act(tx: Transaction) -> tuple[int, int | None]:
            row = await admin.player(tx, player)
            if row is None or (password and not row.account):
                raise NotNow(say("admin.guest" if row else "admin.noPlayer"))
            if action == "unban":
                await admin.unban(tx, player)
                return 0, None
            epoch, room = await admin.unseat(tx, player)
            if action == "ban":
                await admin.ban(tx, player)
                if room:
                    await leave_room(tx, room, player)
            elif password_hash:
                await accounts.set_password(tx, player, password_hash)
            return epoch, room

        epoch, room = await self.store.write_alone(act)
        if action in _CLOSES:
            self.online.unseat(player, epoch, _CLOSES[action])
        if room:
            self.live_rooms.changed(room)
        log.info("admin_acted", action=action, player=request.player)
        return Done(request.seq, "Done.", password)

    async def _close_room(self, request: CloseRoom) -> Done:
        async def close(tx: Transaction) -> int:
            room = await rooms.id_by_code(tx, tidy_code(request.code))
            if room is None:
                raise UnknownRoom
            await deletion.mark_room(tx, room)
            return room

        room = await self.store.write_alone(close)
        await self.deletion.finish("room", room)
        log.info("admin_acted", action="close_room", room=room)
        return Done(request.seq, "The room is closed.")

    async def _give_class(self, request: GiveClass) -> Done:
        class_id = int(request.class_)

        async def give(tx: Transaction) -> tuple[int, list[int]]:
            before = [int(each.id) for each in await classes.teachers(tx, class_id)]
            if not before:
                raise NotNow(say("admin.noClass"))
            for teacher in before * request.alone:
                await classes.remove_teacher(tx, class_id, teacher)
            return await add_teacher_by_name(tx, class_id, request.account), before

        heir, before = await self.store.write_alone(give)
        for teacher in before:
            await self.deletion.release_rooms(teacher)
        log.info("admin_acted", action="give_class", player=str(heir), class_id=class_id)
        return Done(request.seq, "Done.")

    async def _reload_lists(self, request: ReloadLists) -> Done:
        self.store.database.notify("lists")
        try:
            count = await self.finder.reload()
        except Problem as problem:
            raise Refusal(Code.BAD_LIST, say("admin.listsStay", reason=str(problem))) from None
        elsewhere = " The log tells how other nodes fared." if self.store.database.shared else ""
        return Done(request.seq, f"{count} lists are on offer now.{elsewhere}")
