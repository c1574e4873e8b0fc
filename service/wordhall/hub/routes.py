"""Which function answers which request."""

from collections.abc import Awaitable, Callable
from typing import Any

from wordhall.hub import accounts, lists, solo
from wordhall.hub.player import Player
from wordhall_protocol.accounts import ChangePassword, DeleteMe, GetLobby, GetRecords, LogOut, Register
from wordhall_protocol.base import Move, Request, ServerMessage, Start
from wordhall_protocol.lists import DeleteList, DescribeList, ExportList, PreviewList, RenameList, SaveList
from wordhall_protocol.session import Ping, Pong, Quit

Handler = Callable[[Any, Player], Awaitable[ServerMessage]]


async def _ping(request: Ping, player: Player) -> Pong:
    return Pong(request.seq)


_HANDLERS: dict[type, Handler] = {
    Ping: _ping,
    Start: solo.start,
    Move: solo.play,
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
}


def handler_for(request: Request) -> Handler:
    """A class without a handler has that of its base, so a new game's messages need no entry."""
    kind = type(request)
    return _HANDLERS.get(kind) or _HANDLERS[kind.__bases__[0]]
