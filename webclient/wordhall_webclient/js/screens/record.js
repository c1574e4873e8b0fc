/** The player's record in each game, their recent games and their account. */

import { html } from "../../vendor/lit-html.js";
import { games } from "../games/index.js";
import { session } from "../session.js";
import { count, dateAndTime } from "../text.js";
import { figures, statsFigures } from "../ui/figures.js";
import { fetched } from "../ui/loading.js";
import { account } from "./account.js";

/** @type {Record<string, string>} */
const OUTCOMES = { won: "Won", lost: "Lost", left: "Left (a loss)" };
/** @type {Fetched<RecordsMessage>} */
const records = fetched("records", 60_000);

export function record() {
  const answer = records({}, session.changes);
  return html`<div class="columns">
    <div class="card stack">
      <h1 tabindex="-1">Your record</h1>
      ${answer?.type === "records" ? results(answer) : html`<p class="muted" role="status">${answer?.message || "One moment…"}</p>`}
    </div>
    ${account()}
  </div>`;
}

/** @param {RecordsMessage} records */
function results({ modes, recent }) {
  const { dice } = modes;
  return html`${["quest", "hangman"].map((mode) => entry(mode, statsFigures(modes[mode]), `Best streak: ${modes[mode]?.best_streak ?? 0}`))}
    ${entry("dice", figures({ Games: dice?.games ?? 0, "Best mean a roll": dice?.best_mean?.toFixed(2) ?? "–" }), "Best of ten turns or more")}
    <h2>Recent games</h2>
    ${recent.length ? html`<ul class="rows">${recent.map(result)}</ul>` : html`<p class="muted">None yet.</p>`}`;
}

/** @param {string} mode @param {Content} numbers @param {string} aside */
function entry(mode, numbers, aside) {
  return html`<section class="record" aria-label=${games[mode].title}>
    <div class="heading"><h2>${games[mode].title}</h2><small>${aside}</small></div>
    ${numbers}
  </section>`;
}

/** @param {ResultView} game */
function result({ mode, outcome, points, turns, finished_at }) {
  const told =
    outcome === "over" ? `${count(points ?? 0, "point")} in ${count(turns ?? 0, "turn")}` : OUTCOMES[outcome];
  return html`<li><span><b>${games[mode]?.title ?? mode}</b> · ${told}</span>
    <small>${dateAndTime(finished_at)}</small></li>`;
}
