import shutil
import subprocess
import sys
from pathlib import Path

import msgpack
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordhall_protocol
from wordhall.sentences import catalogue
from wordhall_protocol.base import ClientMessage, Start
from wordhall_protocol.boards import Guess
from wordhall_protocol.codec import SENTENCES, decode_reply, decode_request, encode
from wordhall_protocol.errors import BadMessage
from wordhall_protocol.quest import CategoryView, QuestView, StartQuest
from wordhall_protocol.session import State

KINDS = [*ClientMessage.BY_TYPE.values(), *Start.BY_MODE.values()]
FIELD_NAMES = sorted({name for kind in KINDS for name in kind.__dataclass_fields__})
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text() | st.binary(), inner, max_size=3),
    max_leaves=6,
)


def assert_refused_or_stable(frame):
    try:
        message = decode_request(frame)
    except BadMessage as refusal:
        reason = refusal.message
        assert reason.key in SENTENCES
        assert len(reason) < 200  # it goes back to the client, so it must not grow with the frame
    else:
        assert decode_request(encode(message)) == message


@settings(max_examples=1000)
@given(st.binary(max_size=200))
def test_arbitrary_bytes_give_a_message_or_bad_message(frame):
    assert_refused_or_stable(frame)


@settings(max_examples=500)
@given(
    st.sampled_from(sorted(ClientMessage.BY_TYPE)),
    st.sampled_from(sorted(Start.BY_MODE)),
    st.dictionaries(st.sampled_from(["type", *FIELD_NAMES]), VALUES, max_size=4),
)
def test_arbitrary_fields_give_a_message_or_bad_message(kind, mode, fields):
    assert_refused_or_stable(msgpack.packb({"type": kind, "mode": mode, "seq": 1} | fields))


@pytest.mark.parametrize(
    ("fields", "seq"),
    [
        ({"type": "dance", "seq": 4}, 4),
        ({"type": ["guess"], "seq": 4}, 4),
        ({"type": "guess", "seq": 4}, 4),
        ({"type": "guess", "seq": 4, "letter": 7}, 4),
        ({"type": "guess", "seq": 4, "letter": b"a"}, 4),
        ({"type": "start", "seq": 4, "mode": "chess"}, 4),
        ({"type": "start", "seq": 4, "mode": "quest", "lists": ["a", "b"]}, 4),
        ({"type": "start", "seq": 4, "mode": "quest", "strict": 1}, 4),
        ({"type": "start", "seq": 4, "mode": "hangman", "misses": 13}, 4),
        ({"type": "start", "seq": 4, "mode": "dice", "turns": True}, 4),
        ({"type": "quit"}, None),
        ({"type": "quit", "seq": True}, None),
        ({"type": "quit", "seq": 1.0}, None),
        ({"type": "quit", "seq": -1}, None),
        ({"type": "quit", "seq": 2**53}, None),
        ({"type": "quit", "seq": 4, "padding": [0] * 65}, None),
    ],
)
def test_a_wrong_field_is_refused_with_the_seq_if_that_is_readable(fields, seq):
    with pytest.raises(BadMessage) as caught:
        decode_request(msgpack.packb(fields))
    assert caught.value.seq == seq


def test_unknown_keys_are_ignored_and_nil_means_absent():
    frame = msgpack.packb({"type": "start", "seq": 2, "mode": "quest", "strict": None, "colour": "red"})
    assert decode_request(frame) == StartQuest(seq=2)


def test_a_frame_is_one_flat_map_named_by_its_type():
    assert msgpack.unpackb(encode(Guess("e", seq=3))) == {"type": "guess", "seq": 3, "letter": "e"}


def test_a_reply_decodes_to_the_view_of_its_mode():
    state = State(1, QuestView("playing", (CategoryView("pets", "Pets", False, 3),), strict=False))
    assert decode_reply(encode(state)) == state


def test_clients_pass_over_types_that_they_do_not_know():
    assert decode_reply(msgpack.packb({"type": "fireworks"})) is None


def test_the_codecs_sentences_are_those_of_the_english_catalogue():
    assert {key: catalogue("en")[key] for key in SENTENCES} == SENTENCES


ALONE = """
import msgpack, sys
from wordhall_protocol import client, codec, errors
for frame in ("text", b"\\xc1", *map(msgpack.packb, (1, {}, {"type": "guess", "seq": 1}))):
    try:
        codec.decode_request(frame)
    except errors.BadMessage as refusal:
        print(refusal.message.key)
"""


def test_the_package_refuses_bad_frames_with_nothing_beside_it_but_its_codecs(tmp_path):
    for package in (wordhall_protocol, msgpack, msgspec):
        shutil.copytree(Path(package.__file__).parent, tmp_path / package.__name__)
    keys = subprocess.check_output([sys.executable, "-S", "-c", ALONE], text=True, cwd=tmp_path).split()
    assert keys == [
        f"protocol.{each}" for each in ("text", "notMsgpack", "notMap", "unknownType", "badField")
    ]
