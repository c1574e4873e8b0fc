/** What is loaded only when a screen shows it: data from the server, and the screen's own code. */

import { html } from "../../vendor/lit-html.js";
import { query, session } from "../session.js";
import { redraw } from "../view.js";
import { notice, waiting } from "./shell.js";

/**
 * Returns a function to call while drawing. It gives the latest answer, and asks again once that is
 * `everyMs` old or `key` has changed; so the asking stops by itself when the screen is left.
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
  let timer = 0;
  return (fields, key) => {
    const wanted = JSON.stringify([session.player?.id, fields]);
    if (wanted !== subject) answer = undefined;
    if (session.status !== "online" || (fresh && wanted === subject && key === lastKey)) return answer;
    [subject, lastKey, fresh] = [wanted, key, true];
    clearTimeout(timer);
    timer = setTimeout(() => {
      fresh = false;
      redraw();
    }, everyMs);
    query(type, fields)
      .catch((refusal) => answer ?? { type: "error", code: refusal.code, message: refusal.message })
      .then((reply) => {
        if (wanted === subject) answer = /** @type {Reply | ErrorMessage} */ (reply);
        redraw();
      });
    return answer;
  };
}

/**
 * A screen whose code is fetched when it is first shown, which keeps the first load small.
 * @template T
 * @param {() => Promise<(subject: T) => Content>} load
 * @returns {(subject: T) => Content}
 */
export function lazy(load) {
  /** @type {((subject: T) => Content) | undefined} */
  let draw;
  return (subject) => {
    if (!draw) {
      draw = waiting;
      load()
        .catch(() => failed)
        .then((loaded) => {
          draw = loaded;
          redraw();
        });
    }
    return draw(subject);
  };
}

/** A browser never retries a failed import, short of a reload. */
function failed() {
  const again = html`<button class="primary" @click=${() => location.reload()}>Try again</button>`;
  return notice("That page didn't load", "The server may be restarting.", again);
}
