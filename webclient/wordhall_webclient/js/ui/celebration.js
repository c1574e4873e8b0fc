/** A win: little lanterns that rise once and are gone. */

import { html } from "../../vendor/lit-html.js";

const SPARKS = 26;

export function celebration() {
  const spark = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<i .style=${`--across: ${(index * 37) % 100}; --late: ${(index * 7) % 13}; --big: ${index % 4}`}></i>`;
  return html`<div class="celebration" aria-hidden="true">${Array.from({ length: SPARKS }, spark)}</div>`;
}
