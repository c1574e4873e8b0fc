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
        self.random, self.boards = Random(seed), {}
        state, game = RoomState.open(request, pool, self.random), RoomGame.BY_MODE[request.mode].open(request)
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
            self.boards |= update.boards
        return self

    def next(self, now):
        return self.take(updates.go_on(self.room, Next(), now, self.random))

    def adjust(self, request, now):
        return self.take(updates.adjust(self.room, request, now))

    def play(self, player, move, now):
        step = self.room.play(player, self.boards.get(player), move, now, self.random)
        return self.take(updates.take_step(self.room, step, now, self.random, player))

    def tick(self, now):
        return self.take(updates.tick(self.room, now, self.random))

    def is_due(self, now):
        return self.room.due(now, self.random) is not None
