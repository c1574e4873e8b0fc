/** A player's own words, each with how it went. */

import { html, nothing } from "../../vendor/lit-html.js";
import { number, t } from "../text.js";
import { icon } from "./icons.js";

/** @param {WordResult[]} results @param {boolean} marked */
export function wordResults(results, marked) {
  if (!results.length) return nothing;
  return html`<ul class="card rows" aria-label=${t("attempt.yourWords")}>${results.map((each) => result(each, marked))}</ul>`;
}

/** Where there is a mark, the ticks are the words that make it. @param {WordResult} word @param {boolean} marked */
function result({ word, clue, solved, first_time, misses, hints, wrong, points }, marked) {
  const right = marked ? first_time : solved;
  const label =
    marked && right ? t("mark.right") : t(solved ? "report.solved" : "report.notSolved", { count: misses });
  const tries = wrong.map((each) => html` <s><bdi>${each}</bdi></s>`);
  const aside = marked
    ? hints
      ? html`<small>${t("report.hints", { count: hints })}</small>`
      : ""
    : number(points);
  return html`<li class="word-result">
    <span class=${right ? "" : "danger"} role="img" aria-label=${label}>${icon(right ? "check" : "cross")}</span>
    <span translate="no"><b><bdi>${word}</bdi></b> <small><bdi>${clue}</bdi></small>${marked && tries.length ? html`<br><small class="danger">${tries}</small>` : nothing}</span><span>${aside}</span>
  </li>`;
}
