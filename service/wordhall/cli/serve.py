"""`wordhall serve`: its options, and the server's life from start to stop."""

import asyncio
import signal
import socket
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import structlog
import typer

from wordhall.cli import loop
from wordhall.cli.log import LogFormat, server_log
from wordhall.hub.hub import Hub
from wordhall.hub.settings import Settings
from wordhall.net.listener import listen
from wordhall.net.sockets import lan_url, local_url, open_socket
from wordhall.store.sqlite import SqliteDatabase
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall.words.files import load_lists

log = structlog.get_logger()

DEFAULT_DATA = platformdirs.user_data_path("wordhall", appauthor=False)


def option(name: str, help: str, *, switch: bool = False, **more: Any) -> Any:
    """Every option is an environment variable too: --rate-limit is WORDHALL_RATE_LIMIT."""
    flags = f"--{name}/--no-{name}" if switch else f"--{name}"
    return typer.Option(flags, help=help, envvar=f"WORDHALL_{name.upper().replace('-', '_')}", **more)


def serve(
    host: Annotated[
        str, option("host", "Address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, option("port", "Port to listen on; 0 picks a free one.", min=0, max=65535)] = 8765,
    data: Annotated[Path, option("data", "Folder that holds the database.", metavar="DIR")] = DEFAULT_DATA,
    words: Annotated[
        list[Path] | None, option("words", "A word file, or a folder of them; repeatable.")
    ] = None,
    rate_limit: Annotated[
        int,
        option("rate-limit", "Requests a second for one connection; 0 turns off every rate limit.", min=0),
    ] = Settings.rate_limit,
    top_ten: Annotated[bool, option("top-ten", "Show the best accounts in the lobby.", switch=True)] = True,
    public_url: Annotated[
        str | None, option("public-url", "Where players reach the server, for join links.", metavar="URL")
    ] = None,
    log_format: Annotated[
        LogFormat | None, option("log-format", "Default: console at a terminal, json elsewhere.")
    ] = None,
) -> None:
    """Serve the games and their web page on one port."""
    catalog = Catalog(load_lists(words or []))
    with open_socket(host, port) as listening, server_log(log_format):
        hub = Hub(
            Store(SqliteDatabase.open(data)),
            catalog,
            Settings(rate_limit, top_ten, public_url, lan_url(listening)),
        )
        loop.run(_run(hub, listening))


async def _run(hub: Hub, listening: socket.socket) -> None:
    stop = _stop_on_signals()
    port = listening.getsockname()[1]
    async with hub, listen(hub, listening):
        log.info("server_started", port=port, url=local_url(listening))
        await stop.wait()
    log.info("server_stopped")


def _stop_on_signals() -> asyncio.Event:
    stop, running = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            running.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: running.call_soon_threadsafe(stop.set))
    return stop
