"""Plain HTTP on the game's port."""

from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from wordhall.hub.hub import Hub
from wordhall.net.assets import Asset, load_assets


class Site:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._assets = load_assets()

    def respond(self, request: Request) -> Response | None:
        """The answer to a request, or None to let it become a WebSocket."""
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            return _text(
                HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD work here.", {"Allow": "GET, HEAD"}
            )
        if path == "/ws" and request.method == "GET":
            return None
        response = self._page(path, request)
        if request.method == "HEAD":
            response.body = b""
        return response

    def _page(self, path: str, request: Request) -> Response:
        if asset := self._assets.get(path):
            return _asset(asset, request)
        return _text(HTTPStatus.NOT_FOUND, "There is no such page.")


def _asset(asset: Asset, request: Request) -> Response:
    # no-cache means "ask first", so a browser never mixes the files of two versions.
    headers = {"ETag": asset.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if asset.etag in header(request, "If-None-Match"):
        return _response(HTTPStatus.NOT_MODIFIED, headers)
    headers["Content-Type"] = asset.content_type
    if "gzip" in header(request, "Accept-Encoding") and len(asset.gzipped) < len(asset.body):
        return _response(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, asset.gzipped)
    return _response(HTTPStatus.OK, headers, asset.body)


def header(request: Request, name: str) -> str:
    """A header's values as one text; `headers.get` would raise on a repeated header."""
    return ", ".join(request.headers.get_all(name))


def _text(status: HTTPStatus, text: str, headers: dict[str, str] | None = None) -> Response:
    plain = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return _response(status, plain | (headers or {}), f"{text}\n".encode())


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes | None = None) -> Response:
    always = {"Date": formatdate(usegmt=True), "Connection": "close"}
    length = {} if body is None else {"Content-Length": str(len(body))}
    return Response(status, status.phrase, Headers(always | headers | length), body or b"")
