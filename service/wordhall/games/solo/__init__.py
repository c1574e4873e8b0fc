"""Games that are played alone."""

from wordhall.games.solo.dice import Dice
from wordhall.games.solo.hangman import Hangman
from wordhall.games.solo.quest import Quest

SoloGame = Quest | Hangman | Dice
"""Every game that is played alone. Naming a game here makes it playable and storable."""
