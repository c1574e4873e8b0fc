"""Declaring options, and checking those that are more than a number or a path."""

import re
import ssl
from collections.abc import Iterable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import platformdirs
import typer

from wordhall.net.access import plain_origin
from wordhall.problems import Problem

DEFAULT_DATA = platformdirs.user_data_path("wordhall", appauthor=False)
_HOST = re.compile(r"[^\s;,':][^\s;,']*")  # it may go into a header


def option(name: str, metavar: str | None, help: str, **more: Any) -> Any:
    """Each is an environment variable too: --rate-limit is WORDHALL_RATE_LIMIT. No metavar makes a switch."""
    flags = f"--{name}" if metavar else f"--{name}/--no-{name}"
    variable = f"WORDHALL_{name.upper().replace('-', '_')}"
    return typer.Option(flags, help=help, metavar=metavar, envvar=variable, **more)


DataOption = Annotated[
    Path, option("data", "DIR", "Folder for the database, its backups and the admin token.")
]


def origin_of(url: str, flag: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and _HOST.fullmatch(parts.netloc) and parts.port != 0:
            return plain_origin(f"{parts.scheme}://{parts.netloc.encode('idna').decode()}")
    except ValueError:
        pass
    raise Problem(f"{flag} needs an address such as https://words.example, not {url!r}.")


def zone_of(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (KeyError, ValueError, OSError):
        raise Problem(f"--timezone needs a zone's name, such as Europe/Madrid, not {name!r}.") from None


def networks_of(texts: Iterable[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(text, strict=False) for text in texts)
    except ValueError:
        raise Problem(
            "--trusted-proxy needs an IP address or a network, such as 127.0.0.1 or ::1/128."
        ) from None


def tls_context(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    if certificate is None:
        if key is not None:
            raise Problem("--tls-key needs --tls-cert as well.")
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password="")  # never wait at a prompt for a passphrase
    except OSError:
        raise Problem(
            "--tls-cert and --tls-key must be readable PEM files that match, with no passphrase."
        ) from None
    return context
