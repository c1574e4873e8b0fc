"""Log set-up: one event a line, in one form for Wordhall, its libraries and its crashes."""

import json
import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict, Processor

from wordhall.cli.log_sink import LogSink
from wordhall.hub.admin.recent_log import RecentLog
from wordhall.problems import Problem

STDOUT = 1

# The reader's sentences are a kind of str that msgspec doesn't know.
_to_json = msgspec.json.Encoder(enc_hook=lambda it: str(it) if isinstance(it, str) else repr(it)).encode

log = structlog.get_logger()


class LogFormat(StrEnum):
    JSON = auto()
    CONSOLE = auto()


@contextmanager
def server_log(log_format: LogFormat | None, *, shared: bool = False) -> Iterator[RecentLog]:
    at_terminal = os.isatty(STDOUT)
    readable = log_format is LogFormat.CONSOLE or (log_format is None and at_terminal)
    sink = LogSink(STDOUT, lambda count: log.warning("log_lines_dropped", count=count), shared=shared)
    recent_log = RecentLog()
    recent_log.dropped = lambda: sink.dropped
    structlog.configure(
        processors=[_renderer(recent_log, _Columns(colors=at_terminal) if readable else None)],
        wrapper_class=_Logger,
        logger_factory=lambda *_: sink,
        cache_logger_on_first_use=True,
    )
    # Below WARNING, websockets logs every request, and at DEBUG its payloads too.
    logging.basicConfig(level=logging.WARNING, handlers=[_LibraryHandler()], force=True)
    logging.captureWarnings(True)
    threading.excepthook = lambda crash: log.error("server_failed", exc_info=crash.exc_value)
    try:
        yield recent_log
    except Problem:
        raise
    except Exception:
        log.exception("server_failed")
        raise Problem("The server stopped on an unexpected error, which is in its log.") from None
    finally:
        sink.close()


def _at_level(level: str) -> Callable[..., None]:
    def write(self: "_Logger", event: str, **fields: Any) -> None:
        fields["event"] = event
        (render,) = self._processors
        self._logger.write(render(self._logger, level, fields))

    return write


class _Logger(structlog.BoundLoggerBase):
    """structlog's own wrapper filters and copies each event, which was half the cost of a line."""

    info, warning, error = _at_level("info"), _at_level("warning"), _at_level("error")

    def exception(self, event: str, **fields: Any) -> None:
        self.error(event, **fields, exc_info=True)


def _renderer(recent_log: RecentLog, columns: "_Columns | None") -> Processor:
    """One processor instead of a chain, since every move passes through it."""

    def render(logger: object, method: str, event: EventDict) -> bytes:
        if "exc_info" in event:  # as plain text: the richer forms hold local variables, passwords among them
            event = structlog.processors.format_exc_info(logger, method, event)
        event["level"] = method
        event["timestamp"] = datetime.now(UTC)
        try:
            line = _to_json(event) + b"\n"
        except UnicodeEncodeError:  # a file name that isn't UTF-8
            line = _to_json({key: _printable(value) for key, value in event.items()}) + b"\n"
        if not line.isascii():
            line = _escaped(line)
        recent_log.lines.append(line)
        if method != "info":
            recent_log.troubles.append(line)
        return columns(logger, method, event) if columns else line

    return render


def _escaped(line: bytes) -> bytes:
    """JSON may hold C1 controls and direction overrides as they are, but a terminal would obey them."""
    text = line.decode().removesuffix("\n")
    return "".join([*(c if c.isprintable() else json.dumps(c)[1:-1] for c in text), "\n"]).encode()


class _Columns:
    """Readable lines. Every text is escaped, so none can forge a line or command the terminal."""

    def __init__(self, *, colors: bool) -> None:
        self._render = structlog.dev.ConsoleRenderer(
            colors=colors and sys.platform != "win32" and "NO_COLOR" not in os.environ,
            pad_event_to=20,
            sort_keys=False,
        )

    def __call__(self, logger: object, method: str, event: EventDict) -> bytes:
        traceback = event.pop("exception", "").split("\n")
        safe = {key: _printable(value) for key, value in event.items()}
        safe["timestamp"] = event["timestamp"].strftime("%Y-%m-%dT%H:%M:%SZ")
        lines = [
            self._render(logger, method, safe),
            *(f"    | {_printable(line)}" for line in traceback if line),
        ]
        return "\n".join([*lines, ""]).encode()


def _printable(value: Any) -> Any:
    if isinstance(value, list):
        return [_printable(each) for each in value]
    if isinstance(value, str) and not value.isprintable():
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in value)
    return value


def _is_reset(error: BaseException | None) -> bool:
    """On Windows, asyncio reports a client that went before it was accepted (64), or as it was closed."""
    return getattr(error, "winerror", None) in (64, 1236, 10054)


class _LibraryHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and _is_reset(record.exc_info[1]):
            return
        write = log.error if record.levelno >= logging.ERROR else log.warning
        write("library_message", logger=record.name, message=record.getMessage(), exc_info=record.exc_info)
