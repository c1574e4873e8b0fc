"""The one error that ends a command with a sentence instead of a traceback."""


class Problem(Exception):
    """Something that whoever ran the command can put right. Its text is one plain sentence."""


class Unreadable(Exception):
    """A file or a list that can't be used. Its text is one plain sentence that says what to do."""

    def __init__(self, sentence: str, row: int | None = None) -> None:
        super().__init__(sentence)
        self.row = row
