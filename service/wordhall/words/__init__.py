"""Letters, word lists and how they are read."""
