import os
from collections import Counter
from random import Random

import pytest

from wordhall.hub.randomness import BLOCK_BYTES, BufferedRandom


@pytest.fixture
def fetched(monkeypatch):
    """The sizes asked of the system, whose bytes are seeded here."""
    sizes, source = [], Random(1)
    monkeypatch.setattr(os, "urandom", lambda size: sizes.append(size) or source.randbytes(size))
    return sizes


def test_a_die_is_fair(fetched):
    random = BufferedRandom()
    faces = Counter(random.randint(1, 6) for _ in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(1850 < count < 2150 for count in faces.values())


def test_no_bytes_are_used_twice_or_fetched_for_nothing(fetched):
    random, draws = BufferedRandom(), 3 * BLOCK_BYTES // 8
    assert len({random.getrandbits(64) for _ in range(draws)}) == draws
    assert fetched == [BLOCK_BYTES] * 3


def test_a_draw_may_be_wider_than_a_word():
    assert 64 < BufferedRandom().getrandbits(1000).bit_length() <= 1000
