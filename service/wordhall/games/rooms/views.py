"""A room as a player, the host and a projector see it."""

from dataclasses import asdict, replace
from itertools import islice

from wordhall.games.board import Board
from wordhall.games.records import RoundResult
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.rematch import settings_for
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import team_id
from wordhall.games.rooms.standings import LEADERS, Standings, by_score
from wordhall.words.catalog import title_key
from wordhall_protocol.base import GameView
from wordhall_protocol.boards import BoardStatus
from wordhall_protocol.rooms import (
    FormerPlayer,
    GridCell,
    OwnWords,
    Present,
    Progress,
    Rematch,
    Rival,
    RoomView,
    Standing,
)
from wordhall_protocol.sentences import Sentence, say

SMALL_ROOM = 8  # players, who then see how far each other is
NAMES_IN_LOBBY = 40
STUCK_AT = 2  # misses left
ROOM_CLOSED = say("notice.roomClosed")


def game_view(room: Room, player: int, last_played: Board | None, now: float) -> GameView | None:
    member = room.players.get(player)
    return room.game.view(room.round(now), member, room.board_of(last_played)) if member else None


def room_view(room: Room, standings: Standings, player: int, now: float) -> RoomView:
    member, hosting = room.players.get(player), player == room.host
    view = _view(room, standings, standings.best(None) if hosting else standings.around(member), now, member)
    if member:
        view.team, view.leads = _team_of(member), not hosting and room.leads(player, now)
        if (sets := player in room.state.round_setters) or len(room.players) <= SMALL_ROOM:
            view.rivals = _rivals(room, standings, NAMES_IN_LOBBY if sets else SMALL_ROOM, with_letters=sets)
    if not hosting:
        return view
    return replace(
        _with_game(room, view, now),
        grid=tuple(_grid_cell(room, each) for each in sorted(room.players.values(), key=by_score)),
        former=tuple(
            FormerPlayer(str(each.id), each.name, each.status, erased=each.removed_from == 1)
            for each in room.others.values()
            if each.plays and each.status != "in"
        ),
        projector=room.projector,
        settings=asdict(settings_for(room, Rematch())) if room.state.phase == "over" else None,
    )


def projector_view(room: Room, standings: Standings, now: float) -> RoomView:
    """Before the start it has more names, so that a class can see who has got in."""
    lines = standings.best(NAMES_IN_LOBBY if room.state.phase == "lobby" else LEADERS)
    view = _with_game(room, _view(room, standings, lines, now, None), now)
    return replace(view, rivals=_rivals(room, standings, SMALL_ROOM, with_letters=False))


def parting_notice(member: Member | None) -> Sentence | None:
    """For one who finds that they are out of their room; None stands for a member of a room that is gone."""
    if member is None:
        return ROOM_CLOSED
    return None if member.status == "left" else say("notice.removed")


def _view(
    room: Room, standings: Standings, lines: tuple[Standing, ...], now: float, viewer: Member | None
) -> RoomView:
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
        title_key="builtIn.ownWords" if state.own_words else title_key(state.list, state.title),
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
        name=state.name,
        reactions=state.reactions,
        joinable=not (state.local or state.alone),
        local=state.local,
        idle=state.idle,
        teams=standings.sides if state.teams else None,
        present=_present(standings) if state.phase == "lobby" else None,
        own_words=_own_words(room, viewer) if state.own_words else None,
    )


def _present(standings: Standings) -> tuple[Present, ...]:
    first = standings.players[:NAMES_IN_LOBBY]
    return tuple(Present(str(each.id), each.name, _team_of(each), bool(each.offer_word)) for each in first)


def _own_words(room: Room, viewer: Member | None) -> OwnWords:
    state = room.state
    offers = (
        sum(1 for each in room.members if each.offer_word and each.status != "kicked")
        if not state.round
        else 0
    )
    setters = tuple(each.name for each in map(room.member, state.round_setters) if each)
    view = OwnWords(state.alphabet.language, offers or len(state.words), setters)
    if viewer:
        view.watching, view.word, view.clue = (
            viewer.id in state.round_setters,
            viewer.offer_word,
            viewer.offer_clue,
        )
    return view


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


def _team_of(member: Member) -> str | None:
    return None if member.team is None else team_id(member.team)


def _with_game(room: Room, view: RoomView, now: float) -> RoomView:
    game = room.game.view(room.round(now), None, room.board)
    return replace(view, game=game, shape=getattr(game, "board", None))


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
    about = player.name, _team_of(player), bool(player.offer_word), player.id in state.round_setters
    return GridCell(str(player.id), progress, left, away, ended and not player.was_there, *about)
