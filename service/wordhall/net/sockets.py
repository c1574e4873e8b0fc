"""Opening the listening socket, with a plain sentence for each way that can fail."""

import errno
import re
import socket
from ipaddress import ip_address

import ifaddr

from wordhall.problems import Problem

# How such adapters' names begin on Linux and macOS, and what their descriptions hold on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|tun|utun|vbox|veth|virbr|vm|wg)"
    r"|virtual|hyper-v|vpn|tunnel|tap-|wintun|tailscale|zerotier|anyconnect|loopback|bluetooth",
    re.IGNORECASE,
)


def open_socket(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        both = family == socket.AF_INET6 and address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise Problem(f"Port {port} is already in use; choose another with --port.") from None
        if code == errno.EACCES:
            raise Problem(f"This user may not listen on port {port}; choose another with --port.") from None
        raise Problem(f"{host} is not an address of this machine; choose another with --host.") from None


def share_socket(listening: socket.socket, count: int) -> list[socket.socket]:
    """Trade one socket for several on its address, among which the kernel spreads new connections."""
    if not hasattr(socket, "SO_REUSEPORT"):
        raise Problem("This system can't share a port, so start several servers instead of using --workers.")
    address, family = listening.getsockname(), listening.family
    both = family == socket.AF_INET6 and address[0] == "::" and socket.has_dualstack_ipv6()
    listening.close()
    return [
        socket.create_server(address, family=family, reuse_port=True, dualstack_ipv6=both)
        for _ in range(count)
    ]


def local_url(listening: socket.socket, scheme: str = "http") -> str:
    """Where a browser on this machine finds the server."""
    host, port = listening.getsockname()[:2]
    return _url(scheme, {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def lan_url(listening: socket.socket, scheme: str = "http") -> str | None:
    """Where other devices find it, if they can. No packet is sent to find out."""
    host, port = listening.getsockname()[:2]
    if ip_address(host).is_unspecified:
        adapters = [(adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        host = likeliest_address([(name, ip) for name, ip in adapters if isinstance(ip, str)])
    return None if host is None or ip_address(host).is_loopback else _url(scheme, host, port)


def likeliest_address(adapters: list[tuple[str, str]]) -> str | None:
    """Of IPv4 addresses with their adapters' names: a real network's before a container's or a VPN's."""
    usable = [(name, ip) for name, ip in adapters if not ip.startswith(("127.", "169.254."))]
    usable.sort(key=lambda each: (bool(_VIRTUAL.search(each[0])), not each[1].startswith("192.168.")))
    return usable[0][1] if usable else None


def _url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
