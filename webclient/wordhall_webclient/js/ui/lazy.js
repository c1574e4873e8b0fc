/** Screens whose code is fetched when they are first shown, which keeps the first load small. */

import { html } from "../../vendor/lit-html.js";
import { redraw } from "../view.js";
import { notice, waiting } from "./shell.js";

/**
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
