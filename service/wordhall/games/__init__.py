"""The rules. Each game is a frozen state and pure functions on it; randomness is passed in."""

from wordhall.games.dice import Dice
from wordhall.games.hangman import Hangman
from wordhall.games.quest import Quest

SoloGame = Quest | Hangman | Dice
"""Every game that is played alone. Naming a game here makes it playable and storable."""
