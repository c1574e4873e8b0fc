"""`wordhall serve`: its options."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from wordhall.cli.log import LogFormat
from wordhall.cli.options import (
    DEFAULT_DATA,
    DataOption,
    networks_of,
    option,
    origin_of,
    tls_context,
    zone_of,
)
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.hub import Settings
from wordhall.net.access import Access


class Durability(StrEnum):
    CRASH = auto()
    POWER = auto()


def serve(
    host: Annotated[
        str, option("host", "ADDRESS", "Where to listen; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[int, option("port", "N", "0 picks a free one.", min=0, max=65535)] = 8765,
    data: DataOption = DEFAULT_DATA,
    database: Annotated[str, option("database", "URL", "A postgresql:// address, in place of SQLite.")] = "",
    workers: Annotated[
        int, option("workers", "N", "Processes on this port; needs --database.", min=1, max=256)
    ] = 1,
    words: Annotated[list[Path] | None, option("words", "PATH", "A word file or folder; repeatable.")] = None,
    top_ten: Annotated[bool, option("top-ten", None, "Name the best accounts to every visitor.")] = False,
    public_url: Annotated[str, option("public-url", "URL", "Where players reach the server.")] = "",
    timezone: Annotated[
        str, option("timezone", "ZONE", "Where the daily turns at midnight. Default: this machine's.")
    ] = "",
    admin_token: Annotated[
        str, option("admin-token", "TEXT", "Default: one made at first start, kept in the data folder.")
    ] = "",
    metrics_token: Annotated[str, option("metrics-token", "TEXT", "Opens /metrics and nothing else.")] = "",
    rate_limit: Annotated[
        int, option("rate-limit", "N", "Requests a second per connection; 0 lifts every rate limit.", min=0)
    ] = Settings.rate_limit,
    max_connections: Annotated[
        int, option("max-connections", "N", "Turn away clients beyond this; 0 for no cap.", min=0)
    ] = 0,
    allow_origin: Annotated[
        list[str] | None, option("allow-origin", "URL", "Another site whose pages may connect; repeatable.")
    ] = None,
    allow_frame: Annotated[
        list[str] | None,
        option("allow-frame", "URL", "A site that may show the game in a frame; repeatable."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None, option("trusted-proxy", "NETWORK", "Believe its X-Forwarded-For; repeatable.")
    ] = None,
    tls_cert: Annotated[Path | None, option("tls-cert", "FILE", "Serve https with this PEM chain.")] = None,
    tls_key: Annotated[Path | None, option("tls-key", "FILE", "The certificate's private key.")] = None,
    durability: Annotated[
        Durability, option("durability", "crash|power", "What an acknowledged move survives.")
    ] = Durability.POWER,
    log_format: Annotated[
        LogFormat | None, option("log-format", "json|console", "Default: console at a terminal, else json.")
    ] = None,
) -> None:
    """Serve the games and their page."""
    from wordhall.cli.server import Plan, run_server  # no other command should pay for loading the listener

    origins = {origin_of(url, "--allow-origin") for url in allow_origin or []}
    if public_url:
        origins.add(origin_of(public_url, "--public-url"))
    plan = Plan(
        data=data,
        database=database,
        workers=workers,
        words=words or [],
        survive_power_loss=durability is Durability.POWER,
        log_format=log_format,
        settings=Settings(rate_limit, top_ten, public_url or None, zone=zone_of(timezone)),
        tokens=Tokens(admin_token, metrics_token),
        access=Access(
            frozenset(origins),
            networks_of(trusted_proxy or []),
            max_connections or Access.most_clients,
            tls=tls_context(tls_cert, tls_key),
            framers=frozenset(origin_of(url, "--allow-frame") for url in allow_frame or []),
        ),
    )
    run_server(plan, host, port)
