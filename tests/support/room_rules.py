"""A room played by its rules alone, with no server and no store."""

from random import Random

from wordhall.games.rooms import updates
from wordhall.games.rooms.game import RoomGame
from wordhall.games.rooms.members import Member
from wordhall.games.rooms.room import Room
from wordhall.games.rooms.state import RoomState
from wordhall_protocol.rooms import Next

HOST, ANA, BEN = 1, 2, 3


class RoomInHand:
    def __init__(self, request, pool, seed=5):
        self.random, self.own = Random(seed), {}
        state, game = RoomState.open(request, pool, self.random), RoomGame.of(request, pool)
        room = Room(id=1, code="CODE", projector="key", host=HOST, version=1, state=state, game=game)
        people = [
            Member(HOST, "Host", None, plays=False),
            Member(ANA, "Ana", "ana"),
            Member(BEN, "Ben", "ben"),
        ]
        self.room = room.with_members(people)

    def take(self, update):
        if update:
            self.room = update.room
            self.own = {} if update.round_begun else self.own
        return self

    def next(self, now):
        return self.take(updates.go_on(self.room, Next(), now, self.random))

    def adjust(self, request, now):
        return self.take(updates.adjust(self.room, request, now))

    def play(self, player, move, now):
        """As the hub does it, but for asking what the move sets off by itself."""
        made = self.room.play(player, self.own.get(player), move, now, self.random)
        self.room = self.room.after(made)
        self.own[player] = made.step.own or self.own.get(player)
        return self

    def tick(self, now):
        return self.take(updates.tick(self.room, now, self.random))

    def is_due(self, now):
        return self.room.due(now, self.random) is not None
