"""What the reader has to say about a list, gathered as it goes."""

from wordhall.words.reading.cells import tidy
from wordhall.words.reading.results import Limits, Skipped, Unreadable

QUOTED_LENGTH = 40


class Remarks:
    def __init__(self, limits: Limits) -> None:
        self.notes: list[str] = []
        self.skipped: list[Skipped] = []
        self.title: str | None = None
        self.column_languages: tuple[str | None, str | None] = (None, None)  # of the words, and the clues
        self._most_skipped = limits.entries

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def skip(self, line: int, reason: str) -> None:
        if len(self.skipped) == self._most_skipped:
            raise Unreadable(
                f"Over {self._most_skipped:,} lines of this list are repeats or can't be played; remove them."
            )
        self.skipped.append(Skipped(line, reason))


def quote(text: str) -> str:
    """A piece of the list, short and safe enough to stand in a sentence."""
    text = tidy(text)
    return f'"{text}"' if len(text) <= QUOTED_LENGTH else f'"{text[:QUOTED_LENGTH]}…"'
