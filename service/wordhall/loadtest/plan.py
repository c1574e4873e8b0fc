"""What a run is asked to do, and how its players are shared out among games and workers."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from wordhall.loadtest import echo
from wordhall.problems import Problem

IN_ROOMS = ("race", "wheel", "echo")
IN_PARTIES = (*IN_ROOMS, "challenge")
GAMES = ("quest", "hangman", "dice", *IN_PARTIES)
USUAL_MIX = ",".join(game for game in GAMES if game != "echo")


class Party(NamedTuple):
    """Bots that arrive together: those of one room or challenge, or one who plays alone."""

    game: str
    size: int
    arrives: float  # seconds into the ramp


@dataclass(frozen=True)
class Plan:
    url: str
    players: int
    seconds: float
    ramp: float
    think: float
    mix: dict[str, int]
    room_size: int
    churn: float
    workers: int
    timeout: float

    def shares(self) -> list[list[Party]]:
        """The parties of each worker that has any. A room stays in one process, which knows its code."""
        shares: list[list[Party]] = [[] for _ in range(self.workers)]
        loads = [0] * self.workers
        for party in sorted(self._parties(), key=lambda party: party.arrives):
            lightest = loads.index(min(loads))
            shares[lightest].append(party)
            loads[lightest] += party.size
        return [share for share in shares if share]

    def _parties(self) -> list[Party]:
        parties = []
        for game, players in self._players_by_game().items():
            size = self.room_size if game in IN_PARTIES else 1
            size = min(max(size, echo.FEWEST_PLAYERS), echo.MOST_PLAYERS) if game == "echo" else size
            for first in range(0, players, size):
                parties.append(Party(game, min(size, players - first), self.ramp * first / players))
        return parties

    def _players_by_game(self) -> Counter[str]:
        """Each player in turn goes to the game that is furthest below its weight."""
        players: Counter[str] = Counter()
        for _ in range(self.players):
            players[min(self.mix, key=lambda game: (players[game] + 0.5) / self.mix[game])] += 1
        return players


def parse_mix(text: str) -> dict[str, int]:
    """`quest=3,dice` is three players of quests for each one of dice."""
    mix = {}
    for part in text.lower().split(","):
        game, equals, weight = (each.strip() for each in part.partition("="))
        if game not in GAMES or (equals and not (weight.isdecimal() and len(weight) < 10)):
            raise Problem(f"--mix takes {', '.join(GAMES)}, with whole weights if you like: quest=3,dice=1.")
        mix[game] = int(weight or 1)
    if not any(mix.values()):
        raise Problem("--mix needs a game with a weight above 0.")
    return {game: weight for game, weight in mix.items() if weight}
