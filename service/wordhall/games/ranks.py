"""Ranks in a table of scores."""

from collections.abc import Iterable, Iterator


def shared_ranks(scores: Iterable[int]) -> Iterator[int]:
    """The rank of each score, given highest first. Equal scores share a rank: 1, 1, 3."""
    rank, previous = 0, None
    for place, score in enumerate(scores, start=1):
        if score != previous:
            rank, previous = place, score
        yield rank
