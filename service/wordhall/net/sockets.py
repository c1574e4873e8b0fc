"""Opening the listening socket, with a plain sentence for each way that can fail."""

import errno
import socket

from wordhall.problems import Problem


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


def url_for(host: str, port: int) -> str:
    """Where a browser on this machine finds the server."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
