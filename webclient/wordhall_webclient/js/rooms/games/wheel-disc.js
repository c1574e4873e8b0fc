/** The wheel itself. The server has decided before it turns, and the screen waits for it to land. */

import { html, svg } from "../../../vendor/lit-html.js";
import { wantsStillness } from "../../ui/count-up.js";
import { sound } from "../../ui/sound.js";
import { redraw } from "../../view.js";

const LANDED_MS = 1800; // wheel.css turns it for a little less
const RADIUS = 96;

/** @type {WheelView | undefined} */
let latest;
/** The view from before the spin, while the wheel turns. @type {WheelView | undefined} */
let held;
let laps = 0;
let timer = 0;

/** What to show of the game just now. @param {WheelView} game */
export function paced(game) {
  if (game.step !== latest?.step || game.board?.id !== latest.board?.id) {
    const spun =
      game.last?.kind === "spin" && game.board?.id === latest?.board?.id && game.turn && !wantsStillness();
    held = spun ? latest : undefined;
    clearTimeout(timer);
    if (held) {
      laps += 2;
      sound("spin");
      timer = setTimeout(() => {
        held = undefined;
        redraw();
      }, LANDED_MS);
    }
  }
  latest = game;
  return { shown: held ?? game, spinning: Boolean(held) };
}

/** @param {WheelView} game @param {boolean} spinning */
export function disc({ wedges, wedge }, spinning) {
  const arc = 360 / wedges.length;
  const [x, y] = [Math.sin, Math.cos].map((part) => RADIUS * part((arc * Math.PI) / 360));
  const piece = (/** @type {number} */ points, /** @type {number} */ index) =>
    svg`<g transform="rotate(${index * arc})" class=${points > 0 ? `shade-${index % 3} ${points === 1000 ? "top" : ""}` : points ? "blackout" : "skip"}>
      <path d="M0 0L${-x} ${-y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${-y}z" />
      <text transform="rotate(-90)" x="89" y="4">${points > 0 ? points : points ? "☾" : "»»"}</text>
    </g>`;
  return html`<div class="disc ${spinning ? "spinning" : ""}" aria-hidden="true" dir="ltr">
    <svg viewBox="-100 -100 200 200" .style=${`transform: rotate(${360 * laps - (wedge?.index ?? 0) * arc}deg)`}>
      ${wedges.map(piece)}<circle class="rim" r=${RADIUS} /><circle class="hub" r="17" />
    </svg>
    <i class="pointer"></i>
  </div>`;
}
