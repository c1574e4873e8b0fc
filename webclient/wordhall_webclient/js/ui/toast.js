/** A short message that comes and goes by itself. */

import { html } from "../../vendor/lit-html.js";
import { redraw } from "../view.js";

const SHOWN_MS = 5000;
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
