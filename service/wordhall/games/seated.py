"""What a player's seat can hold."""

from wordhall.games.challenges.attempt import Attempt, Daily
from wordhall.games.solo import SoloGame

SeatGame = SoloGame | Attempt | Daily
