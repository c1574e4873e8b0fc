"""A room as a player, the host and a projector see it."""

from dataclasses import replace
from itertools import islice
from typing import Any

from wordhall.games.rooms.console import for_host, team_of
from wordhall.games.rooms.evening import colours, tally_lines, wrong_solves
from wordhall.games.rooms.game import Round
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.standings import LEADERS, Standings
from wordhall.sentences import say
from wordhall_protocol.base import GameView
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
FIRST_PAGE = ShowRoster()
ROOM_CLOSED = say("notice.roomClosed")


class Views:
    """The views of one moment. What they have in common is worked out once, however many are sent."""

    def __init__(self, room: Room, standings: Standings, now: float) -> None:
        self._room, self._standings, self._now, self._round = room, standings, now, room.round(now)
        standings.lasting_fields = standings.lasting_fields or _lasting_fields(room, standings, self._round)
        passing = {"finished": standings.finished, "seconds_left": room.seconds_left(now)}
        self._common: dict[str, Any] = standings.lasting_fields | passing
        self._rivals = self._leading(SMALL_ROOM) if is_small(room) else None

    def game(self, player: int, own: object) -> GameView | None:
        room, member = self._room, self._room.players.get(player)
        if member and room.came_too_late(player):
            return room.game.view(Round("over", 0, 0, {player: member}, 0), member, None)
        return room.game.view(self._round, member, own) if member else None

    def room(self, player: int, page: ShowRoster = FIRST_PAGE) -> RoomView:
        room, standings, state = self._room, self._standings, self._room.state
        member, hosting = room.players.get(player), player == room.host
        view = RoomView(standings=standings.around(member), **self._common)
        if member:
            view.team, view.leads = team_of(member), not hosting and room.leads(player, self._now)
            view.rivals = self._rivals
        if room.came_too_late(player):
            return replace(
                view,
                standings=(),
                teams=None,
                team=None,
                answer=None,
                own_words=None,
                tally=None,
                wrong_solves=None,
            )
        sets = player in state.round_setters
        if member and (sets or (member.finished and state.settings.open_boards)):
            view.rivals = self._leading(NAMES_IN_LOBBY, with_letters=True)
        if member and view.own_words:
            view.own_words = replace(
                view.own_words, watching=sets, word=member.offer_word, clue=member.offer_clue
            )
        return for_host(self._with_game(view), room, standings, page) if hosting else view

    def projector(self) -> RoomView:
        """Before the start it has more names, so that a class can see who has got in."""
        room, standings = self._room, self._standings
        lines = standings.best(NAMES_IN_LOBBY if room.state.phase == "lobby" else LEADERS)
        rivals = self._leading(SMALL_ROOM)
        return self._with_game(RoomView(standings=lines, rivals=rivals, **self._common))

    def _with_game(self, view: RoomView) -> RoomView:
        return replace(view, game=self._room.game.view(self._round, None, None))

    def _leading(self, most: int, *, with_letters: bool = False) -> tuple[Rival, ...] | None:
        round = self._round
        guessers = islice((each for each in self._standings.players if each.id not in round.setters), most)
        return self._room.game.rivals(round, guessers, with_letters) if round.phase == "round" else None


def is_small(room: Room) -> bool:
    """Its players then see how far each other is."""
    return len(room.players) <= SMALL_ROOM


def parting_notice(member: Member | None) -> Sentence | None:
    """For one who finds that they are out of their room; None stands for a member of a room that is gone."""
    if member is None:
        return ROOM_CLOSED
    return None if member.status == "left" else say("notice.removed")


def _lasting_fields(room: Room, standings: Standings, round: Round) -> dict[str, Any]:
    """Those that all views share, and that no player's own move changes."""
    state, is_test = room.state, room.state.settings.is_test
    shows_tries = (
        state.phase == "reveal" and state.settings.open_boards and room.word and not standings.skipped
    )
    return {
        "code": room.code,
        "phase": state.phase,
        "round": state.round,
        "rounds": state.rounds,
        "players": len(room.players),
        "answer": state.entry.word if state.phase != "round" and state.entry and not is_test else None,
        "title": state.title,
        "title_key": state.title_key,
        "race": state.number,
        "locked": state.locked,
        "paused": state.paused_at is not None,
        "auto": state.settings.auto,
        "generated_names": state.settings.generated_names,
        "seconds": room.game.seconds,
        "version": room.version,
        "mode": room.mode,
        "purpose": "test" if is_test else None,
        "repeats": state.repeats,
        "for_class": state.settings.class_,
        "in_turns": room.game.IN_TURNS,
        "skipped": standings.skipped,
        "name": state.settings.name,
        "reactions": state.settings.reactions,
        "joinable": not (state.settings.local or state.settings.alone),
        "local": state.settings.local,
        "idle": state.idle,
        "friends": state.settings.friends,
        "wrong_solves": wrong_solves(round) if shows_tries else None,
        "tally": tally_lines(room),
        "colours": {str(id): each for id, each in colours(room).items()} if state.settings.friends else None,
        "teams": standings.sides if state.teams else None,
        "present": _present(standings) if state.phase == "lobby" else None,
        "own_words": _own_words(room) if state.settings.own_words else None,
    }


def _present(standings: Standings) -> tuple[Present, ...]:
    first = standings.players[:NAMES_IN_LOBBY]
    return tuple(Present(str(each.id), each.name, team_of(each), bool(each.offer_word)) for each in first)


def _own_words(room: Room) -> OwnWords:
    state = room.state
    offers = 0 if state.round else sum(1 for m in room.members if m.offer_word and m.status != "kicked")
    setters = tuple(each.name for each in map(room.member, state.round_setters) if each)
    return OwnWords(state.alphabet.language, offers or len(state.words), setters)
