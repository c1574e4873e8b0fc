"""The reference pages say what the code does, and the docs' links lead somewhere."""

import ast
import asyncio
import re
import sys
from collections import defaultdict
from pathlib import Path

import pytest
import typer

from tests.support.rooms import Party, scores
from wordhall.cli.main import app
from wordhall_protocol import admin
from wordhall_protocol.base import ClientMessage, ServerMessage
from wordhall_protocol.errors import Close, Code

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
LEVELS = {"debug", "info", "warning", "error", "exception", "critical"}
# An event that is logged with ** may have more fields on the page than the source shows.
UNSEEN = "**"


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def table_rows(page, heading):
    """The cells of each row that starts with code, in the section under that heading."""
    section = prose(DOCS / page).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in section.splitlines() if line.startswith("| `")]


def quoted(text):
    return set(re.findall(r"`([^`]+)`", text))


def log_methods(node):
    """The levels that an expression such as `log.info` or `log.error if bad else log.warning` can log at."""
    if isinstance(node, ast.IfExp):
        return log_methods(node.body) | log_methods(node.orelse)
    is_log = isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("log", "log.bind()")
    return {node.attr} & LEVELS if is_log else set()


def log_calls(path):
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    aliases = {
        ast.unparse(node.targets[0]): methods
        for node in nodes
        if isinstance(node, ast.Assign) and (methods := log_methods(node.value))
    }
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        if ast.unparse(call.func) == "Event":  # what the rules say, which the hub logs with who and where
            call.keywords.append(ast.keyword(None))
            yield call, {"info"}
        elif call.args and ast.unparse(call.args[0]) == "event.name":
            continue
        elif methods := log_methods(call.func) or aliases.get(ast.unparse(call.func)):
            yield call, methods


def logged_events():
    events = defaultdict(lambda: (set(), set()))
    for path in (ROOT / "service").rglob("*.py"):
        for call, methods in log_calls(path):
            levels, fields = events[ast.literal_eval(call.args[0])]
            levels.update("error" if method == "exception" else method for method in methods)
            names = {keyword.arg or UNSEEN for keyword in call.keywords} | (methods & {"exception"})
            fields.update("exception" if name == "exc_info" else name for name in names)
    return events


def test_the_log_page_has_exactly_the_events_levels_and_fields_of_the_source():
    rows, logged = table_rows("log.md", "Events"), logged_events()
    assert sorted(row[0].strip(" `") for row in rows) == sorted(logged)
    for event, levels, fields, _ in rows:
        true_levels, true_fields = logged[event.strip(" `")]
        assert set(levels.strip().split(", ")) == true_levels, event
        checked = quoted(fields) & true_fields if UNSEEN in true_fields else quoted(fields)
        assert checked == true_fields - {UNSEEN}, event


def test_the_protocol_page_has_a_row_for_every_public_message():
    def named(heading, column=0):
        return {name for row in table_rows("protocol.md", heading) for name in quoted(row[column])}

    def public(side):
        ours = {name: kind for name, kind in side.BY_TYPE.items() if "wordhall_protocol" in kind.__module__}
        return {name for name, kind in ours.items() if kind.__module__ != admin.__name__}

    assert named("Login") | named("Requests") | named("Queries") >= public(ClientMessage)
    assert named("Replies and pushes") | named("Queries", 2) == public(ServerMessage)


def test_the_protocol_page_has_every_error_and_close_code():
    assert {row[0].strip(" `") for row in table_rows("protocol.md", "Errors")} == set(Code)
    closes = {int(code) for row in table_rows("protocol.md", "Closes") for code in quoted(row[0])}
    assert closes >= set(Close)


def test_the_operating_page_has_exactly_the_options_of_serve_and_their_variables():
    rows = table_rows("operating.md", "Options")
    documented = {variable.strip(" `"): re.findall(r"--[\w-]+", flags) for flags, variable, *_ in rows}
    options = typer.main.get_command(app).commands["serve"].params
    assert documented == {option.envvar: option.opts + option.secondary_opts for option in options}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page", [*sorted(ROOT.glob("*.md")), *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_every_relative_link_and_image_exists(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r'(?:\]\(|\b(?:src|href)=")(?!\w+:)([^)"\s]+)', text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor and target.suffix == ".md":
            assert anchor in anchors(target), link


async def test_the_bot_on_the_protocol_page_races_to_the_end(server, bots):
    program = (DOCS / "protocol.md").read_text().split("## A bot in Python")[1].split("```")[1]
    party = await Party.gather(bots, server, [], rounds=1)
    command = [sys.executable, "-c", program.removeprefix("python"), server.ws_url, party.code]
    robin = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    await party.host.until(lambda: party.host.room["players"] == 1)
    await party.next()
    await party.reach("reveal")
    await party.next()
    ((name, score, _),) = scores(party.host.room)
    assert ((await robin.communicate())[0].decode(), robin.returncode) == (f"{name} {score}\n", 0)
