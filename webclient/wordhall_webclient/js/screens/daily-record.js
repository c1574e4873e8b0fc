/** The daily's record: the streak, a calendar from which earlier days are played, and the spread of scores. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { dayName, locale, number, t } from "../text.js";
import { figures } from "../ui/figures.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { chosenLanguage } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { redraw } from "../view.js";

const BANDS = [400, 300, 200, 100, 0];
const BEST_SCORE = 480;

/** @type {Fetched<DailyRecordMessage>} */
const records = fetched("daily_record", 60_000);
let monthsBack = 0;

function own() {
  const answer = records({}, session.changes);
  return answer?.type === "daily_record" ? answer : undefined;
}

export function dailyFigures() {
  const record = own();
  if (!record) return html`<p class="muted" role="status">${t("common.wait")}</p>`;
  return figures({
    [t("calendar.days")]: number(new Set(record.played.map((each) => each.day)).size),
    [t("record.streak")]: number(record.streak),
    [t("calendar.best")]: number(record.best_streak),
  });
}

export function dailyRecord() {
  const record = own();
  return html`<section class="card stack setting">
    <h1 tabindex="-1">${t("builtIn.daily")}</h1>
    <div class="record">${dailyFigures()}</div>
    ${record ? [calendar(record), html`<p class="muted">${t("calendar.rule")}</p>`, spread(record)] : nothing}
  </section>`;
}

/** @param {DailyRecordMessage} record */
function calendar({ today, first_day, played }) {
  const [year, month] = today.split("-").map(Number);
  const dateOf = (/** @type {number} */ day) => new Date(Date.UTC(year, month - 1 - monthsBack, day));
  const dayOf = (/** @type {number} */ day) => dateOf(day).toISOString().slice(0, 10);
  /** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
  const named = (day, parts) => dateOf(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
  const blanks = (dateOf(1).getUTCDay() + 6) % 7;
  const cell = (/** @type {number} */ date) => {
    const day = dayOf(date);
    if (date < 1) return html`<span></span>`;
    if (day.slice(0, 7) !== dayOf(1).slice(0, 7)) return nothing;
    const tries = played.filter((each) => each.day === day);
    const shown = tries.find((each) => each.language === chosenLanguage()) ?? tries[0];
    const counted = tries.some((each) => each.streak);
    const label = [
      dayName(day),
      shown && t("common.points", { count: shown.score }),
      counted && t("calendar.counted"),
    ];
    const open = () => act("start", { mode: "daily", language: shown?.language ?? chosenLanguage(), day });
    return html`<button class="${shown ? "played" : ""} ${counted ? "counted" : ""}" aria-label=${label.filter(Boolean).join(", ")}
      aria-current=${day === today ? "date" : nothing} ?disabled=${day > today || (day < first_day && !shown)} @click=${open}>
      ${date}${shown ? html`<small>${shown.score}</small>` : nothing}</button>`;
  };
  const turn = (/** @type {number} */ months) => () => {
    monthsBack += months;
    redraw();
  };
  const earliest = [first_day, played[0]?.day ?? first_day].sort()[0];
  const places = Array.from({ length: blanks + 31 }, (_, place) => place + 1 - blanks);
  return html`<div class="heading">
      <button class="quiet" aria-label=${t("calendar.earlier")} ?disabled=${dayOf(1) <= earliest} @click=${turn(1)}>${icon("back")}</button>
      <h2 aria-live="polite">${named(1, { month: "long", year: "numeric" })}</h2>
      <button class="quiet" aria-label=${t("calendar.later")} ?disabled=${!monthsBack} @click=${turn(-1)}>${icon("next")}</button>
    </div>
    <div class="calendar">
      ${places.slice(0, 7).map((date) => html`<small aria-hidden="true">${named(date, { weekday: "narrow" })}</small>`)}
      ${places.map(cell)}
    </div>`;
}

/** @param {DailyRecordMessage} record */
function spread({ played }) {
  const bands = played.filter((each) => each.finished).map(({ score }) => BANDS.find((low) => score >= low));
  const counts = BANDS.map((low) => bands.filter((each) => each === low).length);
  const row = (/** @type {number} */ low, /** @type {number} */ at) =>
    html`<li><span>${low}–${Math.min(low + 99, BEST_SCORE)}</span><i .style=${`--part: ${(100 * counts[at]) / Math.max(...counts)}%`}></i><b>${counts[at]}</b></li>`;
  return bands.length
    ? html`<h2>${t("calendar.spread")}</h2><ul class="spread">${BANDS.map(row)}</ul>`
    : nothing;
}
