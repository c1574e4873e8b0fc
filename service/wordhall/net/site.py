"""Plain HTTP on the game's port."""

from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from wordhall.hub.admin.status import NodeStatus
from wordhall.hub.admin.tokens import Tokens
from wordhall.net import metrics
from wordhall.net.access import Access, header
from wordhall.net.assets import Asset, load_assets

# Only for what a browser can open as a page; on scripts and styles they would be dead weight.
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}


class Site:
    def __init__(self, status: NodeStatus, tokens: Tokens, access: Access) -> None:
        self._status, self._tokens, self._access = status, tokens, access
        self._assets = load_assets()

    def respond(self, request: Request) -> Response | None:
        """The answer to a request, or None to let it become a WebSocket."""
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            return _text(
                HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD work here.", {"Allow": "GET, HEAD"}
            )
        if path == "/ws" and request.method == "GET":
            allowed = self._access.allows_origin(request)
            return None if allowed else _text(HTTPStatus.FORBIDDEN, "Pages from that site may not connect.")
        response = self._page(path, request)
        if request.method == "HEAD":
            response.body = b""
        return response

    def _page(self, path: str, request: Request) -> Response:
        if asset := self._assets.get(path):
            return _asset(asset, request)
        if path == "/healthz" or (path == "/readyz" and self._status.ready):
            return _text(HTTPStatus.OK, "ok")
        if path == "/readyz":
            return _text(HTTPStatus.SERVICE_UNAVAILABLE, "Moves can't be stored just now.")
        if path == "/metrics":
            return self._metrics(request)
        return _text(HTTPStatus.NOT_FOUND, "There is no such page.")

    def _metrics(self, request: Request) -> Response:
        scheme, _, token = header(request, "Authorization").partition(" ")
        if scheme.lower() != "bearer" or not self._tokens.may_read_metrics(token.strip()):
            return _text(
                HTTPStatus.UNAUTHORIZED, "Send the token as a bearer.", {"WWW-Authenticate": "Bearer"}
            )
        headers = {"Content-Type": metrics.CONTENT_TYPE, "Cache-Control": "no-store"}
        return _response(HTTPStatus.OK, headers, metrics.metrics_text(self._status))


def _asset(asset: Asset, request: Request) -> Response:
    # no-cache means "ask first", so a browser never mixes the files of two versions.
    headers = {"ETag": asset.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if asset.content_type.startswith(("text/html", "image/svg")):
        headers |= PAGE_HEADERS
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
