/** The player's link to the server: who is logged in, what they were last shown, and what they ask for. */

import { changeComfort, followPlayer } from "./comfort.js";
import {
  eraseLogin,
  isUnchosen,
  keepLogin,
  keptToken,
  noteHosting,
  onTokenChange,
  recoveredToken,
  setLoginAside,
} from "./logins.js";
import { Outbox, Refusal } from "./outbox.js";
import { eraseStorageOf, inTab, settings, storeFor } from "./storage.js";
import { said, t } from "./text.js";
import { redraw } from "./view.js";
import { asReceived, PASSING_ERRORS, PROTOCOL, Wire } from "./wire.js";

const SLOW_MS = 500;

const NOBODY = {
  /** The key of why the player is out of their room. It stays until it is read or they play again. */
  notice: "",
  /** Rises with each request that the server has applied for this player. */
  changes: 0,
  /** @type {PlayerView | undefined} */
  player: undefined,
  /** @type {OwnPupil | undefined} */
  pupil: undefined,
  /** @type {ListView[]} */
  lists: [],
  /** @type {GameView | undefined} */
  game: undefined,
  /** @type {Stats | undefined} */
  stats: undefined,
  /** @type {RoomView | undefined} */
  room: undefined,
};

export const session = {
  ...NOBODY,
  /** @type {"login" | "connecting" | "online" | "offline" | "elsewhere" | "refused"} */
  status: "login",
  /** Why the link is down or the last login ended, where the server said: a sentence or its key. */
  reason: "",
  /** The key of why something that the player did was given up. It stays until it is read. */
  unsent: inTab.get("waiting", false) ? "link.unconfirmed" : "",
  /** Whether a change has waited for long enough to say so. */
  slow: false,
  /** Whether the login is by a remembered token, and so needs no form. */
  returning: false,
  /** Rises each time the link is made, after which what failed is worth another try. */
  welcomes: 0,
  /** The languages that the server can speak. @type {string[]} */
  voices: [],
  /** Rises with each refused change, after which what was fetched may be out of date. */
  refusals: 0,
  /** Rises when the server says that a pupil's front page has changed. */
  news: 0,
};

/** @type {{resolve: (reply: Frame) => void, reject: (refusal: Refusal) => void} | undefined} */
let loggingIn;
/** @type {Partial<Requests["hello"]>} */
let credentials = {};
/** What was chosen for "Keep me signed in", in a form whose answer has yet to come. @type {boolean | undefined} */
let keep;
let slowTimer = 0;

const outbox = new Outbox((frame) => session.status === "online" && wire.send(frame));
const wire = new Wire({
  opened: () => wire.send({ type: "hello", protocol: PROTOCOL, device: outbox.device, ...credentials }),
  received: (frame) => (session.status === "online" ? takeReply(frame) : takeGreeting(frame)),
  probe: () => outbox.ping(),
  dropped: (reason) => update({ status: "offline", reason }),
  ended(code, reason) {
    if (loggingIn) failLogin({ key: reason });
    else if (code === 4002) forget(reason);
    // What waits is settled by the next welcome, unless it may be what the server hung up on.
    else {
      if (code < 4000) outbox.clear();
      update({ status: code === 4001 ? "elsewhere" : "refused", reason });
    }
  },
});

// Connecting by itself would take the seat from the tab in which that player has just logged in.
onTokenChange((token) => {
  if (token === (credentials.token ?? "")) return;
  cancelLogIn();
  dropPlayer({ status: token ? "elsewhere" : "login" });
}, endLogin);

export async function begin() {
  update({ returning: true });
  await recoveredToken();
  resume();
}

/** Go on as the player that this browser remembers, if there is one. */
export function resume() {
  const token = keptToken();
  if (token !== credentials.token) dropPlayer({ status: "login", unsent: token && session.unsent });
  if (token) connect({ token });
}

/** @param {Partial<Requests["hello"]>} fields @param {boolean} [kept] @returns {Promise<Frame>} */
export function logIn(fields, kept) {
  keep = kept;
  connect(fields);
  return new Promise((resolve, reject) => {
    loggingIn = { resolve, reject };
  });
}

/** Make the guest an account. @param {Record<string, string>} fields  of a form with `accountFields` */
export function register({ name, password, ...others }) {
  keep = "keep" in others;
  return request("register", { name, password });
}

export function cancelLogIn() {
  if (loggingIn) failLogin({});
}

/** Show the login. The guest can go on from there. */
export function stepAside() {
  setLoginAside();
  dropPlayer({ status: "login" });
}

/** The next person must not get this player, even if the link is down. No other device is disturbed. */
export function logOut() {
  const { token } = credentials;
  forget();
  endLogin(token);
}

/** @param {unknown} token */
function endLogin(token) {
  const logoutWire = new Wire({
    opened: () => logoutWire.send({ type: "end_login", protocol: PROTOCOL, token }),
    received: () => logoutWire.retry(),
    probe() {},
    dropped() {},
    ended() {},
  });
  logoutWire.open();
}

/**
 * Ask for a change. While it waits, another of its kind is refused, since a second tap on what seems dead
 * would cost a second turn. Only guesses of different letters line up.
 * @template {keyof Requests} T
 * @param {T} type @param {Requests[T]} [fields] @returns {Promise<Frame>}
 */
export function request(type, fields) {
  /** @type {Frame} */
  const frame = { type, ...fields };
  if (unanswered(type).some(({ letter }) => letter === frame.letter)) {
    const message = session.slow ? t("link.mustWait") : "";
    return Promise.reject(new Refusal({ code: "waiting", message }));
  }
  const reply = outbox.change(frame);
  noteWaiting();
  reply.catch(() => session.refusals++);
  return reply.finally(noteWaiting);
}

/**
 * Ask for something that only reads.
 * @template {keyof Requests} T
 * @param {T} type @param {Requests[T]} [fields]
 */
export function query(type, fields) {
  return outbox.query({ type, ...fields });
}

/** The changes, of these kinds or of any, that wait for the server. @param {(keyof Requests)[]} types */
export function unanswered(...types) {
  return outbox.waiting.filter((frame) => !types.length || types.some((type) => type === frame.type));
}

function noteWaiting() {
  const waiting = outbox.waiting.length > 0;
  inTab.set("waiting", waiting);
  clearTimeout(slowTimer);
  if (waiting) slowTimer = setTimeout(() => update({ slow: true }), SLOW_MS);
  update({ slow: waiting && session.slow });
}

/** Drop the player from this browser and show the login. */
function forget(reason = "") {
  eraseLogin(credentials.token ?? "", session.player?.id);
  dropPlayer({ status: "login", reason });
}

/** Drop the player from this tab. @param {Partial<typeof session>} changes */
function dropPlayer(changes) {
  wire.close();
  outbox.clear();
  noteWaiting();
  [credentials, keep] = [{}, undefined];
  storeFor("");
  document.getElementById("announcer")?.replaceChildren();
  update({ ...NOBODY, reason: "", unsent: "", returning: false, ...changes });
}

/** @param {typeof credentials} given */
function connect(given) {
  credentials = given;
  update({ status: "connecting", reason: "", returning: "token" in given });
  wire.open();
}

/** @param {Frame} frame */
function takeGreeting(frame) {
  if (frame.type === "welcome") return takeWelcome(/** @type {WelcomeMessage} */ (frame));
  if (frame.type !== "error") return;
  if (loggingIn) failLogin(/** @type {ErrorMessage} */ (frame));
  else if (PASSING_ERRORS.includes(frame.code)) wire.retry(frame.key);
  else forget(frame.values ? said(/** @type {Said} */ (frame)) : frame.key);
}

/** @param {Partial<ErrorMessage>} error */
function failLogin(error) {
  dropPlayer({ status: "login" });
  loggingIn?.reject(new Refusal(error));
  loggingIn = undefined;
}

/** @param {WelcomeMessage} welcome */
function takeWelcome(welcome) {
  // After a restore from a backup, a newcomer can get the id of someone whom the backup lacks.
  if (credentials.name && !credentials.password) eraseStorageOf(welcome.player.id);
  if (credentials.token && keep === undefined && isUnchosen(welcome.player, welcome.token)) {
    storeFor(welcome.player.id);
    stepAside();
    return endLogin(welcome.token);
  }
  credentials = { token: welcome.token };
  update({ status: "online", reason: "", voices: welcome.voices ?? [], welcomes: session.welcomes + 1 });
  session.pupil = welcome.pupil;
  takeState(welcome);
  if (welcome.pupil) changeComfort(welcome.pupil.comfort);
  const idle = !loggingIn && !outbox.waiting.length && !session.notice && !session.unsent;
  if (outbox.takeWelcome(welcome)) update({ unsent: "link.overtaken" });
  if (idle) reloadIfOutdated(welcome.build);
  loggingIn?.resolve(welcome);
  loggingIn = undefined;
}

/** Once for each build, since servers of two versions may stand behind one address. @param {string} [build] */
function reloadIfOutdated(build) {
  const own = document.querySelector("meta[name=build]")?.getAttribute("content");
  if (!build || build === own || inTab.get("reloadedFor", "") === build) return;
  inTab.set("reloadedFor", build);
  if (inTab.lasts("reloadedFor")) location.reload();
}

/** @param {Frame} frame */
function takeReply(frame) {
  if (frame.type === "state") takeState(frame);
  if (frame.type === "reaction") dispatchEvent(new CustomEvent("reaction", { detail: frame }));
  if (frame.type === "class_news") update({ news: session.news + 1 });
  if (frame.type === "room") takeRoom(frame.room);
  if (frame.type === "lists_changed")
    update({ lists: [...frame.lists, ...session.lists.filter((list) => list.share)] });
  outbox.takeReply(frame);
}

/** @param {Frame} state */
function takeState(state) {
  const { player = session.player, lists = session.lists, game, stats } = state;
  const token = credentials.token ?? "";
  if (state.player && (loggingIn || token === keptToken()))
    keepLogin(state.player, token, keep, session.pupil);
  const started = state.type === "state" && unanswered("start", "join", "host").length > 0;
  if (
    started ||
    game?.status === "playing" ||
    session.game?.status === "playing" ||
    state.room?.phase === "round"
  )
    inTab.set("played", { player: player?.id, at: Date.now(), address: location.hash });
  if (state.lists)
    settings.set("ownsLists", lists.some((/** @type {ListView} */ list) => list.share) || undefined);
  update({ changes: state.seq ?? session.changes, player, lists, game, stats });
  takeRoom(state.room);
  if (state.notice || game || state.room) update({ notice: state.notice_key ?? "" });
}

/** @param {RoomView | undefined} room */
function takeRoom(room) {
  if (room?.projector) noteHosting(room.code);
  update({ room: room && asReceived(room) });
}

/** @param {Partial<typeof session>} changes */
function update(changes) {
  Object.assign(session, changes);
  if (session.player || !keptToken()) followPlayer(session.player?.id ?? "");
  redraw();
}
