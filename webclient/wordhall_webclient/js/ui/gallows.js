/** The gallows, drawn stroke by stroke. */

import { html, svg } from "../../vendor/lit-html.js";

const SCAFFOLD = ["M8 124h64", "M26 124V8", "M20 8h68", "M26 32 50 8", "M82 8v20"];
const FIGURE = [
  "M82 28a12 12 0 1 0 .1 0",
  "M82 52v34",
  "M82 60 66 76",
  "M82 60l16 16",
  "M82 86l-13 24",
  "M82 86l13 24",
  "M77.5 37v1m9-1v1m-9 8q4.5-4 9 0",
];
const STROKES = [...SCAFFOLD, ...FIGURE];

/**
 * Each miss adds at least one stroke, and the last completes the picture. With few misses allowed,
 * the scaffold stands from the start.
 * @param {number} misses @param {number} allowance
 */
export function gallows(misses, allowance) {
  const standing = Math.min(SCAFFOLD.length, STROKES.length - allowance);
  const drawn = standing + Math.floor(((STROKES.length - standing) * misses) / allowance);
  const stroke = (/** @type {string} */ path, /** @type {number} */ index) =>
    svg`<path d=${path} pathLength="1" class="${index < drawn ? "drawn" : ""} ${index < SCAFFOLD.length ? "" : "figure"}" />`;
  return html`<svg class="gallows" viewBox="0 0 110 130" aria-hidden="true">${STROKES.map(stroke)}</svg>`;
}
