"""Who stands where: a room's players, and its sides."""

from bisect import bisect_left, insort
from collections.abc import Container, Iterable
from typing import Any

from wordhall.games.outcomes import rank_among
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import Side, SideTotal
from wordhall_protocol.rooms import Standing

LEADERS = 10


class Ladder:
    """Everyone's score now, and before the round being revealed: negated, to sort best first."""

    def __init__(self, totals: list[SideTotal], revealing: bool) -> None:
        self._revealing = revealing
        self._now = sorted(-each.score for each in totals)
        self._before = sorted(each.gain - each.score for each in totals if revealing)

    def change(self, old_score: int, new_score: int) -> None:
        self._now.pop(bisect_left(self._now, -old_score))
        insort(self._now, -new_score)

    def line(self, id: str, name: str, total: SideTotal) -> Standing:
        rank = rank_among(self._now, -total.score)
        line = Standing(id, name, total.score, total.solved, rank, total.played)
        if self._revealing:
            line.gain, line.climb = total.gain, rank_among(self._before, total.gain - total.score) - rank
        return line


class Standings:
    """The work that all views share. It holds for one version of the room."""

    def __init__(self, room: Room) -> None:
        state, ranked = room.state, [*room.players.values()]
        if state.phase == "over":  # going home doesn't take a winner off the podium
            ranked += [each for each in room.others.values() if each.score and each.shows_in(state.number)]
        self.players = sorted((each for each in ranked if each.status != "kicked"), key=by_score)
        self.finished = sum(each.finished for each in room.players.values())
        self.skipped = any(each.result and each.result.status == "skipped" for each in room.members)
        self.sides = _side_lines(room) if room.game.IN_TURNS or state.teams else ()
        self._only_sides, self._is_test = room.game.IN_TURNS, state.settings.is_test
        self._ladder = Ladder([*map(_total, ranked)], state.phase == "reveal")
        self._leaders: dict[int, Standing] = {}  # built when first asked for
        self.lasting_fields: dict[str, Any] = {}  # of views, which fill it

    def move(self, old: Member, new: Member) -> None:
        """In a round. Sorting a large room again for each move would cost more than all the rest of it."""
        place = bisect_left(self.players, by_score(old), key=by_score)
        if new.score == old.score:
            self.players[place] = new
        else:
            del self.players[place]
            insort(self.players, new, key=by_score)
        self.finished += new.finished - old.finished
        if (new.score, new.solved, new.played) != (old.score, old.solved, old.played):
            self._ladder.change(old.score, new.score)
            self._leaders = {}

    def best(self, most: int | None) -> tuple[Standing, ...]:
        return self._lines(self.players[:most])

    def around(self, player: Member | None) -> tuple[Standing, ...]:
        """The leaders, and the player's own line if it is not among them."""
        if self._only_sides:
            return self.sides
        self._leaders = self._leaders or {int(line.id): line for line in self.best(LEADERS)}
        own = [player] if player and player.id not in self._leaders else []
        return (*self._leaders.values(), *self._lines(own))

    def among(self, wanted: Container[int]) -> tuple[Standing, ...]:
        """The leaders, and those players."""
        return self._lines(each for at, each in enumerate(self.players) if at < LEADERS or each.id in wanted)

    def _lines(self, players: Iterable[Member]) -> tuple[Standing, ...]:
        total = _without_marks if self._is_test else _total
        lines = (self._ladder.line(str(each.id), each.name, total(each)) for each in players)
        return self.sides if self._only_sides else tuple(lines)


def by_score(member: Member) -> tuple[int, int]:
    return -member.score, member.id


def _total(member: Member) -> SideTotal:
    return SideTotal(member.score, member.solved, member.played, member.result.points if member.result else 0)


def _without_marks(member: Member) -> SideTotal:
    return SideTotal(0, 0, member.played)


def _side_lines(room: Room) -> tuple[Standing, ...]:
    state, sides = room.state, [*room.game.sides(room.round(0))]
    for member in room.others.values() if state.phase == "over" else ():  # who have gone home
        if (total := state.totals.get(str(member.id))) and total.score and member.status != "kicked":
            sides.append(Side(str(member.id), member.name, (), total))
    ladder = Ladder([side.total for side in sides], state.phase == "reveal")
    sides.sort(key=lambda side: -side.total.score)
    return tuple(ladder.line(side.id, side.name, side.total) for side in sides)
