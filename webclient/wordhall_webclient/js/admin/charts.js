/** The last two minutes, over all nodes. */

import { html } from "../../vendor/lit-html.js";

const POINTS = 120;
const HEIGHT = 40;

/** @param {{samples: {moves: number, reply_ms: number}[]}[]} nodes */
export function charts(nodes) {
  const seconds = Array.from({ length: POINTS }, (_, index) =>
    nodes.flatMap((node) => node.samples[node.samples.length + index - POINTS] ?? []),
  );
  const moves = seconds.map((samples) => samples.reduce((sum, each) => sum + each.moves, 0));
  const slowest = seconds.map((samples) => Math.max(0, ...samples.map((each) => each.reply_ms)));
  return html`<div class="halves">${chart("Moves a second", moves, "")} ${chart("Mean reply time", slowest, " ms")}</div>`;
}

/** @param {string} title @param {number[]} values @param {string} unit */
function chart(title, values, unit) {
  const peak = Math.max(...values);
  const figure = (/** @type {number} */ value) =>
    value.toLocaleString("en", { maximumFractionDigits: 1 }) + unit;
  const line = values.map((value, index) => `${index},${HEIGHT - (HEIGHT * value) / (peak || 1)}`).join(" ");
  return html`<section class="card chart">
    <div class="heading"><h2>${title}</h2><span><b>${figure(values[POINTS - 1])}</b> <small>peak ${figure(peak)}</small></span></div>
    <svg viewBox="0 -2 ${POINTS - 1} ${HEIGHT + 3}" preserveAspectRatio="none" role="img"
      aria-label="${title} over two minutes, at most ${figure(peak)}">
      <polygon points="0,${HEIGHT} ${line} ${POINTS - 1},${HEIGHT}" /><polyline points=${line} />
    </svg>
    <div class="heading"><small>2 minutes ago</small><small>Now</small></div>
  </section>`;
}
