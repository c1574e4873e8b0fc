"""One WebSocket, from its handshake on. websockets does the framing; this bounds every queue and wait."""

import asyncio
from typing import Protocol, cast

from websockets.frames import BINARY, CONT, TEXT, CloseCode, Frame
from websockets.protocol import OPEN, SERVER
from websockets.protocol import Protocol as Framing

from wordhall.hub.session.connection import Disconnected, Reader
from wordhall.hub.session.limits import Bucket
from wordhall.sentences import view_of
from wordhall_protocol.base import MAX_FRAME, MAX_UPLOAD_FRAME, ClientMessage, ServerMessage
from wordhall_protocol.codec import encode
from wordhall_protocol.errors import Close

MAX_QUEUED_OUTPUT = 1 << 20
MAX_QUEUED_MESSAGES = 32
SLICE = 4096  # bytes parsed in one turn of the loop, so that a flood of tiny frames holds nobody up
TWO_BYTE_LENGTHS = range(126, 65536)  # of a frame, in RFC 6455
CLOSE_SECONDS = 2.0
PING_AFTER_TICKS = 2
DROP_AFTER_TICKS = 5


class Owner(Protocol):
    """The listener, as its sockets see it."""

    loop: asyncio.AbstractEventLoop
    control_frames_per_second: int

    def admitted(self, client: "ClientSocket") -> None: ...

    def dropped(self, client: "ClientSocket", reason: str) -> None: ...

    def lost(self, client: "ClientSocket") -> None: ...


class ClientSocket(asyncio.Protocol):
    """It is the hub's `Connection`."""

    __slots__ = (
        "_control_frames", "_deadline", "_inbox", "_keyed", "_owner", "_partial", "_paused", "_probes",
        "_read", "_speaking", "_ticks", "_transport", "_unparsed", "_waiter", "_websocket", "address",
    )  # fmt: skip

    def __init__(self, owner: Owner, transport: asyncio.Transport, address: str, keyed: bool) -> None:
        """A `keyed` client is told why it is closed by a sentence's key, not in English."""
        self._owner, self._transport, self.address, self._keyed = owner, transport, address, keyed
        self._websocket = Framing(SERVER, state=OPEN, max_size=MAX_FRAME)
        self._inbox: list[bytes | str] = []
        self._waiter: asyncio.Future[ClientMessage] | None = None
        self._unparsed = b""
        self._paused = False
        self._partial: Frame | None = None  # the fragments of a message so far
        self._control_frames: Bucket | None = None
        self._speaking = True  # until a close
        self._ticks = self._probes = 0  # since the last sign of life
        self._deadline: asyncio.TimerHandle | None = None
        transport.set_write_buffer_limits(MAX_QUEUED_OUTPUT)
        transport.set_protocol(self)

    def receive(self, read: Reader) -> asyncio.Future[ClientMessage]:
        self._read = read
        self._waiter = self._owner.loop.create_future()
        if self._inbox or self._unparsed or not self._speaking:
            self._read_soon()  # not now, so that a client who sends ahead still takes turns with the others
        return self._waiter

    def send(self, message: ServerMessage) -> None:
        if self.open:
            data = encode(message)
            if len(data) in TWO_BYTE_LENGTHS:  # as nearly all are, and this makes a move 3% cheaper
                frame = b"\x82\x7e" + len(data).to_bytes(2) + data
            else:
                frame = Frame(BINARY, data).serialize(mask=False)
            if len(frame) > MAX_QUEUED_OUTPUT // 2:  # a download is no sign of not reading
                self._transport.set_write_buffer_limits(MAX_QUEUED_OUTPUT + len(frame))
            self._transport.write(frame)

    def close(self, code: Close, reason: str) -> None:
        self._inbox.clear()
        if self.open:
            self._speaking = False
            self._websocket.send_close(code, view_of(reason).key if self._keyed else reason)
            flush(self._websocket, self._transport)
            self._abort_after(CLOSE_SECONDS)
            self._read_soon()  # to tell `receive`, and to hear the client's answer

    def admit(self) -> None:
        self._websocket.max_message_size = MAX_UPLOAD_FRAME
        self._owner.admitted(self)

    def probe(self) -> int:
        quiet, self._probes = self._probes, self._probes + 1
        if quiet == 1 and self.open:
            self._ping()
        return quiet

    def abort(self) -> None:
        self._transport.abort()

    def tick(self) -> None:
        """Ping a WebSocket that has fallen quiet, and drop one that stays so."""
        if not self._speaking:
            return
        self._ticks += 1
        if not self.open or self._ticks >= DROP_AFTER_TICKS:
            self.abort()
        elif self._ticks == PING_AFTER_TICKS:
            self._ping()

    def _ping(self) -> None:
        self._websocket.send_ping(b"")
        flush(self._websocket, self._transport)

    def data_received(self, data: bytes) -> None:
        if self._unparsed:
            self._unparsed += data
        else:
            self._unparsed = data
            self._read_now()
        if len(self._unparsed) > SLICE and not self._paused:
            self._paused = True
            self._transport.pause_reading()

    def pause_writing(self) -> None:
        self._owner.dropped(self, "not reading")
        self.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._speaking = False
        self._abort_after(None)
        # The parser refers to its protocol, and without that cycle all is freed at once, with no collection.
        self._websocket.parser.close()
        self._websocket.parser_exc = None
        self._read_soon()
        self._owner.lost(self)

    @property
    def open(self) -> bool:
        return self._speaking and not self._transport.is_closing()

    def _read_soon(self) -> None:
        self._owner.loop.call_soon(self._read_now)

    def _read_now(self) -> None:
        self._parse()
        self._deliver()

    def _parse(self) -> None:
        """Take in one slice of what has come. A full inbox makes it wait until `receive` empties that."""
        if not self._unparsed or len(self._inbox) >= MAX_QUEUED_MESSAGES or self._transport.is_closing():
            return
        data, self._unparsed = self._unparsed, b""
        if len(data) > SLICE:
            data, self._unparsed = data[:SLICE], data[SLICE:]
            self._read_soon()
        elif self._paused:
            self._paused = False
            self._transport.resume_reading()
        websocket = self._websocket
        was_open = self._speaking
        self._ticks = self._probes = 0
        websocket.receive_data(data)
        for frame in cast("list[Frame]", websocket.events_received()):
            if not was_open:
                break
            if frame.opcode is BINARY and frame.fin:
                self._inbox.append(bytes(frame.data))
            elif not self._take_other(frame):
                break
        if websocket.writes:  # a pong, or the library's answer to a close or a fault
            flush(self._websocket, self._transport)
            if was_open and websocket.state is not OPEN:
                self._speaking = False
                self._abort_after(CLOSE_SECONDS)

    def _deliver(self) -> None:
        """End the wait in `receive`, if there is anything to end it with."""
        # The waiter gets no local name, since an error's traceback would then refer back to it.
        if self._waiter is None or self._waiter.cancelled():
            return
        if self._inbox:
            try:
                self._waiter.set_result(self._read(self._inbox.pop(0)))
            except Exception as error:
                self._waiter.set_exception(error)
            self._waiter = None
        elif not self._speaking:
            self._waiter.set_exception(Disconnected())
            self._waiter = None

    def _take_other(self, frame: Frame) -> bool:
        """Text, fragments, pings and the like. False if the connection was failed for it."""
        if frame.opcode is not TEXT:  # the hub paces whole messages; it never sees these
            rate = self._owner.control_frames_per_second
            self._control_frames = self._control_frames or Bucket(rate, 50 * rate)
            if not self._control_frames.take():
                self._owner.dropped(self, "too many frames")
                return self._fail(Close.ABUSE, "Too many frames.")
        if frame.opcode is CONT and self._partial:
            cast(bytearray, self._partial.data).extend(frame.data)
        elif frame.opcode in (TEXT, BINARY):
            self._partial = Frame(frame.opcode, bytearray(frame.data))
        else:
            return True
        if frame.fin:
            whole, self._partial = self._partial, None
            try:
                self._inbox.append(str(whole.data, "utf-8") if whole.opcode is TEXT else bytes(whole.data))
            except UnicodeDecodeError:
                return self._fail(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
        return True

    def _fail(self, code: int, reason: str) -> bool:
        self._websocket.fail(code, reason)
        return False

    def _abort_after(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None if seconds is None else self._owner.loop.call_later(seconds, self.abort)


def flush(protocol: Framing, transport: asyncio.Transport) -> None:
    """Send what the library has to say, which may be the end of the stream."""
    for data in protocol.data_to_send():
        if transport.is_closing():
            return
        if data:
            transport.write(data)
        elif transport.can_write_eof():
            try:
                transport.write_eof()
            except OSError:  # the client did not wait for it
                transport.abort()
        else:
            transport.close()
