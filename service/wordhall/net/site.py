"""Plain HTTP on the game's port."""

import re
from email.utils import formatdate
from http import HTTPStatus

import structlog
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from wordhall.hub.admin.status import NodeStatus
from wordhall.hub.admin.tokens import Tokens
from wordhall.hub.media_requests import MediaRequests
from wordhall.hub.session.limits import Throttle
from wordhall.net import guest_cookie, metrics
from wordhall.net.access import Access, header
from wordhall.net.assets import Asset, load_assets
from wordhall.net.http_socket import Answer
from wordhall.store.database import Unavailable
from wordhall_protocol.media import MEDIA_PATH

log = structlog.get_logger()

_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "media-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_MEDIA = re.compile(rf"{MEDIA_PATH}[0-9]{{39}}")
_MEDIA_HEADERS = {
    "Accept-Ranges": "bytes",
    "Cache-Control": "private, max-age=3600",
    "Content-Security-Policy": "sandbox; default-src 'none'",  # so that no upload can run as a page
}
_HOST = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)


class Site:
    def __init__(
        self,
        status: NodeStatus,
        media: MediaRequests,
        tokens: Tokens,
        access: Access,
        *,
        paced: bool,
        public_url: str | None,
    ) -> None:
        self._status, self._media, self._tokens, self._access = status, media, tokens, access
        self._assets = load_assets(public_url)
        self._wrong_tokens = Throttle(0.2 * paced, burst=20)
        self._complaints = Throttle(1 / 60, burst=3)  # a page tries again every few seconds

    def respond(self, request: Request, address: str) -> Answer:
        """The answer to a request, or None to let it become a WebSocket."""
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            return _text(
                HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD work here.", {"Allow": "GET, HEAD"}
            )
        if path == "/ws" and request.method == "GET":
            return self._check_handshake(request, address)
        if _MEDIA.fullmatch(path):
            return self._medium(path, request)
        return _as_asked(request, self._page(path, request, address))

    async def _medium(self, path: str, request: Request) -> Response:
        try:
            found = await self._media.fetch(path)
        except Unavailable:
            found = "", None
        if found is None:
            response = _text(HTTPStatus.NOT_FOUND, "There is no such picture or sound.")
        elif found[1] is None:
            response = _text(HTTPStatus.SERVICE_UNAVAILABLE, "It is not ready yet.", {"Retry-After": "2"})
        else:
            response = _part_of(
                found[1], header(request, "Range"), _MEDIA_HEADERS | {"Content-Type": found[0]}
            )
        return _as_asked(request, response)

    def _check_handshake(self, request: Request, address: str) -> Response | None:
        """A page can't see why a handshake failed, so the log has to say."""
        if "Upgrade" not in request.headers or "upgrade" not in header(request, "Connection").lower():
            status, reason = HTTPStatus.UPGRADE_REQUIRED, "no Upgrade header; a proxy must pass it on"
        elif not self._access.allows_origin(request):
            status = HTTPStatus.FORBIDDEN
            reason = "Origin is not Host; a proxy must pass Host on, or use --public-url or --allow-origin"
        else:
            return None
        if self._complaints.take(address):
            origin, host = (header(request, name)[:100] for name in ("Origin", "Host"))
            log.warning("handshake_refused", address=address, reason=reason, origin=origin, host=host)
        return _text(status, f"No WebSocket was opened: {reason}.")

    def _page(self, path: str, request: Request, address: str) -> Response:
        if asset := self._assets.get(path):
            opens = asset.content_type.startswith(("text/html", "image/svg"))
            return _asset(asset, request, self._page_headers(path, request) if opens else {})
        if path in ("/admin/", "/projector/"):
            return _text(
                HTTPStatus.FOUND, "See the address without its slash.", {"Location": f"..{path[:-1]}"}
            )
        if path == "/healthz" or (path == "/readyz" and self._status.ready):
            return _text(HTTPStatus.OK, "ok")
        if path == "/readyz":
            return _text(HTTPStatus.SERVICE_UNAVAILABLE, "Moves can't be stored just now.")
        if path == guest_cookie.PATH:
            return _text(HTTPStatus.OK, *guest_cookie.exchange(request))
        if path == "/metrics":
            return self._metrics(request, address)
        return _text(HTTPStatus.NOT_FOUND, "There is no such page.")

    def _page_headers(self, path: str, request: Request) -> dict[str, str]:
        """Safari 15 doesn't take 'self' to cover the page's own socket, so that is named too."""
        hosts = {header(request, "Host"), *(origin.partition("://")[2] for origin in self._access.origins)}
        sockets = "".join(f" ws://{host} wss://{host}" for host in sorted(hosts) if _HOST.fullmatch(host))
        framers = "" if path.startswith("/admin") else " ".join(sorted(self._access.framers))
        ancestors = framers or "'none'"
        policy = f"{_FILES_ONLY}; connect-src 'self'{sockets}; frame-ancestors {ancestors}"
        return {
            "Content-Security-Policy": policy,
            "Referrer-Policy": "no-referrer",
            "Cross-Origin-Opener-Policy": "same-origin",
            "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
        } | ({} if framers else {"X-Frame-Options": "DENY"})

    def _metrics(self, request: Request, address: str) -> Response:
        scheme, _, token = header(request, "Authorization").partition(" ")
        if self._tokens.could_guess(token.strip()) and not self._wrong_tokens.allows(address):
            return _text(HTTPStatus.TOO_MANY_REQUESTS, "Too many wrong tokens were tried.")
        if scheme.lower() != "bearer" or not self._tokens.may_read_metrics(token.strip()):
            self._wrong_tokens.take(address)
            return _text(
                HTTPStatus.UNAUTHORIZED, "Send the token as a bearer.", {"WWW-Authenticate": "Bearer"}
            )
        headers = {"Content-Type": metrics.CONTENT_TYPE, "Cache-Control": "no-store"}
        return _response(HTTPStatus.OK, headers, metrics.metrics_text(self._status))


def _as_asked(request: Request, response: Response) -> Response:
    if request.method == "HEAD":
        response.body = b""
    return response


def _part_of(data: bytes, wanted: str, headers: dict[str, str]) -> Response:
    """Safari plays no sound from a server that doesn't answer a request for a range."""
    found = re.fullmatch(r"bytes=(\d{1,9})-(\d{0,9})", wanted)
    if not (found and (part := data[int(found[1]) : int(found[2] or len(data)) + 1])):
        return _response(HTTPStatus.OK, headers, data)
    span = f"bytes {int(found[1])}-{int(found[1]) + len(part) - 1}/{len(data)}"
    return _response(HTTPStatus.PARTIAL_CONTENT, headers | {"Content-Range": span}, part)


def _asset(asset: Asset, request: Request, more: dict[str, str]) -> Response:
    # no-cache means "ask first", so a browser never mixes the files of two versions.
    headers = {"ETag": asset.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"} | more
    if asset.etag in header(request, "If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, headers)
    headers["Content-Type"] = asset.content_type
    if "gzip" in header(request, "Accept-Encoding") and len(asset.gzipped) < len(asset.body):
        return _response(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, asset.gzipped)
    return _response(HTTPStatus.OK, headers, asset.body)


def _text(status: HTTPStatus, text: str, headers: dict[str, str] | None = None) -> Response:
    plain = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return _response(status, plain | (headers or {}), f"{text}\n".encode())


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes | None = None) -> Response:
    always = {"Date": formatdate(usegmt=True), "Connection": "close", "X-Content-Type-Options": "nosniff"}
    length = {} if body is None else {"Content-Length": str(len(body))}
    return Response(status, status.phrase, Headers(always | headers | length), body or b"")
