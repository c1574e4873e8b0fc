"""A server's life from start to stop."""

import asyncio
import socket
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import structlog

from wordhall.cli import loop, process
from wordhall.cli.admin_token import TOKEN_FILE, kept_token
from wordhall.cli.banner import print_banner
from wordhall.cli.log import LogFormat, server_log
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.hub import Hub
from wordhall.hub.journal import Journal
from wordhall.hub.settings import Settings
from wordhall.net.access import Access
from wordhall.net.assets import build_id
from wordhall.net.listener import listen
from wordhall.net.sockets import lan_url, local_url, open_socket
from wordhall.store.sqlite import SqliteDatabase
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall.words.files import load_lists
from wordhall.words.reading import Reading

log = structlog.get_logger()

SKIPPED_LOGGED = 5


@dataclass(frozen=True)
class Plan:
    data: Path
    words: list[Path]
    survive_power_loss: bool
    log_format: LogFormat | None
    settings: Settings
    tokens: Tokens
    access: Access


def run_server(plan: Plan, host: str, port: int) -> None:
    process.hold_standard_streams()
    with open_socket(host, port) as listening, server_log(plan.log_format) as journal:
        loop.run(_serve(plan, listening, journal))


async def _serve(plan: Plan, listening: socket.socket, journal: Journal) -> None:
    scheme = "https" if plan.access.tls else "http"
    url, port = local_url(listening, scheme), listening.getsockname()[1]
    settings = replace(plan.settings, lan_url=lan_url(listening, scheme), port=port, build=build_id())
    load_catalog = partial(_load_catalog, plan.words)
    catalog = load_catalog()
    store = Store(SqliteDatabase.open(plan.data, survive_power_loss=plan.survive_power_loss))
    hub = Hub(
        store, catalog, settings, tokens=replace(plan.tokens), journal=journal, load_catalog=load_catalog
    )
    stop = asyncio.Event()
    process.on_stop_signal(stop.set)
    async with hub:
        hub.tokens.admin = plan.tokens.admin or kept_token(plan.data)
        async with listen(hub, listening, _within_file_limit(plan.access)):
            process.calm_the_collector()
            log.info("server_started", port=port, url=url, node=hub.presence.node)
            print_banner(url, settings, None if plan.tokens.admin else plan.data / TOKEN_FILE)
            await stop.wait()
    log.info("server_stopped")


def _load_catalog(paths: list[Path]) -> Catalog:
    def tell(path: Path, reading: Reading) -> None:
        first = [f"line {each.line}: {each.reason}" for each in reading.skipped[:SKIPPED_LOGGED]]
        counts = {"size": len(reading.entries), "skipped": len(reading.skipped)}
        log.info("list_loaded", file=path.name, **counts, notes=[*reading.notes, *first])

    return Catalog(load_lists(paths, tell))


def _within_file_limit(access: Access) -> Access:
    """Some files are kept back for the database, and some for telling newcomers that the server is full."""
    files = process.raise_file_limit()
    sockets = files - min(64, files // 2)
    return replace(
        access, most_sockets=sockets, most_clients=min(access.most_clients, sockets - min(64, sockets // 4))
    )
