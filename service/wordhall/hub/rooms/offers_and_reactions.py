"""What any member of a room may add to it, besides moves: a word to be guessed, or a reaction."""

from dataclasses import dataclass

from wordhall.games.rooms import roster
from wordhall.hub.rooms.live import LiveRooms
from wordhall.hub.rooms.membership import place_of
from wordhall.hub.session.limits import Throttles
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall_protocol.errors import NotNow
from wordhall_protocol.rooms import OfferWord, React
from wordhall_protocol.session import State


@dataclass
class OffersAndReactions:
    live_rooms: LiveRooms
    throttles: Throttles

    async def offer(self, request: OfferWord, player: Player) -> State:
        who = player.seat.player
        return await place_of(player).change(request.seq, lambda room, _: roster.offer(room, who, request))

    async def react(self, request: React, player: Player) -> State:
        live = place_of(player).live
        if not live.room.state.settings.reactions:
            raise NotNow(say("roomError.noReactions"))
        self.throttles.reactions.require(player.id, say("limit.tooFast"))
        self.live_rooms.react(live.id, player.seat.player, request.emoji)
        return player.state(request.seq)
