/** Passing messages: a toast that comes and goes by itself, and what only screen readers are told. */

import { html } from "../../vendor/lit-html.js";
import { redraw } from "../view.js";

const SHOWN_MS = 5000;
const MOST_ANNOUNCEMENTS = 5;
let message = "";
let timer = 0;

/** @param {string} text */
export function notify(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => notify(""), SHOWN_MS);
  redraw();
}

export function toast() {
  return html`<p class="toast" role="status">${message}</p>`;
}

/** Say something to screen readers. @param {string} text */
export function announce(text) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > MOST_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}
