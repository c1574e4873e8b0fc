/** The player's record in each game, their recent games and their account. */

import { html } from "../../vendor/lit-html.js";
import { mean } from "../games/dice.js";
import { session } from "../session.js";
import { dateAndTime, number, t } from "../text.js";
import { figures, statsFigures } from "../ui/figures.js";
import { fetched } from "../ui/loading.js";
import { account } from "./account.js";
import { dailyFigures } from "./daily-record.js";

/** @type {Fetched<RecordsMessage>} */
const records = fetched("records", 60_000);

export function record() {
  const answer = records({}, session.changes);
  return html`<div class="columns">
    <div class="card stack">
      <h1 tabindex="-1">${t("record.heading")}</h1>
      ${answer?.type === "records" ? results(answer) : html`<p class="muted" role="status">${answer?.message || t("common.wait")}</p>`}
    </div>
    ${account()}
  </div>`;
}

/** @param {RecordsMessage} records */
function results({ modes, recent }) {
  const { dice } = modes;
  return html`<section class="record" aria-label=${t("builtIn.daily")}>
      <div class="heading"><h2>${t("builtIn.daily")}</h2><a href="#/daily">${t("calendar.open")}</a></div>${dailyFigures()}
    </section>
    ${["quest", "hangman"].map((mode) => entry(mode, statsFigures(modes[mode]), t("record.bestStreak", { count: modes[mode]?.best_streak ?? 0 })))}
    ${entry("dice", figures({ [t("record.games")]: number(dice?.games ?? 0), [t("record.bestMean")]: dice?.best_mean ? mean(dice.best_mean) : "–" }), t("record.tenTurns"))}
    <h2>${t("record.recent")}</h2>
    ${recent.length ? html`<ul class="rows">${recent.map(result)}</ul>` : html`<p class="muted">${t("record.noneYet")}</p>`}`;
}

/** @param {string} mode @param {Content} numbers @param {string} aside */
function entry(mode, numbers, aside) {
  return html`<section class="record" aria-label=${t(`${mode}.title`)}>
    <div class="heading"><h2>${t(`${mode}.title`)}</h2><small>${aside}</small></div>
    ${numbers}
  </section>`;
}

/** @param {ResultView} game */
function result({ mode, outcome, points, turns, finished_at }) {
  const told = outcome === "over" ? t("dice.result", { points, count: turns }) : t(`outcome.${outcome}`);
  return html`<li><span><b>${t(`${mode}.title`)}</b> · ${told}</span>
    <small>${dateAndTime(finished_at)}</small></li>`;
}
