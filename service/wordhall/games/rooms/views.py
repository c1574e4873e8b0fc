"""A room as a player, the host and a projector see it."""

from dataclasses import replace
from itertools import islice
from typing import Any

from wordhall.games.board import Board
from wordhall.games.records import RoundResult
from wordhall.games.rooms.console import for_host, team_of
from wordhall.games.rooms.game import Round
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.standings import LEADERS, Standings
from wordhall.sentences import say
from wordhall.words.catalog import title_key
from wordhall_protocol.base import GameView
from wordhall_protocol.boards import BoardStatus
from wordhall_protocol.rooms import (
    OwnWords,
    Present,
    Rival,
    RoomView,
    ShowRoster,
)
from wordhall_protocol.sentences import Sentence

SMALL_ROOM = 8
NAMES_IN_LOBBY = 40
ROOM_CLOSED = say("notice.roomClosed")


class Views:
    """The views of one moment. What they have in common is worked out once, however many are sent."""

    def __init__(self, room: Room, standings: Standings, now: float) -> None:
        self._room, self._standings, self._now, self._round = room, standings, now, room.round(now)
        self._common = _common_fields(room, standings, now)
        self._rivals = _rivals(room, standings, SMALL_ROOM, with_letters=False) if is_small(room) else None

    def game(self, player: int, last_played: Board | None) -> GameView | None:
        room, member = self._room, self._room.players.get(player)
        if member and room.came_too_late(player):
            return room.game.view(Round("over", 0, 0, {player: member}, 0), member, None)
        return room.game.view(self._round, member, room.board_of(last_played)) if member else None

    def room(self, player: int, page: ShowRoster | None = None) -> RoomView:
        room, standings, state = self._room, self._standings, self._room.state
        member, hosting = room.players.get(player), player == room.host
        view = RoomView(standings=standings.around(member), **self._common)
        if member:
            view.team, view.leads = team_of(member), not hosting and room.leads(player, self._now)
            view.rivals = self._rivals
        if room.came_too_late(player):
            return replace(view, standings=(), teams=None, team=None, answer=None, own_words=None)
        if member and view.own_words:
            sets = player in state.round_setters
            view.own_words = replace(
                view.own_words, watching=sets, word=member.offer_word, clue=member.offer_clue
            )
            view.rivals = _rivals(room, standings, NAMES_IN_LOBBY, with_letters=True) if sets else view.rivals
        return for_host(self._with_game(view), room, standings, page) if hosting else view

    def projector(self) -> RoomView:
        """Before the start it has more names, so that a class can see who has got in."""
        room, standings = self._room, self._standings
        lines = standings.best(NAMES_IN_LOBBY if room.state.phase == "lobby" else LEADERS)
        rivals = _rivals(room, standings, SMALL_ROOM, with_letters=False)
        return self._with_game(RoomView(standings=lines, rivals=rivals, **self._common))

    def _with_game(self, view: RoomView) -> RoomView:
        game = self._room.game.view(self._round, None, self._room.board)
        return replace(view, game=game, shape=getattr(game, "board", None))


def is_small(room: Room) -> bool:
    """Its players then see how far each other is."""
    return len(room.players) <= SMALL_ROOM


def parting_notice(member: Member | None) -> Sentence | None:
    """For one who finds that they are out of their room; None stands for a member of a room that is gone."""
    if member is None:
        return ROOM_CLOSED
    return None if member.status == "left" else say("notice.removed")


def _common_fields(room: Room, standings: Standings, now: float) -> dict[str, Any]:
    state = room.state
    return {
        "code": room.code,
        "phase": state.phase,
        "round": state.round,
        "rounds": len(state.words),
        "players": len(room.players),
        "answer": state.entry.word if state.phase != "round" and state.entry else None,
        "title": state.title,
        "title_key": "builtIn.ownWords" if state.own_words else title_key(state.list, state.title),
        "race": state.number,
        "finished": standings.finished,
        "locked": state.locked,
        "paused": state.paused_at is not None,
        "auto": state.auto,
        "generated_names": state.generated_names,
        "seconds": room.game.seconds,
        "version": room.version,
        "seconds_left": room.seconds_left(now),
        "mode": room.game.MODE,
        "skipped": standings.skipped,
        "name": state.name,
        "reactions": state.reactions,
        "joinable": not (state.local or state.alone),
        "local": state.local,
        "idle": state.idle,
        "teams": standings.sides if state.teams else None,
        "present": _present(standings) if state.phase == "lobby" else None,
        "own_words": _own_words(room) if state.own_words else None,
    }


def _present(standings: Standings) -> tuple[Present, ...]:
    first = standings.players[:NAMES_IN_LOBBY]
    return tuple(Present(str(each.id), each.name, team_of(each), bool(each.offer_word)) for each in first)


def _own_words(room: Room) -> OwnWords:
    state = room.state
    offers = (
        sum(1 for each in room.members if each.offer_word and each.status != "kicked")
        if not state.round
        else 0
    )
    setters = tuple(each.name for each in map(room.member, state.round_setters) if each)
    return OwnWords(state.alphabet.language, offers or len(state.words), setters)


def _rivals(room: Room, standings: Standings, most: int, *, with_letters: bool) -> tuple[Rival, ...] | None:
    """The leaders, where each has a board of their own."""
    board, state = room.board, room.state
    if board is None or state.phase != "round" or room.game.BY_SIDES:
        return None
    rivals = []
    for player in islice((each for each in standings.players if each.id not in state.round_setters), most):
        result = player.result or RoundResult("open")
        guessed, solved = (result.guessed or "").split(), result.status == "solved"
        cells = tuple(
            cell if solved or not key or key in guessed else ""
            for cell, key in zip(board.cells, board.keys, strict=True)
        )
        status: BoardStatus = "solved" if solved else "failed" if result.status == "failed" else "open"
        hidden = cells.count("")
        rival = Rival(
            str(player.id),
            player.name,
            status,
            board.shown.count("") - hidden,
            hidden,
            state.misses - result.misses,
        )
        if with_letters:
            rival.cells, rival.missed = cells, tuple(key for key in guessed if key not in board.keys)
        rivals.append(rival)
    return tuple(rivals)
