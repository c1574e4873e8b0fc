/** The player's link to the server: logging in, numbering requests, and resending what wasn't acknowledged. */

import { inTab, keepToken, keptToken, noteHosting } from "./storage.js";
import { redraw } from "./view.js";
import { PASSING_ERRORS, PROTOCOL, Wire } from "./wire.js";

export class Refusal extends Error {
  /** @param {Frame} error */
  constructor(error) {
    super(error.message);
    /** @type {string} */
    this.code = error.code;
    /** @type {string | undefined} */
    this.suggestion = error.suggestion;
  }
}

export const session = {
  /** @type {"login" | "connecting" | "online" | "offline" | "elsewhere" | "refused"} */
  status: "login",
  /** Why the link is down or the last login ended, where the server said. */
  reason: "",
  /** Why the player is out of their room. It stays until it is read or they play again. */
  notice: "",
  /** Whether the login is by a remembered token, and so needs no form. */
  returning: false,
  /** Rises with each request that the server has applied for this player. */
  changes: 0,
  /** @type {PlayerView | undefined} */
  player: undefined,
  /** @type {ListView[]} */
  lists: [],
  /** @type {GameView | undefined} */
  game: undefined,
  /** @type {Stats | undefined} */
  stats: undefined,
  /** @type {RoomView | undefined} */
  room: undefined,
};

/** @typedef {{resolve: (reply: Frame) => void, reject: (refusal: Refusal) => void}} Waiter */
/** @type {Map<number, Waiter & {frame: Frame, onlyReads: boolean}>} */
const pending = new Map();
/** @type {Waiter | undefined} */
let loggingIn;
/** @type {Record<string, string>} */
let credentials = {};
let seq = 0;

const wire = new Wire({
  opened: () => wire.send({ type: "hello", protocol: PROTOCOL, ...credentials }),
  received: (frame) => (session.status === "online" ? takeReply(frame) : takeGreeting(frame)),
  probe: () => wire.send({ type: "ping", seq: ++seq }),
  dropped: (reason) => update({ status: "offline", reason }),
  ended(code, reason) {
    pending.clear();
    if (loggingIn) failLogin({ type: "error", message: reason });
    else if (code === 4002) forget(reason);
    else update({ status: code === 4001 ? "elsewhere" : "refused", reason });
  },
});

/** Go on as the player that this browser remembers, if there is one. */
export function resume() {
  const token = keptToken();
  if (token) connect({ token });
  else forget();
}

/** @param {{name: string, password?: string}} fields @returns {Promise<Frame>} */
export function logIn(fields) {
  connect(fields);
  return new Promise((resolve, reject) => {
    loggingIn = { resolve, reject };
  });
}

/** The next person must not get this player, even if the link is down or another tab has the seat. */
export function logOut() {
  const { token } = credentials;
  forget();
  const logoutWire = new Wire({
    opened: () => logoutWire.send({ type: "hello", protocol: PROTOCOL, token }),
    received(frame) {
      if (frame.type === "welcome") logoutWire.send({ type: "log_out", seq: frame.seq + 1 });
      else if (frame.code === "bad_login") logoutWire.close();
      else if (frame.type === "error") logoutWire.retry();
    },
    probe() {},
    dropped() {},
    ended() {},
  });
  logoutWire.open();
}

/** Drop the player from this browser and show the login. */
function forget(reason = "") {
  wire.close();
  pending.clear();
  if (keptToken() === credentials.token) keepToken("");
  credentials = {};
  update({
    status: "login",
    reason,
    notice: "",
    returning: false,
    player: undefined,
    game: undefined,
    stats: undefined,
    room: undefined,
  });
}

/**
 * Ask for a change. It is applied once, however often the link drops meanwhile.
 * @template {keyof Requests} T
 * @param {T} type @param {Requests[T]} [fields]
 */
export function request(type, fields) {
  return send({ type, ...fields }, false);
}

/**
 * Ask for something that only reads.
 * @template {keyof Requests} T
 * @param {T} type @param {Requests[T]} [fields]
 */
export function query(type, fields) {
  return send({ type, ...fields }, true);
}

/** @param {Frame} frame @param {boolean} onlyReads @returns {Promise<Frame>} */
function send(frame, onlyReads) {
  frame.seq = ++seq;
  if (session.status === "online") wire.send(frame);
  return new Promise((resolve, reject) => pending.set(frame.seq, { frame, onlyReads, resolve, reject }));
}

/** @param {Record<string, string>} given */
function connect(given) {
  credentials = given;
  seq = 0;
  pending.clear();
  update({ status: "connecting", reason: "", returning: "token" in given });
  wire.open();
}

/** @param {Frame} frame */
function takeGreeting(frame) {
  if (frame.type === "welcome") return takeWelcome(frame);
  if (frame.type !== "error") return;
  if (loggingIn) failLogin(frame);
  else if (PASSING_ERRORS.includes(frame.code)) wire.retry(frame.message);
  else forget(frame.message);
}

/** @param {Frame} error */
function failLogin(error) {
  forget();
  loggingIn?.reject(new Refusal(error));
  loggingIn = undefined;
}

/** @param {Frame} welcome */
function takeWelcome(welcome) {
  if (loggingIn) keepToken(welcome.token);
  credentials = { token: welcome.token };
  seq = Math.max(seq, welcome.seq);
  update({ status: "online", reason: "" });
  takeState(welcome);
  for (const [number, waiting] of pending) {
    if (number > welcome.seq || waiting.onlyReads) wire.send(waiting.frame);
    else settle(number, { type: "state", stale: true });
  }
  if (!loggingIn && !pending.size && !session.notice) reloadIfOutdated(welcome.build);
  loggingIn?.resolve(welcome);
  loggingIn = undefined;
}

/** Once for each build, since servers of two versions may stand behind one address. @param {string} [build] */
function reloadIfOutdated(build) {
  const own = document.querySelector("meta[name=build]")?.getAttribute("content");
  if (!build || build === own || inTab.get("reloadedFor", "") === build) return;
  inTab.set("reloadedFor", build);
  location.reload();
}

/** @param {Frame} frame */
function takeReply(frame) {
  if (frame.type === "state") takeState(frame);
  if (frame.type === "room") takeRoom(frame.room);
  // Replies come in order, so an error whose seq couldn't be read answers the oldest request.
  settle(frame.seq ?? (frame.type === "error" ? pending.keys().next().value : undefined), frame);
}

/** @param {Frame} state */
function takeState(state) {
  const { player = session.player, lists = session.lists, game, stats } = state;
  update({ changes: state.seq ?? session.changes, player, lists, game, stats });
  takeRoom(state.room);
  if (state.notice || game || state.room) update({ notice: state.notice ?? "" });
}

/** @param {RoomView | undefined} room */
function takeRoom(room) {
  if (room?.projector) noteHosting(room.code);
  update({ room: room && { ...room, received: Date.now() } });
}

/** @param {number} number @param {Frame} reply */
function settle(number, reply) {
  const waiting = pending.get(number);
  pending.delete(number);
  if (reply.type === "error") waiting?.reject(new Refusal(reply));
  else waiting?.resolve(reply);
}

/** @param {Partial<typeof session>} changes */
function update(changes) {
  Object.assign(session, changes);
  redraw();
}
