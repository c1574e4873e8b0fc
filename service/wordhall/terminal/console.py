"""Lines out and lines in. No text can command the terminal, and no wait for a line holds up the loop."""

import asyncio
import io
import os
import sys
import threading
import unicodedata
from concurrent.futures import Future
from contextlib import suppress

MAX_LINE_BYTES = 1000  # however these decode, they fit in one message

_JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts need them


class Left(Exception):
    """Nobody is there any more: the input has ended, or the output has no reader."""


def printable(text: str) -> str:
    """The text on one line, without control characters or marks that change its direction."""
    spaced = (" " if each.isspace() else each for each in text)
    return "".join(
        each for each in spaced if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )


class Console:
    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        self.at_terminal = os.isatty(0) and os.isatty(1)
        self._prompting = False

    def say(self, *lines: str) -> None:
        _write("".join(f"{printable(line)}\n" for line in lines))

    async def ask(self, prompt: str) -> str:
        """The answer without the spaces around it, or `Left`."""
        self._prompting = True
        _write(f"{printable(prompt)} ")
        line = await _next_line()
        if not line:
            raise Left
        self._prompting = False
        if not self.at_terminal:  # which would have shown the answer as it was typed
            self.say(line.strip())
        return line.strip()

    async def show_briefly(self, line: str) -> None:
        """Until Enter is pressed. A terminal's screen is then cleared."""
        await self.ask(line)
        if self.at_terminal:
            _write("\x1b[H\x1b[2J")

    async def confirm(self, question: str) -> bool:
        """Enter alone means yes."""
        yes = "", "y", "yes"
        while (answer := (await self.ask(question)).lower()) not in (*yes, "n", "no", "quit", "exit"):
            self.say("Please answer y or n.")
        return answer in yes

    def say_last(self, line: str) -> None:
        """Say this on a line of its own, even after a prompt or a terminal's ^C, if anybody still reads."""
        with suppress(Left):
            if self._prompting or self.at_terminal:
                self.say("")
            self.say(line)


def _write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError:
        # Python flushes once more as it exits, and would complain of the same broken pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Left from None


async def _next_line() -> str:
    """On a thread of its own, because asyncio would wait for one of its pool's after Ctrl+C."""
    line: Future[str] = Future()
    line.set_running_or_notify_cancel()
    threading.Thread(target=lambda: line.set_result(_read_line()), name="input", daemon=True).start()
    return await asyncio.wrap_future(line)


def _read_line() -> str:
    """Empty at the end of input. Unbuffered: Python aborts at exit if a thread holds the buffer's lock."""
    buffer = getattr(sys.stdin, "buffer", None)
    if not isinstance(buffer, io.BufferedReader):
        return ""
    try:
        line: bytes = buffer.raw.readline(MAX_LINE_BYTES)
        rest = line
        while len(rest) == MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = buffer.raw.readline(MAX_LINE_BYTES)
    except OSError:
        return ""
    return line.decode(sys.stdin.encoding, errors="replace")
