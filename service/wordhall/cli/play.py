"""`wordhall play`: its options, and the choice between a server and a hub in this process."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Annotated

import platformdirs
import structlog
import typer

from wordhall.hub.hub import Hub, Settings
from wordhall.net import memory
from wordhall.problems import Problem
from wordhall.store.sqlite.database import SqliteDatabase
from wordhall.store.store import Store
from wordhall.terminal import challenge, dice, hangman, quest
from wordhall.terminal.console import Console, Left, printable
from wordhall.terminal.drawing import Ui
from wordhall.terminal.guests import KeptGuests
from wordhall.terminal.link import Dial, Link
from wordhall.terminal.table import Table
from wordhall.words.catalog import Catalog
from wordhall.words.files import load_list
from wordhall_protocol.errors import Refusal
from wordhall_protocol.hangman import StartHangman

Dialogue = Callable[[Table], Awaitable[None]]


class Game(StrEnum):
    HANGMAN = auto()
    QUEST = auto()
    DICE = auto()
    DAILY = auto()
    CHALLENGE = auto()  # named by its link


def play(
    game: Annotated[
        str, typer.Argument(help="hangman, quest, dice, daily, or a challenge's link.")
    ] = "hangman",
    ui: Annotated[Ui, typer.Option(help="gallows adds a picture and the letters not yet tried.")] = Ui.SIMPLE,
    dictionary: Annotated[
        Path | None, typer.Option(help="Play hangman on this word file.", metavar="FILE", readable=False)
    ] = None,
    server: Annotated[
        str | None, typer.Option(help="Play on this server instead of locally.", metavar="URL")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", help="The name to play under.", metavar="NAME")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="In the quest, right letters count too.")] = False,
    in_order: Annotated[
        bool, typer.Option("-t", help="Play hangman on the vocabulary list in order, to try things out.")
    ] = False,
    language: Annotated[
        str | None, typer.Option(help="The daily's: en, es, fr or de.", metavar="TAG")
    ] = None,
) -> None:
    """Play in this terminal.

    It needs no set-up, and can also play on a server.
    """
    game, code, server = _named(game, server)
    _check_fit(game, ui, dictionary, server, strict, in_order)
    if language is not None and not (game is Game.DAILY and re.fullmatch("[a-z]{2}", language)):
        raise Problem("--language is for the daily, and takes two letters such as es.")
    dialogues: dict[Game, Dialogue] = {
        Game.HANGMAN: partial(hangman.play, ui=ui),
        Game.QUEST: partial(quest.play, ui=ui, strict=strict),
        Game.DICE: dice.play,
        Game.DAILY: partial(challenge.play_daily, ui=ui, language=language or "en", local=server is None),
        Game.CHALLENGE: partial(challenge.play_challenge, ui=ui, code=code),
    }
    if name is not None:
        name = name.encode(errors="replace").decode()  # an argument needn't be valid text, but a message must
    _silence_logs()
    console = Console()
    try:
        with suppress(Left, KeyboardInterrupt):
            venue = _local(_catalog(dictionary, in_order)) if server is None else _remote(server)
            one_attempt = game in (Game.DAILY, Game.CHALLENGE)
            guests = _guests_of(server) if server is not None and one_attempt else None
            asyncio.run(_run(dialogues[game], venue, console, name, guests))
    except (Problem, Refusal) as ending:
        raise Problem(printable(str(ending))) from None
    console.say_last("Goodbye!")


def _named(text: str, server: str | None) -> tuple[Game, str, str | None]:
    """The game, a challenge's code, and the server, which a link names itself."""
    if link := re.match(r"(.+?)#/challenge/([A-Za-z0-9]{1,40})", text):
        return Game.CHALLENGE, link[2], server or link[1]
    if text == Game.CHALLENGE or text not in tuple(Game):
        raise Problem(f"{printable(text)!r} is not hangman, quest, dice, daily or a challenge's link.")
    return Game(text), "", server


def _check_fit(
    game: Game, ui: Ui, dictionary: Path | None, server: str | None, strict: bool, in_order: bool
) -> None:
    words = "--dictionary" if dictionary else "-t" if in_order else None
    if dictionary and in_order:
        raise Problem("--dictionary and -t both choose the words, so use only one of them.")
    if words and server is not None:
        raise Problem(f"{words} is for local play, so it can't be used with --server.")
    if words and game is not Game.HANGMAN:
        raise Problem(f"{words} is for hangman, so it can't be used with {game}.")
    if strict and game is not Game.QUEST:
        raise Problem(f"--strict is for the quest, so it can't be used with {game}.")
    if ui is Ui.GALLOWS and game is Game.DICE:
        raise Problem("--ui gallows is for the word games, so it can't be used with dice.")


async def _run(
    dialogue: Dialogue,
    venue: AbstractAsyncContextManager[Dial],
    console: Console,
    name: str | None,
    guests: KeptGuests | None,
) -> None:
    async with venue as dial, aclosing(Link(dial, console.say, guests=guests)) as link:
        await dialogue(Table(console, link, name))


def _catalog(dictionary: Path | None, in_order: bool) -> Catalog:
    """The chosen words take the place of hangman's usual list."""
    if dictionary:
        words = load_list(dictionary)
    elif in_order:
        words = replace(Catalog().lists["vocabulary"], in_order=True)
    else:
        return Catalog()
    return Catalog([replace(words, id=StartHangman.list, title="Dictionary")])


@asynccontextmanager
async def _local(catalog: Catalog) -> AsyncIterator[Dial]:
    async with Hub(Store(SqliteDatabase.in_memory()), catalog, Settings(rate_limit=0)) as hub:
        yield partial(memory.connect, hub)


def _remote(address: str) -> AbstractAsyncContextManager[Dial]:
    # No other command should pay for loading a WebSocket client.
    from wordhall.addresses import socket_url
    from wordhall.terminal import remote

    return nullcontext(partial(remote.connect, socket_url(address)))


def _guests_of(address: str) -> KeptGuests:
    from wordhall.addresses import socket_url

    return KeptGuests(
        platformdirs.user_state_path("wordhall", appauthor=False) / "guests", socket_url(address)
    )


def _silence_logs() -> None:
    """The screen belongs to the game."""
    structlog.configure(processors=[], logger_factory=structlog.ReturnLoggerFactory())
    logging.disable()
