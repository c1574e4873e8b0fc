"""The browser client's files, held in memory. Only a path that is a key here can be served."""

import gzip
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

CONTENT_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
}


@dataclass(frozen=True)
class Asset:
    content_type: str
    body: bytes
    gzipped: bytes
    etag: str


@cache
def build_id() -> str:
    """It changes whenever any of the files does."""
    digest = hashlib.sha256()
    for _, _, body in sorted(_walk(files("wordhall_webclient"), "")):
        digest.update(body)
    return digest.hexdigest()[:12]


@cache
def load_assets() -> dict[str, Asset]:
    assets = {}
    for path, content_type, body in _walk(files("wordhall_webclient"), ""):
        if path.endswith(".html"):
            asset = _asset(content_type, body.replace(b"{build}", build_id().encode()))
            assets[path] = assets[path.removesuffix(".html").removesuffix("index")] = asset
        else:
            assets[path] = _asset(content_type, body)
    return assets


def _asset(content_type: str, body: bytes) -> Asset:
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'  # weak, as the plain and compressed bodies share it
    return Asset(content_type, body, gzip.compress(body, mtime=0), etag)


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, str, bytes]]:
    for item in folder.iterdir():
        path = f"{prefix}/{item.name}"
        if item.is_dir():
            yield from _walk(item, path)
        elif content_type := CONTENT_TYPES.get(item.name.rpartition(".")[2]):
            yield path, content_type, item.read_bytes()
