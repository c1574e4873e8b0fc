/** A WebSocket that speaks msgpack and mends itself. */

import { decode, encode } from "../vendor/msgpack.js";

export const PROTOCOL = 1;
/** Refusals of a greeting that are worth another try. */
export const PASSING_ERRORS = ["slow_down", "unavailable"];

/** Closes after which coming back by itself would be wrong: abuse, too large, opened elsewhere, logged out, banned, sent away. */
const FINAL_CLOSES = [1008, 1009, 4001, 4002, 4003, 4004];
const QUIET_MS = 20_000;
const ANSWER_MS = 12_000;
const WAKE_ANSWER_MS = 3000;
const LONGEST_RETRY_MS = 3000;
const SLOWEST_BYTES_PER_MS = 15;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(frame: Frame) => void} received
 * @property {() => void} probe  Send something that the server must answer.
 * @property {(reason: string) => void} dropped  Another try follows. A reason is a sentence or its key.
 * @property {(code: number, reason: string) => void} ended  No other try follows.
 */

export class Wire {
  /** @type {WebSocket | undefined} */
  #socket;
  #listener;
  #wanted = false;
  #everOpened = false;
  #failures = 0;
  #timer = 0;
  #answerDue = false;
  /** Whether plain HTTP is answered, though no socket has opened yet. */
  #serverIsUp = false;
  #path;

  /** @param {Listener} listener */
  constructor(listener, path = "ws?keys") {
    this.#path = path;
    this.#listener = listener;
    addEventListener("pagehide", () => this.#discard());
    addEventListener("pageshow", () => this.#wake());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  open() {
    this.#discard();
    this.#wanted = true;
    const url = new URL(this.#path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#everOpened = true;
      this.#serverIsUp = false;
      this.#listener.opened();
    };
    socket.onmessage = (event) => this.#receive(/** @type {Frame} */ (decode(event.data)));
    socket.onclose = ({ code, reason }) => {
      if (!FINAL_CLOSES.includes(code)) return this.retry(reason);
      this.close();
      this.#listener.ended(code, reason);
    };
    this.#socket = socket;
    this.#expectAnswer(ANSWER_MS);
  }

  close() {
    this.#wanted = false;
    this.#discard();
  }

  /** Give up this socket and try another soon. The wait is random, so a crowd doesn't return as one. */
  retry(reason = "") {
    this.#discard();
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 1.6 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.open());
    this.#listener.dropped(this.#serverIsUp ? "link.blocked" : reason);
    if (!this.#everOpened && this.#failures > 2) this.#askOverHttp();
  }

  /** Returns whether there was a socket to send it on. @param {Frame} frame */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    const bytes = encode(frame, { ignoreUndefined: true });
    this.#socket.send(bytes);
    if (!this.#answerDue) this.#expectAnswer(ANSWER_MS + bytes.length / SLOWEST_BYTES_PER_MS);
    return true;
  }

  /** A script can't see why a handshake failed, but it can see whether the server is there. */
  async #askOverHttp() {
    const answer = await fetch("healthz").catch(() => undefined);
    this.#serverIsUp = Boolean(answer?.ok) && !this.#everOpened;
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type !== "error") this.#failures = 0;
    this.#answerDue = false;
    this.#after(QUIET_MS, () => this.#listener.probe());
    this.#listener.received(frame);
  }

  /** After a sleep, a dead socket can look open for minutes. */
  #wake() {
    if (!this.#wanted) return;
    if (!this.#socket) return this.open();
    if (this.#answerDue) return;
    this.#listener.probe();
    this.#expectAnswer(WAKE_ANSWER_MS);
  }

  /** @param {number} ms */
  #expectAnswer(ms) {
    this.#answerDue = true;
    this.#after(ms, () => this.retry());
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}

/** A room as the page keeps it, where a test is a game of its own. @param {RoomView} room */
export function asReceived(room) {
  return { ...room, mode: room.purpose ?? room.mode, received: Date.now() };
}
