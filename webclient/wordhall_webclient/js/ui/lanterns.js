/** Paper lanterns: one goes out with each miss. A dark one also hangs limp, so colour isn't the only sign. */

import { html } from "../../vendor/lit-html.js";

const SPARKS = 26;

export function lantern(lit = true) {
  return html`<svg class="lantern ${lit ? "lit" : "out"}" viewBox="0 0 40 60" aria-hidden="true">
    <path class="cord" d="M20 0v11" />
    <g class="shade">
      <ellipse class="paper" cx="20" cy="29" rx="17" ry="16" />
      <ellipse class="flame" cx="20" cy="30" rx="9" ry="12" />
      <path class="ribs" d="M17 13q-15 16 0 32m6-32q15 16 0 32m-3-32v32" />
      <path class="cap" d="M14 13h12M15 45h10" />
      <path class="tassel" d="M20 47v10m0-6-2.5 6m2.5-6 2.5 6" />
    </g>
  </svg>`;
}

/** @param {number} lit @param {number} all */
export function lanterns(lit, all) {
  const row = Array.from({ length: all }, (_, index) => lantern(index < lit));
  return html`<div class="lanterns" aria-hidden="true">${row}</div>`;
}

/** A win: little lanterns that rise once and are gone. */
export function celebration() {
  const spark = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<i .style=${`--across: ${(index * 37) % 100}; --late: ${(index * 7) % 13}; --big: ${index % 4}`}></i>`;
  return html`<div class="celebration" aria-hidden="true">${Array.from({ length: SPARKS }, spark)}</div>`;
}
