"""The system's randomness, so that no word or roll can be told from earlier ones."""

import os
from array import array
from random import SystemRandom

BLOCK_BYTES = 4096
WORD_BITS = 64


class BufferedRandom(SystemRandom):
    """It fetches a block at a time, since each fetch is a system call that lets another thread cut in."""

    def __init__(self) -> None:
        super().__init__()
        self._words = array("Q")

    def getrandbits(self, k: int) -> int:
        if not 0 < k <= WORD_BITS:
            return super().getrandbits(k)
        while True:  # the store's thread draws too, and may take the last word at any moment
            try:
                return self._words.pop() >> (WORD_BITS - k)
            except IndexError:
                self._words = array("Q", os.urandom(BLOCK_BYTES))
