"""Which handler answers which request of a player. A new game's messages need no entry."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random
from typing import Any, get_args

from wordhall.games.challenges.attempt import Attempt
from wordhall.hub.accounts.requests import AccountRequests, LobbyFigures
from wordhall.hub.challenges.owning import Owning
from wordhall.hub.challenges.playing import ChallengePlay
from wordhall.hub.challenges.reading import ChallengeQueries
from wordhall.hub.invitations import Invitations
from wordhall.hub.lists.requests import ListRequests
from wordhall.hub.rooms.entering import Entering
from wordhall.hub.rooms.hosting import Command, Hosting
from wordhall.hub.rooms.joining_in import JoiningIn
from wordhall.hub.session.limits import Throttle
from wordhall.hub.session.player import Player
from wordhall.hub.solo import SoloPlay
from wordhall.sentences import say
from wordhall_protocol.accounts import ChangePassword, DeleteMe, GetLobby, GetRecords, LogOut, Register
from wordhall_protocol.base import Move, Query, Request, ServerMessage, Start
from wordhall_protocol.challenges import (
    AdjustChallenge,
    ChangeEntry,
    DeleteChallenge,
    GetChallenge,
    GetChallenges,
    GetDaily,
    RemoveEntries,
    SetChallenge,
    StartChallenge,
    StartDaily,
)
from wordhall_protocol.errors import NotNow
from wordhall_protocol.lists import (
    CopyList,
    DeleteList,
    DescribeList,
    ExportList,
    OpenList,
    PreviewList,
    RenameList,
    SaveList,
    SaveRows,
    ShareList,
)
from wordhall_protocol.reports import GetChallengeReport, GetReport
from wordhall_protocol.rooms import (
    DeleteRoom,
    GetInvitation,
    GetRooms,
    Host,
    Join,
    Leave,
    OfferWord,
    React,
    Rematch,
    ShowRoster,
)
from wordhall_protocol.session import Ping, Pong, Quit, State

Handler = Callable[[Any, Player], Awaitable[ServerMessage]]

_HEAVY = {
    PreviewList,
    SaveList,
    SaveRows,
    OpenList,
    ExportList,
    GetReport,
    GetRooms,
    GetInvitation,
    Rematch,
    OfferWord,
    SetChallenge,
    GetChallenges,
    GetChallengeReport,
}


class Routes:
    def __init__(
        self,
        solo: SoloPlay,
        accounts: AccountRequests,
        lobby: LobbyFigures,
        lists: ListRequests,
        entering: Entering,
        hosting: Hosting,
        joining_in: JoiningIn,
        challenges: ChallengePlay,
        queries: ChallengeQueries,
        owning: Owning,
        invitations: Invitations,
        heavy: Throttle,
        random: Random,
    ) -> None:
        self._solo, self._challenges, self._heavy, self._random = solo, challenges, heavy, random
        self._handlers: dict[type, Handler] = {
            Ping: _ping,
            Quit: solo.quit,
            Register: accounts.register,
            ChangePassword: accounts.change_password,
            LogOut: accounts.log_out,
            DeleteMe: accounts.delete_me,
            GetRecords: accounts.records,
            GetLobby: lobby.answer,
            PreviewList: lists.preview,
            SaveList: lists.save,
            SaveRows: lists.save,
            OpenList: lists.open,
            ShareList: lists.share,
            CopyList: lists.copy,
            RenameList: lists.rename,
            DeleteList: lists.delete,
            ExportList: lists.export,
            DescribeList: lists.describe,
            Host: entering.host,
            Join: entering.join,
            Leave: entering.leave,
            GetInvitation: invitations.for_player,
            **dict.fromkeys(get_args(Command), hosting.command),
            OfferWord: joining_in.offer,
            React: joining_in.react,
            Rematch: hosting.rematch,
            GetReport: hosting.report,
            ShowRoster: hosting.show_roster,
            GetRooms: hosting.list_rooms,
            DeleteRoom: hosting.delete,
            StartChallenge: challenges.start,
            StartDaily: challenges.start,
            GetChallenge: queries.challenge,
            GetDaily: queries.daily,
            GetChallenges: queries.listing,
            SetChallenge: owning.set,
            AdjustChallenge: owning.adjust,
            ChangeEntry: owning.change_entry,
            RemoveEntries: owning.remove_entries,
            DeleteChallenge: owning.delete,
            GetChallengeReport: owning.report,
        }

    def answer(self, request: Request, player: Player) -> Awaitable[ServerMessage]:
        if request.seq <= player.seat.seq and not isinstance(request, Query):
            return _already_applied(request, player)
        if isinstance(request, Move):
            if player.place:
                return player.place.play(request, self._random)
            if isinstance(game := player.seat.game, Attempt):
                return self._challenges.play(request, game, player)
            return self._solo.play(request, player)
        kind = type(request)
        if kind not in self._handlers:
            if isinstance(request, Start):
                return self._solo.start(request, player)
            raise NotNow(say("protocol.notForPlayers"))
        if kind in _HEAVY:
            self._heavy.require(player.id, say("limit.heavy"))
        return self._handlers[kind](request, player)


async def _ping(request: Ping, player: Player) -> Pong:
    return Pong(request.seq)


async def _already_applied(request: Request, player: Player) -> State:
    return replace(player.state(request.seq), stale=True)
