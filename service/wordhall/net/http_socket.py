"""A TCP connection that carries HTTP requests in turn, unless a handshake makes it a WebSocket."""

import asyncio
import re
from collections.abc import Coroutine
from http import HTTPStatus
from typing import Protocol, cast

from websockets.http11 import Request, Response
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from wordhall.net.client_socket import SLICE, flush

HTTP_SECONDS = 10.0  # for a request to come, and again for its answer to go
_OTHER_METHOD = re.compile(rb"(?!GET |HEAD )[A-Z]{3,20} ")

Answer = Response | Coroutine[None, None, Response] | None  # None goes on with a WebSocket handshake


class Owner(Protocol):
    """The listener, as these sockets see it."""

    def connected(self, client: "HttpSocket") -> None: ...

    def respond(self, client: "HttpSocket", request: Request) -> Answer: ...

    def upgraded(self, client: "HttpSocket", transport: asyncio.Transport, request: Request) -> None: ...

    def lost(self, client: "HttpSocket") -> None: ...


class HttpSocket(asyncio.Protocol):
    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._http = ServerProtocol()
        self._begun = self._answered = False
        self._awaited: asyncio.Task[Response] | None = None

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._peer: str = (transport.get_extra_info("peername") or ("",))[0]
        self._start_deadline()
        self._owner.connected(self)

    def data_received(self, data: bytes) -> None:
        """A slice at a time, so that little of what comes behind the request is ever parsed."""
        if not self._begun and (method := _OTHER_METHOD.match(data)):
            data = method[0] + b"/ HTTP/1.1\r\n\r\n"  # it gets a 405, but the library hangs up on a body
        self._begun = True
        for start in range(0, len(data), SLICE):
            if self._answered:
                return
            self._http.receive_data(data[start : start + SLICE])
            events = self._http.events_received()
            if self._http.eof_sent:  # the library has given up on it, and may have an answer of its own
                self._answered = True
                flush(self._http, self._transport)
            elif events:
                self._answer(cast(Request, events[0]))
                return

    def connection_lost(self, error: Exception | None) -> None:
        self._end()
        self._owner.lost(self)

    def _answer(self, request: Request) -> None:
        self._answered, self.address = True, self._peer  # the owner may put a proxy's client in its place
        answer = self._owner.respond(self, request)
        if isinstance(answer, Response | None):
            return self._send(request, answer or self._http.accept(request))
        making = self._awaited = asyncio.create_task(answer)
        return making.add_done_callback(lambda _: self._end_wait(request, making))

    def _end_wait(self, request: Request, making: asyncio.Task[Response]) -> None:
        if not (making.cancelled() or self._transport.is_closing()):
            self._send(request, making.result())

    def _send(self, request: Request, response: Response) -> None:
        if self._stays_open(request, response):
            del response.headers["Connection"]
            self._transport.write(response.serialize())
            self._end()
            self._http, self._begun, self._answered = ServerProtocol(), False, False
            self._start_deadline()
            return
        self._http.send_response(response)
        flush(self._http, self._transport)
        if self._http.state is OPEN and not self._transport.is_closing():
            self._end()
            self._owner.upgraded(self, self._transport, request)
        else:
            self._deadline.cancel()
            self._start_deadline()

    def _stays_open(self, request: Request, response: Response) -> bool:
        """A page has dozens of files, and a connection for each would double what it costs to serve."""
        return (
            response.status_code in (HTTPStatus.OK, HTTPStatus.NOT_MODIFIED)
            and request.headers.get_all("Connection") == ["keep-alive"]
            and not self._transport.get_write_buffer_size()  # or one who never reads could fill the memory
        )

    def _start_deadline(self) -> None:
        self._deadline = asyncio.get_running_loop().call_later(HTTP_SECONDS, self._transport.abort)

    def _end(self) -> None:
        if self._awaited:
            self._awaited.cancel()
        self._deadline.cancel()
        # The parser refers to its protocol, and without that cycle all is freed at once, with no collection.
        self._http.parser.close()
        self._http.parser_exc = self._http.handshake_exc = None
