/** What is loaded only when a screen shows it: data from the server, and the screen's own code. */

import { html } from "../../vendor/lit-html.js";
import { query, session } from "../session.js";
import { loadLanguage, needAllSentences, pageLanguage, t } from "../text.js";
import { redraw } from "../view.js";
import { PASSING_ERRORS } from "../wire.js";
import { notice, waiting } from "./shell.js";

/** Refusals after which the last answer still stands. */
const PASSING = ["dropped", ...PASSING_ERRORS];

/** How often the network has come back. A socket may outlive a gap that a download doesn't. */
let returns = 0;
addEventListener("online", () => {
  returns++;
  redraw();
});

/**
 * Returns a function to call while drawing. It gives the latest answer, and asks again once that is
 * `everyMs` old, `key` has changed or the link is new; so the asking stops by itself when the screen is left.
 * @template Reply
 * @param {keyof Requests} type @param {number} everyMs
 * @returns {Fetched<Reply>}
 */
export function fetched(type, everyMs) {
  /** @type {Reply | ErrorMessage | undefined} */
  let answer;
  let subject = "";
  /** @type {unknown} */
  let lastKey;
  let fresh = false;
  let welcomes = 0;
  let timer = 0;
  return (fields, key) => {
    const wanted = JSON.stringify([session.player?.id, fields]);
    if (wanted !== subject) answer = undefined;
    if (welcomes !== session.welcomes) [welcomes, fresh] = [session.welcomes, false];
    if (session.status !== "online" || (fresh && wanted === subject && key === lastKey)) return answer;
    [subject, lastKey, fresh] = [wanted, key, true];
    clearTimeout(timer);
    timer = setTimeout(() => {
      fresh = false;
      redraw();
    }, everyMs);
    query(type, fields)
      .catch(
        (refusal) =>
          (PASSING.includes(refusal.code) && answer) || {
            type: "error",
            code: refusal.code,
            message: refusal.message,
          },
      )
      .then((reply) => {
        if (wanted === subject) answer = /** @type {Reply | ErrorMessage} */ (reply);
        redraw();
      });
    return answer;
  };
}

/**
 * A screen whose code is fetched when it is first shown, which keeps the first load small.
 * If that fails, it is fetched again once the link is back.
 * @param {string} path  under js/ @param {string} name  of the function that draws it
 * @returns {(subject: unknown) => Content}
 */
export function lazy(path, name) {
  /** @type {(subject: unknown) => Content} */
  let draw = failed;
  let triedAt = -1;
  return (subject) => {
    const link = session.welcomes + returns;
    if (draw === failed && triedAt !== link) {
      // A browser remembers a failed import by its address.
      const loading = Promise.all([import(`../${path}${triedAt < 0 ? "" : `?${link}`}`), laterParts()]);
      [draw, triedAt] = [waiting, link];
      loading
        .then(
          ([module]) => module[name],
          () => failed,
        )
        .then((loaded) => {
          draw = loaded;
          redraw();
        });
    }
    return draw(subject);
  };
}

/** @type {Promise<unknown> | undefined} */
let later;

/** The sentences and styles that such screens share. */
export function laterParts() {
  if (later) return later;
  needAllSentences();
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "css/later.css" });
  const styled = new Promise((resolve, reject) => Object.assign(sheet, { onload: resolve, onerror: reject }));
  document.getElementById("dark")?.before(sheet);
  later = Promise.all([loadLanguage(pageLanguage), styled]).catch((error) => {
    later = undefined;
    throw error;
  });
  return later;
}

function failed() {
  if (session.status === "offline") return waiting();
  const again = html`<button class="primary" @click=${() => location.reload()}>${t("common.tryAgain")}</button>`;
  return notice(t("link.notLoaded"), t("link.mayRestart"), again);
}
