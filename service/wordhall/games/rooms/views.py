"""A room as a player, the host and a projector see it."""

from bisect import bisect_left
from dataclasses import replace
from functools import cached_property

from wordhall.games.board import Board
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.words.catalog import title_key
from wordhall_protocol.base import GameView
from wordhall_protocol.rooms import FormerPlayer, GridCell, Progress, RoomView, Standing
from wordhall_protocol.sentences import Sentence, say

LEADERS = 10
NAMES_IN_LOBBY = 40
STUCK_AT = 2  # misses left
ROOM_CLOSED = say("notice.roomClosed")


class Standings:
    """The work that all views share. It holds for as long as nobody's standing changes."""

    def __init__(self, room: Room) -> None:
        state = room.state
        counted = [*room.players.values()]
        if state.phase == "over":  # going home doesn't take a winner off the podium
            counted += [each for each in room.others.values() if each.score and each.shows_in(state.number)]
        counted.sort(key=_by_score)
        self._scores = [-each.score for each in counted]
        self._shown = [each for each in counted if each.status != "kicked"]
        self.finished = sum(each.finished for each in room.players.values())
        self.skipped = state.phase != "round" and any(
            each.result and each.result.status == "skipped" for each in room.members
        )

    def best(self, most: int | None) -> tuple[Standing, ...]:
        return tuple(map(self._line, self._shown[:most]))

    def around(self, player: Member | None) -> tuple[Standing, ...]:
        """The leaders, and the player's own line if it is not among them."""
        if player is None or player.id in self._leading:
            return self._leaders
        return (*self._leaders, self._line(player))

    @cached_property
    def _leaders(self) -> tuple[Standing, ...]:
        return self.best(LEADERS)

    @cached_property
    def _leading(self) -> set[int]:
        return {each.id for each in self._shown[:LEADERS]}

    def _line(self, member: Member) -> Standing:
        rank = 1 + bisect_left(self._scores, -member.score)
        return Standing(str(member.id), member.name, member.score, member.solved, rank, member.played)


def game_view(room: Room, player: int, last_played: Board | None, now: float) -> GameView | None:
    member = room.players.get(player)
    return room.game.view(room.round(now), member, room.board_of(last_played)) if member else None


def room_view(room: Room, standings: Standings, player: int, now: float) -> RoomView:
    if player != room.host:
        return _view(room, standings, standings.around(room.players.get(player)), now)
    return replace(
        _with_game(room, _view(room, standings, standings.best(None), now), now),
        grid=tuple(_grid_cell(room, each) for each in sorted(room.players.values(), key=_by_score)),
        former=tuple(
            FormerPlayer(str(each.id), each.name, each.status, erased=each.removed_from == 1)
            for each in room.others.values()
            if each.plays and each.status != "in"
        ),
        projector=room.projector,
    )


def projector_view(room: Room, standings: Standings, now: float) -> RoomView:
    """Before the start it has more names, so that a class can see who has got in."""
    lines = standings.best(NAMES_IN_LOBBY if room.state.phase == "lobby" else LEADERS)
    return _with_game(room, _view(room, standings, lines, now), now)


def parting_notice(member: Member | None) -> Sentence | None:
    """For one who finds that they are out of their room; None stands for a member of a room that is gone."""
    if member is None:
        return ROOM_CLOSED
    return None if member.status == "left" else say("notice.removed")


def _view(room: Room, standings: Standings, lines: tuple[Standing, ...], now: float) -> RoomView:
    state = room.state
    return RoomView(
        code=room.code,
        phase=state.phase,
        round=state.round,
        rounds=len(state.words),
        players=len(room.players),
        standings=lines,
        answer=state.entry.word if state.phase != "round" and state.entry else None,
        title=state.title,
        title_key=title_key(state.list, state.title),
        race=state.number,
        finished=standings.finished,
        locked=state.locked,
        paused=state.paused_at is not None,
        auto=state.auto,
        generated_names=state.generated_names,
        seconds=room.game.seconds,
        version=room.version,
        seconds_left=room.seconds_left(now),
        mode=room.game.MODE,
        skipped=standings.skipped,
    )


def _with_game(room: Room, view: RoomView, now: float) -> RoomView:
    game = room.game.view(room.round(now), None, room.board)
    return replace(view, game=game, shape=getattr(game, "board", None))


def _by_score(member: Member) -> tuple[int, int]:
    return -member.score, member.id


def _grid_cell(room: Room, player: Member) -> GridCell:
    state, result = room.state, player.result
    left = state.misses - (result.misses if result else 0)
    ended = state.round > 0 and state.phase != "round"
    progress: Progress
    if result is None or not result.counts:
        progress = "waiting"
    elif result.status == "solved":
        progress = "solved"
    elif result.status == "failed" or ended:
        progress = "failed"
    else:
        progress = "stuck" if result.misses and left <= STUCK_AT else "playing"
    away = player.away_since is not None
    return GridCell(str(player.id), progress, left, away, absent=ended and not player.was_there)
