"""Which function answers which request. A new game's messages need no entry."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from wordhall.hub import accounts, lists, solo
from wordhall.hub.player import Player
from wordhall.hub.rooms import entering, hosting, racing
from wordhall.hub.rooms.invitations import invitation
from wordhall_protocol.accounts import ChangePassword, DeleteMe, GetLobby, GetRecords, LogOut, Register
from wordhall_protocol.base import Move, Query, Request, ServerMessage, Start
from wordhall_protocol.errors import NotNow
from wordhall_protocol.lists import DeleteList, DescribeList, ExportList, PreviewList, RenameList, SaveList
from wordhall_protocol.reports import GetReport
from wordhall_protocol.rooms import (
    Adjust,
    DeleteRoom,
    Finish,
    GetInvitation,
    GetRooms,
    Host,
    Invitation,
    Join,
    Kick,
    Leave,
    Next,
    Rematch,
    Rename,
)
from wordhall_protocol.session import Ping, Pong, Quit, State

Handler = Callable[[Any, Player], Awaitable[ServerMessage]]


async def _ping(request: Ping, player: Player) -> Pong:
    return Pong(request.seq)


async def _already_applied(request: Request, player: Player) -> State:
    return replace(player.state(request.seq), stale=True)


def _invite(request: GetInvitation, player: Player) -> Awaitable[Invitation]:
    code = player.room.feed.picture.room.code if player.room else None
    return invitation(request, code, player.hub.settings)


_HANDLERS: dict[type, Handler] = {
    Ping: _ping,
    Quit: solo.quit_game,
    Register: accounts.register,
    ChangePassword: accounts.change_password,
    LogOut: accounts.log_out,
    DeleteMe: accounts.delete_me,
    GetRecords: accounts.get_records,
    GetLobby: accounts.get_lobby,
    PreviewList: lists.preview,
    SaveList: lists.save,
    RenameList: lists.rename,
    DeleteList: lists.delete,
    ExportList: lists.export,
    DescribeList: lists.describe,
    Host: entering.host,
    Join: entering.join,
    Leave: entering.leave,
    GetInvitation: _invite,
    Next: hosting.steer,
    Adjust: hosting.steer,
    Finish: hosting.steer,
    Rematch: hosting.steer,
    Kick: hosting.kick,
    Rename: hosting.rename,
    GetReport: hosting.report,
    GetRooms: hosting.list_rooms,
    DeleteRoom: hosting.delete,
}


_HEAVY = {PreviewList, SaveList, ExportList, GetReport, GetRooms, GetInvitation, Rematch}


def answer(request: Request, player: Player) -> Awaitable[ServerMessage]:
    if request.seq <= player.seat.seq and not isinstance(request, Query):
        return _already_applied(request, player)
    if isinstance(request, Move):
        place = player.room
        return racing.play(request, player, place) if place else solo.play(request, player)
    if isinstance(request, Start):
        return solo.start(request, player)
    kind = type(request)
    if kind not in _HANDLERS:
        raise NotNow("That request is not for players.")
    if kind in _HEAVY:
        player.hub.throttles.heavy_by_player.require(player.id, "That was a lot to ask at once.")
    return _HANDLERS[kind](request, player)
