/** The host's report: each player by each word. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { query } from "../session.js";
import { dateAndTime, number, pageLanguage, percent, t } from "../text.js";
import { tell } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";
import { saveFile } from "../ui/sharing.js";
import { redraw } from "../view.js";
import { roomTitle, shownName } from "./parts.js";

const HARDEST_SHOWN = 5;
/** With more words than this, their headings are turned on end. */
const MOST_LEVEL_WORDS = 6;
/** @type {Fetched<ReportMessage>[]} */
const [latestReports, earlierReports] = [fetched("report", 60_000), fetched("report", 60_000)];
/** An earlier race that the host chose, and the race during which she chose it. */
let choice = { race: 0, during: "" };
let downloading = false;

/** The race that the report shows: the host's choice, or else the last with any result. @param {RoomView} room */
export function shownRace(room) {
  return choice.during === raceKey(room) ? choice.race : latest(room)?.races.slice(-1)[0]?.race;
}

/** @param {RoomView} room */
export function report(room) {
  const newest = latest(room);
  const race = shownRace(room);
  const shown = newest?.races.find((each) => each.race === race);
  if (!newest || !shown) return nothing;
  const answer = race === newest.race ? newest : earlierReports({ race, code: room.code }, edition(room));
  /** @param {Event} event */
  const choose = (event) => {
    choice = { race: Number(/** @type {HTMLSelectElement} */ (event.target).value), during: raceKey(room) };
    redraw();
  };
  const option = (/** @type {RaceDate} */ each) =>
    html`<option value=${each.race} .selected=${live(each === shown)}>${raceLabel(each, room.mode)}</option>`;
  const menu = html`<select class="language" aria-label=${t("report.of")} @change=${choose}>${newest.races.map(option)}</select>`;
  const button = (/** @type {"xlsx" | "csv"} */ format, /** @type {string} */ label) =>
    html`<button class="small" aria-disabled=${downloading} @click=${() => download(room, shown, format)}>${label}</button>`;
  return html`<section class="card stack report">
    <div class="heading">
      <div class="heading"><h2>${t("report.heading")}</h2>${newest.races.length > 1 ? menu : html`<small>${raceLabel(shown, room.mode)}</small>`}</div>
      <span class="actions">${button("xlsx", t("report.xlsx"))} ${button("csv", t("report.csv"))}</span>
    </div>
    ${answer?.type === "report" ? [hardest(answer), table(answer)] : html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`}
  </section>`;
}

/** Such as "Race 2 · 4 May 2026, 09:15". @param {RaceDate} date */
export function raceLabel({ race, played_at }, mode = "race") {
  return `${t(`${mode}.numbered`, { race })} · ${dateAndTime(played_at)}`;
}

/** @param {RoomView} room */
function raceKey({ code, race }) {
  return `${code} ${race}`;
}

/** One who comes back under another name changes the report, but not the room's version. @param {RoomView} room */
function edition({ version, standings, former }) {
  return `${version} ${[...standings, ...(former ?? [])].map(({ name }) => name).sort()}`;
}

/** @param {RoomView} room */
function latest(room) {
  const { code, race, round, phase } = room;
  if (race === 1 && round <= (phase === "round" ? 1 : 0)) return undefined;
  // The code is for `fetched`, so that one room's report never shows in another.
  const answer = latestReports({ code }, edition(room));
  return answer?.type === "report" ? answer : undefined;
}

/** @param {RoomView} room @param {RaceDate} date @param {"xlsx" | "csv"} format */
async function download(room, { race, played_at }, format) {
  if (downloading) return;
  downloading = true;
  redraw();
  // As it was on that day, since summer time may have begun or ended since.
  const utc_offset = -new Date(played_at * 1000).getTimezoneOffset();
  const day = new Date((played_at + utc_offset * 60) * 1000).toISOString().slice(0, 10);
  try {
    const files = await query("report", {
      race,
      utc_offset,
      xlsx: format === "xlsx",
      language: pageLanguage,
    });
    saveFile(
      `${roomTitle(room)} ${day} ${room.code} ${t(`${room.mode}.numbered`, { race })}`,
      format,
      files[format],
    );
  } catch (refusal) {
    tell(/** @type {Error} */ (refusal));
  }
  downloading = false;
  redraw();
}

/** @param {ReportMessage} report */
function hardest({ words, hardest }) {
  const item = (/** @type {number} */ index) => {
    const { word, players, solved, misses } = words[index];
    return html`<li class="chip"><b><bdi translate="no">${word}</bdi></b> ${t("report.trouble", { solved, players, count: misses })}</li>`;
  };
  if (!hardest.length) return nothing;
  return html`<h3>${t("report.hardest")}</h3><ol class="chips">${hardest.slice(0, HARDEST_SHOWN).map(item)}</ol>`;
}

/** @param {ReportMessage} report */
function table({ words, rows }) {
  const heads = [
    t("report.player"),
    t("report.score"),
    t("report.accuracy"),
    t("host.misses"),
    t("report.meanTime"),
  ];
  return html`<small>${t("report.legend")}</small>
    <div class="scroller" tabindex="0" role="region" aria-label=${t("report.table")}>
      <table class="numbers ${words.length > MOST_LEVEL_WORDS ? "many-words" : ""}">
        <thead><tr>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
          ${words.map(({ word }) => html`<th scope="col" class="word-head"><bdi translate="no">${word}</bdi></th>`)}
        </tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    </div>`;
}

/** @param {ReportRow} row */
function row({ name, team, typed_name, played, score, accuracy, misses, seconds, attempts, own_words }) {
  const totals =
    played || score
      ? [
          number(score),
          percent(accuracy),
          misses,
          seconds === null ? "–" : t("common.seconds", { count: seconds }),
        ]
      : ["–", "–", "–", "–"];
  return html`<tr>
    <th scope="row">${shownName(name)} ${team ? html`<small><bdi>${team}</bdi></small>` : nothing} ${typed_name && typed_name !== name ? html`<small>(<bdi>${typed_name}</bdi>)</small>` : nothing}</th>
    ${totals.map((total) => html`<td>${total}</td>`)}${attempts.map((each, index) => attempt(each, own_words.includes(index)))}
  </tr>`;
}

/** @param {ReportRow["attempts"][number]} played @param {boolean} own */
function attempt(played, own) {
  if (!played) return html`<td><small class="absent">${t(own ? "offer.sets" : "room.absent")}</small></td>`;
  const [solved, misses, seconds] = played;
  const time = seconds === null ? "" : t("common.seconds", { count: seconds });
  const label = [t(solved ? "report.solved" : "report.notSolved", { count: misses }), time]
    .filter(Boolean)
    .join(", ");
  return html`<td><span class="attempt ${solved ? "" : "danger"}" role="img" aria-label=${label}>
    <span>${icon(solved ? "check" : "cross")}${misses}</span><small>${time}</small>
  </span></td>`;
}
