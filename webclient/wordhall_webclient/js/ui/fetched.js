/** Something read from the server while a screen shows it. */

import { query, session } from "../session.js";
import { redraw } from "../view.js";

/**
 * Returns a function to call while drawing. It gives the latest answer, and asks again once that is
 * `everyMs` old or `key` has changed; so the asking stops by itself when the screen is left.
 * @param {string} type @param {number} everyMs
 * @returns {(fields?: object, key?: unknown) => Frame | undefined}
 */
export function fetched(type, everyMs) {
  /** @type {Frame | undefined} */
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
      .catch((refusal) => answer ?? { type: "error", message: refusal.message })
      .then((reply) => {
        if (wanted === subject) answer = reply;
        redraw();
      });
    return answer;
  };
}
