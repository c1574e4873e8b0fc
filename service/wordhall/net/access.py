"""Who may connect, how many, and whose word on a client's address counts."""

import ssl
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from websockets.http11 import Request


@dataclass(frozen=True)
class Access:
    origins: frozenset[str] = frozenset()  # besides the server's own, each as `plain_origin` gives it
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    most_clients: int = sys.maxsize
    most_sockets: int = sys.maxsize  # clients, and those being served a page or turned away
    tls: ssl.SSLContext | None = None
    framers: frozenset[str] = frozenset()  # the sites that may show the pages in a frame

    def allows_origin(self, request: Request) -> bool:
        """Only browsers send an Origin, and only they can be tricked by another site."""
        if "Origin" not in request.headers:
            return True
        origin = plain_origin(header(request, "Origin"))
        own = plain_origin(f"{origin.partition('://')[0]}://{header(request, 'Host')}")
        return origin == own or origin in self.origins

    def address_of(self, peer: str, request: Request) -> str:
        """Each proxy appends to X-Forwarded-For, so it is true from the right until a stranger wrote it."""
        address, hops = _parsed(peer), header(request, "X-Forwarded-For").split(",")
        while address and hops and any(address in network for network in self.proxies):
            if (before := _parsed(hops.pop().strip())) is None:
                break
            address = before
        return str(address or peer)


def plain_origin(origin: str) -> str:
    origin = origin.lower().rstrip("/")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def header(request: Request, name: str) -> str:
    """A header's values as one text; `headers.get` would raise on a repeated header."""
    return ", ".join(request.headers.get_all(name))


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
