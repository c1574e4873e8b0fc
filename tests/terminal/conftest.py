import os
import select
import subprocess

import pytest

from tests.support.process import PATIENCE, WORDHALL, clean_environment


class Sitting:
    """A running `wordhall play`, answered prompt by prompt."""

    def __init__(self, *arguments, terminal=None, env=None, **popen):
        pipes = {} if terminal else {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(
            [*WORDHALL, "play", *map(str, arguments)],
            stderr=subprocess.PIPE,
            env=clean_environment(**env or {}),
            **pipes | popen,
        )
        self._keys = terminal or self.process.stdin.fileno()
        self._screen = terminal or self.process.stdout.fileno()
        self._unread = b""

    def until(self, text):
        """What is printed from here to the end of `text`."""
        while text.encode() not in self._unread:
            assert select.select([self._screen], [], [], PATIENCE)[0], f"no {text!r} in {self._unread}"
            more = os.read(self._screen, 4096)
            assert more, f"ended without {text!r}: {self._unread} {self.process.stderr.read()}"
            self._unread = (self._unread + more).replace(b"\r\n", b"\n")
        before, found, self._unread = self._unread.partition(text.encode())
        return (before + found).decode()

    def type(self, keys):
        os.write(self._keys, keys.encode())

    def answer(self, line, until):
        self.type(f"{line}\n")
        return self.until(until)

    def ending(self):
        """The exit status, and what was said on standard error."""
        return self.process.wait(PATIENCE), self.process.stderr.read().decode()


@pytest.fixture
def sit():
    sittings = []

    def start(*arguments, **options):
        sittings.append(Sitting(*arguments, **options))
        return sittings[-1]

    yield start
    for sitting in sittings:
        with sitting.process as process:
            process.kill()


@pytest.fixture
def dictionary(tmp_path):
    """Writes a file that a server would offer as hangman's list."""

    def write(text):
        path = tmp_path / "dictionary.txt"
        path.write_text(text, encoding="utf-8")
        return path

    return write
