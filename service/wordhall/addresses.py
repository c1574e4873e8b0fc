"""A server's address, as a person would type it."""

from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.uri import parse_uri

from wordhall.problems import Problem

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def socket_url(address: str) -> str:
    """`host:8765`, `http://host:8765/` and `ws://host:8765/ws` all name the same socket."""
    try:
        parts = urlsplit(address.strip() if "://" in address else f"ws://{address.strip()}")
        path = parts.path.rstrip("/").removesuffix("/ws")
        url = f"{_SCHEMES[parts.scheme]}://{parts.netloc}{path}/ws"
        parse_uri(url)
    except (KeyError, ValueError, WebSocketException):
        raise Problem(f"'{address}' is not a server's address; try one like http://localhost:8765.") from None
    return url


def server_name(url: str) -> str:
    """Host and port, without any password."""
    return urlsplit(url).netloc.rpartition("@")[2]
