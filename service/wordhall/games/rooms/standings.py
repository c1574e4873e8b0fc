"""Who stands where: a room's players, and its sides."""

from bisect import bisect_left, insort
from collections.abc import Container, Sequence

from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.sides import Side
from wordhall_protocol.rooms import Standing

LEADERS = 10


class Standings:
    """The work that all views share. It holds for one version of the room."""

    def __init__(self, room: Room) -> None:
        state = room.state
        counted = [*room.players.values()]
        if state.phase == "over":  # going home doesn't take a winner off the podium
            counted += [each for each in room.others.values() if each.score and each.shows_in(state.number)]
        counted.sort(key=by_score)
        self._revealed, self._by_sides = state.phase == "reveal", room.game.BY_SIDES
        self._scores = [-each.score for each in counted]
        self._earlier = (
            sorted(self._gain(each) - each.score for each in counted) if self._revealed else self._scores
        )
        self.players = [each for each in counted if each.status != "kicked"]
        self.sides = self._side_lines(_sides_of(room)) if self._by_sides or state.teams else ()
        self._leaders: dict[int, Standing] = {}
        self.finished = sum(each.finished for each in room.players.values())
        self.skipped = state.phase != "round" and any(
            each.result and each.result.status == "skipped" for each in room.members
        )

    def move(self, old: Member, new: Member) -> None:
        """In a round. Sorting a large room again for each move would cost more than all the rest of it."""
        del self.players[bisect_left(self.players, by_score(old), key=by_score)]
        insort(self.players, new, key=by_score)
        self.finished += new.finished - old.finished
        if new.score != old.score:
            del self._scores[bisect_left(self._scores, -old.score)]
            insort(self._scores, -new.score)
        if (new.score, new.solved, new.played) != (old.score, old.solved, old.played):
            self._leaders = {}

    def best(self, most: int | None) -> tuple[Standing, ...]:
        return self.sides if self._by_sides else tuple(map(self._line, self.players[:most]))

    def around(self, player: Member | None) -> tuple[Standing, ...]:
        """The leaders, and the player's own line if it is not among them."""
        if self._by_sides:
            return self.sides
        self._leaders = self._leaders or {each.id: self._line(each) for each in self.players[:LEADERS]}
        own = () if player is None or player.id in self._leaders else (self._line(player),)
        return (*self._leaders.values(), *own)

    def among(self, players: Container[int]) -> tuple[Standing, ...]:
        """The leaders, and those players."""
        if self._by_sides:
            return self.sides
        return tuple(
            self._line(each)
            for place, each in enumerate(self.players)
            if place < LEADERS or each.id in players
        )

    def _gain(self, member: Member) -> int:
        return member.result.points if member.result and self._revealed else 0

    def _line(self, member: Member) -> Standing:
        rank, gain = 1 + bisect_left(self._scores, -member.score), self._gain(member)
        climb = 1 + bisect_left(self._earlier, gain - member.score) - rank
        return Standing(
            str(member.id), member.name, member.score, member.solved, rank, member.played, gain, climb
        )

    def _side_lines(self, sides: Sequence[Side]) -> tuple[Standing, ...]:
        gains = {side.id: side.total.gain * self._revealed for side in sides}
        lines = []
        for side in sorted(sides, key=lambda side: -side.total.score):
            total, gain = side.total, gains[side.id]
            rank = 1 + sum(each.total.score > total.score for each in sides)
            earlier = 1 + sum(each.total.score - gains[each.id] > total.score - gain for each in sides)
            lines.append(
                Standing(
                    side.id, side.name, total.score, total.solved, rank, total.played, gain, earlier - rank
                )
            )
        return tuple(lines)


def by_score(member: Member) -> tuple[int, int]:
    return -member.score, member.id


def _sides_of(room: Room) -> list[Side]:
    """At the end, with those players who have a score and have gone home."""
    state, sides = room.state, [*room.game.sides(room.round(0))]
    for member in room.others.values() if state.phase == "over" else ():
        total = state.totals.get(str(member.id))
        if total and total.score and member.status != "kicked":
            sides.append(Side(str(member.id), member.name, (), total))
    return sides
