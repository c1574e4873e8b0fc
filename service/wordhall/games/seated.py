"""What a player's seat can hold."""

from wordhall.games.challenges.attempt import Attempt, Daily
from wordhall.games.challenges.exam import Exam
from wordhall.games.challenges.practice import ListPractice, Practice, Review
from wordhall.games.solo import SoloGame

SeatGame = SoloGame | Attempt | Daily | Exam | Practice | ListPractice | Review
