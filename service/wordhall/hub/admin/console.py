"""A connection that has shown the admin token."""

import asyncio
import secrets
from contextlib import suppress

import structlog

from wordhall.hub.admin.reports import SHOWN_PLAYERS, matching_lines, report_of, row_of, unpack_report
from wordhall.hub.connection import Connection
from wordhall.hub.hub import Hub
from wordhall.hub.journal import KEPT_LINES
from wordhall.hub.limits import SlowDown
from wordhall.hub.login import check_protocol
from wordhall.hub.rooms.entering import UnknownRoom, tidy_code
from wordhall.problems import Problem
from wordhall.store import accounts, nodes, oversight, rooms
from wordhall.store.database import Transaction, Unavailable
from wordhall_protocol.admin import (
    ActOnPlayer,
    AdminHello,
    CloseRoom,
    Done,
    GetOverview,
    Overview,
    PlayerRow,
    ReloadLists,
    RoomRow,
)
from wordhall_protocol.base import Request, ServerMessage
from wordhall_protocol.errors import Close, Code, NotNow, Refusal

log = structlog.get_logger()

SHOWN_ROOMS = 30
STORE_SECONDS = 3
_CLOSES = {"disconnect": Close.DISCONNECTED, "ban": Close.BANNED, "reset_password": Close.LOGGED_OUT}


def open_console(hub: Hub, connection: Connection, hello: AdminHello) -> "Console":
    check_protocol(hello.protocol)
    if not hub.throttles.admin_tokens.allows(connection.address):
        raise SlowDown("Too many wrong tokens were tried. Wait a few seconds.")
    if not hub.tokens.is_admin(hello.token):
        hub.throttles.admin_tokens.take(connection.address)
        log.warning("admin_refused", address=connection.address)
        raise Refusal(Code.BAD_LOGIN, "That is not the admin token.")
    log.info("admin_joined", address=connection.address)
    connection.send(Done())
    return Console(hub)


class Console:
    id = None

    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def answer(self, request: Request) -> ServerMessage:
        match request:
            case GetOverview():
                return await self._overview(request)
            case ActOnPlayer():
                return await self._act(request)
            case CloseRoom():
                return await self._close_room(request)
            case ReloadLists():
                return await self._reload_lists(request)
        raise NotNow("The admin's connection can't play.")

    def leave(self) -> None:
        """It holds nothing."""

    async def _overview(self, request: GetOverview) -> Overview:
        hub = self._hub
        hub.presence.ask_for_reports()
        others: list[bytes] = []
        found: list[PlayerRow] = []
        in_play, latest = 0, tuple[RoomRow, ...]()
        # With the database out of reach, this node's own figures and log are what the admin needs most.
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(STORE_SECONDS):
                others = await hub.store.read(lambda tx: nodes.reports(tx, hub.presence.node))
                in_play, latest = await hub.store.read(lambda tx: oversight.rooms_in_play(tx, SHOWN_ROOMS))
                if text := request.search:
                    found = await hub.store.read(lambda tx: oversight.search_players(tx, text, SHOWN_PLAYERS))
        in_play = max(in_play, len(hub.feeds))
        reports = [report_of(hub, KEPT_LINES), *map(unpack_report, others)]
        players = [row for report in reports for row in report.players]
        if request.search:
            online = {row.id: row for row in players}
            online |= {row.id: row_of(here) for row in found if (here := hub.players.get(int(row.id)))}
            players = [online.get(row.id, row) for row in found]
        lines = matching_lines((line for report in reports for line in report.lines), request)
        return Overview(
            request.seq, tuple(report.node for report in reports), tuple(players), in_play, latest, lines
        )

    async def _act(self, request: ActOnPlayer) -> Done:
        hub, player, action = self._hub, int(request.player), request.action
        password = "-".join(secrets.token_hex(2) for _ in range(4)) if action == "reset_password" else None
        password_hash = await hub.passwords.hash(password) if password else None

        async def act(tx: Transaction) -> int:
            row = await oversight.player(tx, player)
            if row is None or (password and not row.account):
                raise NotNow(
                    "That player is a guest, with no password." if row else "There is no such player."
                )
            if action == "unban":
                await oversight.unban(tx, player)
                return 0
            epoch = await oversight.unseat(tx, player)
            if action == "ban":
                await oversight.ban(tx, player)
            elif password_hash:
                await accounts.set_password(tx, player, password_hash)
            return epoch

        epoch = await hub.store.write_alone(act)
        if action in _CLOSES:
            hub.unseat(player, epoch, _CLOSES[action])
        log.info("admin_acted", action=action, player=request.player)
        return Done(request.seq, "Done.", password)

    async def _close_room(self, request: CloseRoom) -> Done:
        async def close(tx: Transaction) -> int:
            room = await rooms.hold_by_code(tx, tidy_code(request.code))
            if room is None:
                raise UnknownRoom
            await rooms.delete(tx, room.id)
            return room.id

        room = await self._hub.store.write_alone(close)
        self._hub.feeds.changed(room, urgent=True)
        log.info("admin_acted", action="close_room", room=room)
        return Done(request.seq, "The room is closed.")

    async def _reload_lists(self, request: ReloadLists) -> Done:
        self._hub.store.database.notify("lists")
        try:
            count = await self._hub.shelf.reload()
        except Problem as problem:
            raise Refusal(Code.BAD_LIST, f"The lists stay as they were. {problem}") from None
        elsewhere = " The log tells how other nodes fared." if self._hub.store.database.shared else ""
        return Done(request.seq, f"{count} lists are on offer now.{elsewhere}")
