"""The browser client's files, held in memory. Only a path that is a key here can be served."""

import gzip
import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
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


def load_assets() -> dict[str, Asset]:
    assets = dict(_walk(files("wordhall_webclient"), ""))
    pages = {path.removesuffix(".html"): asset for path, asset in assets.items() if path.endswith(".html")}
    return assets | pages | {"/": assets["/index.html"]}


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, Asset]]:
    for item in folder.iterdir():
        path = f"{prefix}/{item.name}"
        if item.is_dir():
            yield from _walk(item, path)
        elif content_type := CONTENT_TYPES.get(item.name.rpartition(".")[2]):
            body = item.read_bytes()
            # Weak, because the plain and the compressed body share it.
            etag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
            yield path, Asset(content_type, body, gzip.compress(body, mtime=0), etag)
