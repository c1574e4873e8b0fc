"""The store's clock in a test's hands: it stands still until the test moves it."""

import time


class Clock:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return self.now
