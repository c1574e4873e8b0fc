"""The one error that ends a command with a sentence instead of a traceback."""


class Problem(Exception):
    """Something that whoever ran the command can put right. Its text is one plain sentence."""
