"""The browser client's files, held in memory. Only a path that is a key here can be served."""

import gzip
import hashlib
import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from wordhall.sentences import catalogue, languages

CONTENT_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "txt": "text/plain; charset=utf-8",
    "png": "image/png",
    "webmanifest": "application/manifest+json",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
}
_IMPORT = re.compile(rb'@import "([\w-]+\.css)";')
_INDENT_AND_COMMENT = re.compile(
    rb"^ *(/\*.*?\*/|//[^\n]*)|^ +|/\*\* @type [^\n]*?\*/ ", re.MULTILINE | re.DOTALL
)
# The groups of sentences that a page can do without until it shows rooms, lists or challenges.
_LATER = """accept admin attempt calendar card class classError dice doubt echo editor entry former friends
    gradebook hangman home homework host job join listError lists mark note offer outcome owner preview
    practice progress projector pupil purpose race reading register report room roomError roster selection
    send sheet skip spell strength term test unreadable week wheel"""
_EXCEPT = """dice.title hangman.title listError.unknown listError.overlap
    listError.sameCategory"""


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
def load_assets(public_url: str | None) -> dict[str, Asset]:
    assets = {}
    site = html.escape(public_url.rstrip("/") + "/") if public_url else ""  # a preview needs a whole address
    gaps = {"build": build_id(), "languages": " ".join(languages()), "site": site}
    for path, content_type, body in _walk(files("wordhall_webclient"), ""):
        if path.endswith(".html"):
            asset = _asset(content_type, body.decode().format_map(gaps).encode())
            assets[path] = assets[path.removesuffix(".html").removesuffix("index")] = asset
        else:
            assets[path] = _asset(content_type, _slim(path, body))
    for language in languages():
        first = {
            key: text
            for key, text in catalogue(language).items()
            if key.split(".")[0] not in _LATER.split() or key in _EXCEPT.split()
        }
        for name, texts in ((language, catalogue(language)), (f"{language}.first", first)):
            body = json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode()
            assets[f"/locales/{name}.json"] = _asset(CONTENT_TYPES["json"], body)
    return assets


def _asset(content_type: str, body: bytes) -> Asset:
    etag = f'W/"{hashlib.sha256(body).hexdigest()[:10]}"'  # weak, as the plain and compressed bodies share it
    return Asset(content_type, body, gzip.compress(body, mtime=0), etag)


def _slim(path: str, body: bytes) -> bytes:
    """Our own code without its indents and comments, and a style sheet with those that it imports."""
    if not path.startswith(("/css/", "/js/")):
        return body
    styles = files("wordhall_webclient").joinpath("css")
    body = _IMPORT.sub(lambda found: styles.joinpath(found[1].decode()).read_bytes(), body)
    return _INDENT_AND_COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), body)  # line numbers stay


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, str, bytes]]:
    for item in folder.iterdir():
        path = f"{prefix}/{item.name}"
        if item.is_dir():
            yield from _walk(item, path)
        elif content_type := CONTENT_TYPES.get(item.name.rpartition(".")[2]):
            yield path, content_type, item.read_bytes()
