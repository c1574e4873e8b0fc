"""The players on this node. Each has one live connection, on any node: the one with the highest epoch."""

from collections.abc import Callable

from wordhall.hub.session.connection import REASONS
from wordhall.hub.session.player import Player
from wordhall.sentences import say
from wordhall_protocol.classwork import ClassNews
from wordhall_protocol.errors import Close


class Online:
    def __init__(self, tell_other_nodes: Callable[[str], None]) -> None:
        self.players: dict[int, Player] = {}  # in order of arrival
        self._tell_other_nodes = tell_other_nodes

    def enter(self, player: Player) -> None:
        seat = player.seat
        if seat.epoch > 1:
            self.unseat(seat.player, seat.epoch, Close.OPENED_ELSEWHERE)
        if self.players.setdefault(seat.player, player) is not player:  # a later login was quicker
            player.connection.close(Close.OPENED_ELSEWHERE, REASONS[Close.OPENED_ELSEWHERE])

    def leave(self, player: Player) -> None:
        if self.players.get(player.seat.player) is player:
            del self.players[player.seat.player]

    def unseat(self, player: int, epoch: int, code: Close) -> None:
        """Close the player's connection from before this epoch, on whichever node it is."""
        self.close_older(player, epoch, code)
        self._tell_other_nodes(f"seat {player} {epoch} {code.value}")

    def close_older(self, player_id: int, epoch: int, code: Close) -> None:
        player = self.players.get(player_id)
        if player and player.seat.epoch < epoch:
            self.leave(player)
            has_lost_card = code == Close.LOGGED_OUT and player.seat.pupil
            player.connection.close(code, say("close.cardEnded") if has_lost_card else REASONS[code])

    def tell_class(self, class_id: int) -> None:
        """That its pupils' front pages may have changed, on whichever nodes they are."""
        self.push_to_class(class_id)
        self._tell_other_nodes(f"class {class_id}")

    def push_to_class(self, class_id: int) -> None:
        for player in [*self.players.values()]:
            if player.seat.pupil and player.seat.pupil.class_id == class_id:
                player.connection.send(ClassNews())

    def end_login(self, player: int, token_hash: bytes) -> None:
        """Close the player's connection if it came in by this token, on whichever node it is."""
        self.close_login(player, token_hash)
        self._tell_other_nodes(f"login {player} {token_hash[:8].hex()}")

    def close_login(self, player_id: int, start_of_hash: bytes) -> None:
        player = self.players.get(player_id)
        if player and player.token_hash.startswith(start_of_hash):
            player.connection.close(Close.LOGGED_OUT, say("close.loggedOut"))
