"""A move in a race: decided on this node's picture of the room, and checked again as it commits."""

from wordhall.hub import story
from wordhall.hub.player import Player
from wordhall.hub.rooms.membership import Membership
from wordhall.store import race_boards
from wordhall.store.database import Transaction
from wordhall_protocol.base import Move
from wordhall_protocol.errors import NotNow
from wordhall_protocol.session import State


async def play(move: Move, player: Player, place: Membership) -> State:
    picture, who = place.feed.picture, player.seat.player
    race, room, before = picture.race, picture.room.id, picture.board_of(place.board)
    if who not in picture.players:
        raise NotNow("You are hosting this race, not playing in it.")
    if before is None or not race.takes_guesses:
        raise NotNow("The race is paused." if race.paused_at else "Wait for the next round.")
    board = before.play(move)

    async def save(tx: Transaction) -> None:
        if not await race_boards.save(tx, room, race, who, board):
            raise NotNow("That came just too late for this round.")

    await player.commit_with(move.seq, save)
    place.board = board
    story.race_move_made(player.id, room, race, board, move)
    player.hub.feeds.changed(room, urgent=False)
    if board.status != "open":  # the reply shows the new score, and the reveal if this was the last board
        await player.hub.feeds.refreshed(room)
    return player.state(move.seq)
