/**
 * The guests who have played on this browser, the latest first. A copy is kept in a cookie that the server
 * sets, since Safari erases what scripts store after a week without a visit.
 */
import { inBrowser } from "./storage.js";

const MOST_GUESTS = 200;
const COOKIE_LENGTH = 4000;
const PATIENCE_MS = 3000;

/** @typedef {{id: string, name: string, token: string, at: number}} Guest */

/** Requests to the cookie go one at a time, so that the last to be made is the one that stays. */
let queue = Promise.resolve();

export function guests() {
  return inBrowser.get("guests", /** @type {Guest[]} */ ([]));
}

/** @param {PlayerView} player @param {string} token */
export function noteGuest({ id, name }, token) {
  const others = guests().filter((each) => each.token !== token);
  const at = Math.round(Date.now() / 1000);
  inBrowser.set("guests", [{ id, name, token, at }, ...others].slice(0, MOST_GUESTS));
}

/** Returns the guest, if the token was one's. @param {string} token */
export function dropGuest(token) {
  const all = guests();
  const dropped = all.find((each) => each.token === token);
  inBrowser.set(
    "guests",
    all.filter((each) => each !== dropped),
  );
  return dropped;
}

/** Once after each clearing of the storage. Returns the token of the guest who was logged in, if any. */
export async function restoreGuests() {
  if (inBrowser.get("guestsRestored", false)) return "";
  const text = await exchange("?").catch(() => undefined);
  if (text === undefined) return "";
  const [present, ...lines] = decodeURIComponent(text.trim()).split("\n");
  const known = guests();
  const found = lines
    .map((line) => line.split("\t"))
    .map(([token, id, at, name]) => ({ token, id, at: Number(at), name }))
    .filter(({ token }) => !known.some((each) => each.token === token));
  inBrowser.set("guests", [...known, ...found]);
  inBrowser.set("guestsRestored", true);
  return present === "1" ? (found[0]?.token ?? "") : "";
}

/** As many of the latest as a cookie holds. @param {string} present  the token that is logged in */
export function saveGuests(present) {
  queue = queue.then(async () => {
    await restoreGuests();
    if (!inBrowser.get("guestsRestored", false)) return; // or it would be written over, unread
    let text = present && guests()[0]?.token === present ? "1" : "0";
    for (const { token, id, at, name } of guests()) {
      const line = encodeURIComponent(`\n${[token, id, at, name].join("\t")}`);
      if (text.length + line.length <= COOKIE_LENGTH) text += line;
    }
    await exchange(text).catch(() => {}); // the next login tries again
  });
}

/** @param {string} text  what the cookie is to hold, or "?" to read it */
async function exchange(text) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  const answer = await fetch(`guests/kept${location.protocol === "https:" ? "?https" : ""}`, {
    headers: { "Wordhall-Guests": text },
    signal: stop.signal,
  });
  if (!answer.ok) throw new Error(answer.statusText);
  return answer.text();
}
