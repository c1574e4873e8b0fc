/** The end of an attempt: its words and score, how it compares, and what to do next. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { number, t } from "../text.js";
import { figures } from "../ui/figures.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { celebration } from "../ui/lanterns.js";
import { shownName } from "../ui/report.js";
import { origin, toCopy } from "../ui/sharing.js";
import { tiles } from "../ui/tiles.js";
import { redraw } from "../view.js";

/** When the daily's figures came, from which its countdown runs. @type {WeakMap<DailyFigures, number>} */
const received = new WeakMap();
let tick = 0;

/** @param {ChallengeView | DailyView} game @param {ChallengeDetailsMessage | undefined} details */
export function ending(game, details) {
  const { board, entry, score, status, words } = game;
  // Until the last board is among them, they are those of a moment ago.
  const settled =
    details && (status !== "over" || !entry || details.results.length === words) ? details : undefined;
  const results = (entry && settled?.results) || [];
  const solved = results.filter((each) => each.solved).length;
  const headline =
    status !== "over"
      ? t("attempt.closed")
      : entry
        ? t("common.points", { count: score })
        : t("attempt.practiced");
  return html`<div class="resting">
    ${status === "over" ? keyed(board.id, tiles(board)) : nothing}
    <div class="outlook" tabindex="-1" data-focus>
      <h2>${headline}</h2><p>${entry && settled ? t("attempt.solved", { solved, count: words }) : ""}</p>
    </div>
    ${entry && solved === words ? celebration() : nothing}
    ${"day" in game && entry ? dailyEnding(game, settled) : nothing}
    <div class="actions">${settled ? onward(settled) : nothing}<button @click=${() => act("quit")}>${t("common.toHall")}</button></div>
    ${results.length ? html`<ul class="card rows" aria-label=${t("attempt.yourWords")}>${results.map(result)}</ul>` : nothing}
    ${entry && settled?.scores?.length ? html`<div class="card"><ol class="standings" aria-label=${t("room.standings")}>${settled.scores.map(standing)}</ol></div>` : nothing}
  </div>`;
}

/** @param {ChallengeDetailsMessage} details */
function onward({ challenge: { kind, code, own, day, language }, results }) {
  const goTo = (/** @type {string} */ page) => async () => {
    if (await act("quit")) location.hash = page;
  };
  if (own)
    return html`<button class="primary" @click=${goTo(`#/results/${code}`)}>${t("page.results")}</button>`;
  if (kind === "word")
    return html`<button class="primary" @click=${goTo("#/send")}>${t("attempt.sendBack")}</button>`;
  const practice = () =>
    act(
      "start",
      day ? { mode: "daily", language, day, practice: true } : { mode: "challenge", code, practice: true },
    );
  const missed = results.some((each) => !each.solved || each.misses || each.hints);
  return missed
    ? html`<button class=${day ? "" : "primary"} @click=${practice}>${t("attempt.practiceMissed")}</button>`
    : nothing;
}

/** @param {DailyView} game @param {ChallengeDetailsMessage | undefined} details */
function dailyEnding({ streak, share }, details) {
  const daily = details?.daily;
  return html`${figures({ [t("record.streak")]: number(streak), [t("attempt.nextIn")]: daily ? countdown(daily) : "–" })}
    <p class="comparison">${daily ? comparison(daily) : t("common.wait")}</p>
    ${toCopy(t("attempt.share"), `${share}\n${origin}`)}`;
}

/** @param {DailyFigures} daily */
function comparison({ others, beaten, mean }) {
  if (!others) return t("attempt.first");
  return t("attempt.compared", { beaten, count: others, mean });
}

/** @param {DailyFigures} daily */
function countdown(daily) {
  if (!received.has(daily)) received.set(daily, Date.now());
  const left = Math.max(0, Math.ceil(daily.seconds_left - (Date.now() - Number(received.get(daily))) / 1000));
  clearTimeout(tick);
  tick = setTimeout(redraw, 1000);
  const [minutes, seconds] = [Math.floor(left / 60) % 60, left % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return html`<span role="timer">${Math.floor(left / 3600)}:${minutes}:${seconds}</span>`;
}

/** @param {WordResult} word */
function result({ word, clue, solved, misses, points }) {
  return html`<li class="word-result">
    <span class=${solved ? "" : "danger"} role="img" aria-label=${t(solved ? "report.solved" : "report.notSolved", { count: misses })}>${icon(solved ? "check" : "cross")}</span>
    <span translate="no"><b><bdi>${word}</bdi></b> <small><bdi>${clue}</bdi></small></span><span>${number(points)}</span>
  </li>`;
}

/** @param {Score} line */
function standing({ rank, name, score, own }) {
  return html`<li class=${own ? "me" : ""}><span class="rank">${score ? rank : ""}</span>${shownName(name)}<span>${number(score)}</span></li>`;
}
