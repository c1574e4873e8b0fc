"""A server's life from start to stop."""

import asyncio
import socket
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import structlog

from wordhall.cli import process, workers
from wordhall.cli.admin_token import TOKEN_FILE, settle_token
from wordhall.cli.banner import print_banner
from wordhall.cli.database import open_database
from wordhall.cli.log import LogFormat, server_log
from wordhall.hub.admin.recent_log import RecentLog
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.hub import Hub, Settings
from wordhall.hub.media import voices
from wordhall.net.access import Access
from wordhall.net.assets import build_id
from wordhall.net.listener import listen
from wordhall.net.sockets import lan_url, local_url, open_socket, share_socket
from wordhall.problems import Problem
from wordhall.store.store import Store
from wordhall.words.catalog import Catalog
from wordhall.words.files import load_lists
from wordhall.words.reading.shapes import Result

log = structlog.get_logger()

SKIPPED_LOGGED = 5


@dataclass(frozen=True)
class Plan:
    data: Path
    database: str
    workers: int
    words: list[Path]
    survive_power_loss: bool
    log_format: LogFormat | None
    settings: Settings
    tokens: Tokens
    access: Access

    @property
    def scheme(self) -> str:
        return "https" if self.access.tls else "http"


def run_server(plan: Plan, host: str, port: int) -> None:
    process.hold_standard_streams()
    if plan.workers > 1 and not plan.database:
        raise Problem("SQLite serves one process only, so --workers needs --database with PostgreSQL.")
    with open_socket(host, port) as listening:
        if plan.workers == 1:
            return _run_node(plan, listening)
        structlog.configure(processors=[], logger_factory=structlog.ReturnLoggerFactory())  # only workers log
        asyncio.run(_rehearse(plan))
        sockets = share_socket(listening, plan.workers)
    _greet(plan, sockets[0])
    return workers.supervise(sockets, partial(_run_node, plan))


def _run_node(plan: Plan, listening: socket.socket, parent: workers.Parent | None = None) -> None:
    with server_log(plan.log_format, shared=plan.workers > 1) as recent_log:
        process.run(_serve(plan, listening, recent_log, parent))


async def _serve(
    plan: Plan, listening: socket.socket, recent_log: RecentLog, parent: workers.Parent | None
) -> None:
    port, lan = listening.getsockname()[1], lan_url(listening, plan.scheme)
    settings = replace(
        plan.settings, lan_url=lan, port=port, build=build_id(), voices=plan.data / voices.FOLDER
    )
    load_catalog = partial(_load_catalog, plan.words)
    catalog = load_catalog()
    store = await _open_store(plan)
    tokens = replace(plan.tokens, admin=await settle_token(plan.tokens.admin, plan.data, store))
    hub = Hub(store, catalog, settings, tokens=tokens, recent_log=recent_log, load_catalog=load_catalog)
    stop = asyncio.Event()
    process.on_stop_signal(stop.set)
    if parent:
        parent.watch(stop.set)
    async with hub, listen(hub, listening, _within_file_limit(plan.access)):
        collector = asyncio.create_task(process.keep_collections_short(hub.online.players.__len__))
        log.info("server_started", port=port, url=local_url(listening, plan.scheme), node=hub.heartbeat.node)
        if parent is None:
            _greet(plan, listening)
        await stop.wait()
        collector.cancel()
    log.info("server_stopped")


async def _open_store(plan: Plan) -> Store:
    return Store(await open_database(plan.database, plan.data, survive_power_loss=plan.survive_power_loss))


async def _rehearse(plan: Plan) -> None:
    """Whatever would stop every worker gets one sentence, before any is started."""
    load_lists(plan.words)
    store = await _open_store(plan)
    try:
        await settle_token(plan.tokens.admin, plan.data, store)
    finally:
        await store.close()


def _greet(plan: Plan, listening: socket.socket) -> None:
    shared = plan.settings.public_url or lan_url(listening, plan.scheme)
    print_banner(
        local_url(listening, plan.scheme), shared, None if plan.tokens.admin else plan.data / TOKEN_FILE
    )


def _load_catalog(paths: list[Path]) -> Catalog:
    def tell(path: Path, reading: Result) -> None:
        first = [f"line {line}: {reason}" for line, reason in reading.skipped[:SKIPPED_LOGGED]]
        counts = {"size": len(reading.entries), "skipped": len(reading.skipped)}
        log.info("list_loaded", file=path.name, **counts, notes=[*reading.notes, *first])
        if reading.doubt:
            log.warning(
                "list_unsure",
                file=path.name,
                doubt=reading.doubt.question,
                read_as=reading.doubt.options[0][0],
            )

    return Catalog(load_lists(paths, tell))


def _within_file_limit(access: Access) -> Access:
    """Some files are kept back for the database, and some for telling newcomers that the server is full."""
    files = process.raise_file_limit()
    sockets = files - min(64, files // 2)
    return replace(
        access, most_sockets=sockets, most_clients=min(access.most_clients, sockets - min(64, sockets // 4))
    )
