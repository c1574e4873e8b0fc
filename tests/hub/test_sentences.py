"""What the server says reaches a client as a key too."""

import io

import openpyxl
import pytest
from websockets.asyncio.client import connect

from tests.support.rooms import Party
from wordhall.sentences import catalogue
from wordhall_protocol.codec import encode
from wordhall_protocol.session import Hello

pytestmark = pytest.mark.sqlite_only


async def test_two_causes_under_one_code_have_two_keys_and_their_values(hall, bots):
    sam = await bots.guest(hall)
    await sam.do("start", mode="hangman", list="pets")
    blank, digit = await sam.ask("guess", letter=" "), await sam.ask("guess", letter="7")
    assert (blank["code"], blank["key"], blank.get("values")) == ("not_a_letter", "move.noLetter", None)
    assert (digit["code"], digit["key"], digit["values"]) == (
        "not_a_letter",
        "move.notALetter",
        {"text": "7"},
    )
    assert digit["message"] == "7 is not a letter."


async def test_the_readers_notes_and_refusals_have_keys(hall, bots):
    sam = await bots.guest(hall)
    preview = await sam.do("preview_list", data=b"# Pets\ndog\n12")
    assert preview["note_keys"] == [{"key": "note.title", "values": {"text": "Pets"}}]
    assert (preview["skipped"][0]["key"], preview["skipped"][0]["values"]) == (
        "skip.noLetters",
        {"text": "12"},
    )
    assert (await sam.ask("preview_list", data=b"%PDF-"))["key"] == "unreadable.document"


async def test_a_close_reason_is_a_key_only_for_a_client_that_asks(hall, bots):
    sam = await bots.guest(hall)
    for query, reason in [("", "This player is now playing somewhere else."), ("?keys", "close.elsewhere")]:
        async with connect(hall.ws_url + query) as socket:
            await socket.send(encode(Hello(protocol=1, token=sam.token)))
            await socket.recv()
            await bots.resume(hall, sam)
            await socket.wait_closed()
            assert socket.close_reason == reason


async def test_made_up_names_and_a_reports_files_are_in_the_language_asked_for(hall, bots):
    party = await Party.gather(bots, hall, ["Ana"], rounds=1, generated_names=True, names_language="es")
    await party.next()
    await party.players[0].solve_board()
    await party.reach("reveal")
    report = await party.host.do("report", language="de", xlsx=True)
    assert report["rows"][0]["name"].split()[0] in catalogue("es")["madeUp.animals"].split()
    assert report["csv"].decode("utf-8-sig").startswith("Name,Auf Anhieb richtig,Von,")
    assert openpyxl.load_workbook(io.BytesIO(report["xlsx"])).sheetnames == [
        catalogue("de")["sheet.title"],
        catalogue("de")["sheet.byWord"],
    ]
    assert (
        (await party.host.do("report", language="../xx"))["csv"]
        .decode("utf-8-sig")
        .startswith("Name,Right first time,")
    )
