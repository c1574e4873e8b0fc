from dataclasses import dataclass

from tests.protocol.wire_types import TARGET, Declarations, declarations
from wordhall_protocol.base import ServerMessage
from wordhall_protocol.reports import Report


def test_the_pages_types_are_those_of_the_dataclasses():
    assert TARGET.read_text("utf-8") == declarations(), "Run python -m tests.protocol.wire_types"


def test_a_nil_field_is_absent_from_a_message_and_null_inside_a_view():
    found = Declarations()
    assert "  played_at?: number;" in found.reply(Report)
    assert "  seconds: number | null;" in found.views["ReportRow"]
    assert "  attempts: ([boolean, number, number | null] | null)[];" in found.views["ReportRow"]


def test_a_message_from_outside_the_protocol_is_left_out(monkeypatch):
    before = declarations()
    monkeypatch.setattr(ServerMessage, "BY_TYPE", dict(ServerMessage.BY_TYPE))

    @dataclass
    class Toy(ServerMessage, type="toy"):
        size: int

    assert ServerMessage.BY_TYPE["toy"] is Toy
    assert declarations() == before
