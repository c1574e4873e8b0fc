/** A report, of a race or a challenge: each player's mark and words, the hardest words, and its files. */

import { html, nothing } from "../../vendor/lit-html.js";
import { dateAndTime, number, pageLanguage, t } from "../text.js";
import { redraw } from "../view.js";
import { acceptAnswers } from "./accepting.js";
import { tell } from "./forms.js";
import { icon } from "./icons.js";
import { saveFile } from "./sharing.js";

const HARDEST_SHOWN = 5;
/** With more words than this, their headings are turned on end. */
const MOST_LEVEL_WORDS = 6;
let downloading = false;

/**
 * @typedef {object} Files
 * @property {number} played_at
 * @property {(day: string) => string} name
 * @property {(fields: {xlsx: boolean, timezone: string, utc_offset: number, language: string}) => Promise<Frame>} ask
 */

/**
 * @typedef {object} Powers
 * @property {import("./accepting.js").Accept} accept
 * @property {(row: ReportRow) => void} [manage]
 */

/**
 * @param {ReportMessage | ErrorMessage | undefined} answer
 * @param {{files: Files, label?: Content, afterHardest?: Content} & Powers} parts
 */
export function reportCard(answer, { files, label, afterHardest, ...powers }) {
  return html`<section class="card stack report">
    <div class="heading">
      <div class="heading"><h2>${t("report.heading")}</h2>${label}</div>
      <span class="actions">${fileButton(files, "xlsx")} ${fileButton(files, "csv")}</span>
    </div>
    ${answer?.type === "report" ? [teamScores(answer), table(answer, powers), hardest(answer, powers), afterHardest] : html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`}
  </section>`;
}

/** @param {Files} files @param {"xlsx" | "csv"} format */
export function fileButton(files, format) {
  return html`<button type="button" class="small" aria-disabled=${downloading} @click=${() => download(files, format)}>${t(`report.${format}`)}</button>`;
}

/** Someone who has deleted their data has no name. @param {string} name */
export function shownName(name) {
  return name ? html`<bdi>${name}</bdi>` : html`<i>${t("room.deletedPlayer")}</i>`;
}

/** @param {Files} files @param {"xlsx" | "csv"} format */
async function download({ played_at, name, ask }, format) {
  if (downloading) return;
  downloading = true;
  redraw();
  // The offset is for a server that doesn't know the zone by its name.
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const utc_offset = -new Date(played_at * 1000).getTimezoneOffset();
  const day = new Date((played_at + utc_offset * 60) * 1000).toISOString().slice(0, 10);
  try {
    saveFile(
      name(day),
      format,
      (await ask({ timezone, utc_offset, xlsx: format === "xlsx", language: pageLanguage }))[format],
    );
  } catch (refusal) {
    tell(/** @type {Error} */ (refusal));
  }
  downloading = false;
  redraw();
}

/** @param {ReportMessage} report */
export function hardestShown({ hardest }) {
  return hardest.slice(0, HARDEST_SHOWN);
}

/** @param {ReportMessage} report */
function teamScores({ teams }) {
  const item = (/** @type {TeamScore} */ { name, score }) =>
    html`<li class="chip"><b><bdi>${name}</bdi></b> ${t("common.points", { count: score })}</li>`;
  return teams ? html`<h3>${t("host.teams")}</h3><ol class="chips">${teams.map(item)}</ol>` : nothing;
}

/** A button that leads to its wrong tries, if it has any. @param {ReportMessage} report @param {number} index @param {Powers} powers */
function wordName(report, index, { accept }) {
  const { word, wrong, accepted } = report.words[index];
  const name = html`<bdi translate="no">${word}</bdi>`;
  if (!report.marked || !(wrong.length || accepted.length)) return name;
  return html`<button class="link" @click=${() => acceptAnswers(report, index, accept)}>${name}</button>`;
}

/** @param {ReportMessage} report @param {Powers} powers */
function hardest(report, powers) {
  const item = (/** @type {number} */ index) => {
    const { players, first_time, misses, hints, wrong } = report.words[index];
    const tries = wrong.map(([text, count]) => `${text} × ${number(count)}`).join(", ");
    return html`<li class="chip">
      <b>${wordName(report, index, powers)}</b> ${report.purpose === "test" ? t("mark.of", { mark: first_time, count: players }) : t("report.trouble", { right: first_time, players, count: misses })}${hints ? `, ${t("report.hints", { count: hints })}` : ""}
      ${tries ? html`<br><bdi class="danger" translate="no">${tries}</bdi>` : nothing}
    </li>`;
  };
  if (!report.hardest.length) return nothing;
  return html`<h3>${t("report.hardest")}</h3><ol class="chips">${hardestShown(report).map(item)}</ol>`;
}

/** The columns before the words: each a heading, and what it shows of a row. @param {ReportMessage} report */
function totals({ marked, purpose, rows }) {
  const ifPlayed = (/** @type {(row: ReportRow) => Content} */ figure) => (/** @type {ReportRow} */ row) =>
    row.played || row.score ? figure(row) : "–";
  /** @type {[string, unknown, (row: ReportRow) => Content][]} */
  const columns = [
    [
      "sheet.mark",
      marked,
      ({ mark, out_of }) =>
        mark === null ? "–" : html`<b>${t("attempt.place", { index: mark, words: out_of })}</b>`,
    ],
    ["sheet.days", purpose === "practice", ({ entry }) => html`<b>${number(entry.days.length)}</b>`],
    ["report.score", !purpose || purpose === "homework", ifPlayed(({ score }) => number(score))],
    ["sheet.solved", !marked && !purpose, ifPlayed(({ solved }) => solved)],
    ["board.misses", !purpose || purpose === "homework", ifPlayed(({ misses }) => misses)],
    [
      "sheet.hints",
      rows.some(({ entry }) => entry.hints.some(Boolean)),
      ifPlayed(({ entry }) => entry.hints.reduce((sum, each) => sum + each)),
    ],
    [
      "report.meanTime",
      marked && !purpose,
      ({ seconds }) => (seconds === null ? "–" : t("common.seconds", { count: seconds })),
    ],
  ];
  return columns.filter(([, shown]) => shown);
}

/** @param {ReportMessage} report @param {Powers} powers */
function table(report, powers) {
  const [{ words, rows, marked, purpose }, columns] = [report, totals(report)];
  const legend =
    purpose === "test"
      ? "report.testLegend"
      : purpose === "practice"
        ? "report.practiceLegend"
        : marked
          ? "report.markLegend"
          : "report.legend";
  const row = (/** @type {ReportRow} */ line) =>
    html`<tr>${rowHead(report, line, powers)}${columns.map(([, , figure]) => html`<td>${figure(line)}</td>`)}
      ${words.map((_, word) => attempt(report, line, word))}</tr>`;
  return html`<small class="sideways" aria-hidden="true">${t("report.sideways")}</small>
    <div class="scroller" tabindex="0" role="region" aria-label=${t("report.table")}>
      <table class="numbers ${words.length > MOST_LEVEL_WORDS ? "many-words" : ""}">
        <thead><tr>
          ${["report.player", ...columns.map(([head]) => head)].map((head) => html`<th scope="col">${t(head)}</th>`)}
          ${words.map((_, index) => html`<th scope="col" class="word-head">${wordName(report, index, powers)}</th>`)}
        </tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    </div>
    <small>${t(legend)} ${powers.manage ? t("report.chooseName") : ""}</small>`;
}

/** @param {ReportMessage} report @param {ReportRow} line @param {Powers} powers */
function rowHead({ mode, purpose, words }, line, { manage }) {
  const { name, team, typed_name, entry } = line;
  const progress =
    entry.status !== "playing"
      ? t(`entry.${entry.status}`)
      : entry.begun
        ? t("daily.done", { done: entry.done, words: words.length })
        : t("entry.notBegun");
  const when = purpose && (!name || purpose === "practice") ? dateAndTime(entry.moved_at) : "";
  const notes = [team, mode === "challenge" && purpose !== "practice" && progress, when].filter(Boolean);
  return html`<th scope="row">
    ${manage ? html`<button class="link" @click=${() => manage(line)}>${shownName(name)}</button>` : shownName(name)}
    ${notes.map((note) => html` <small><bdi>${note}</bdi></small>`)}
    ${typed_name && typed_name !== name ? html`<small>(<bdi>${typed_name}</bdi>)</small>` : nothing}
    ${entry.after_answers ? html`<small class="danger flag">${t("entry.afterAnswers")}</small>` : nothing}
  </th>`;
}

/** Where there are marks, the ticks are the words that make them. @param {ReportMessage} report @param {ReportRow} line @param {number} word */
function attempt({ marked, purpose }, { attempts, first_time, own_words, entry }, word) {
  const played = attempts[word];
  if (!played && purpose) return html`<td>–</td>`;
  if (!played)
    return html`<td><small class="absent">${t(own_words.includes(word) ? "offer.sets" : "room.absent")}</small></td>`;
  const [solved, misses, seconds] = played;
  if (purpose === "test" && !solved && !entry.wrong[word].length)
    return html`<td><small class="absent">${t("test.blank")}</small></td>`;
  const right = marked || purpose ? first_time.includes(word) : solved;
  const hints = entry.hints[word] ? t("report.hints", { count: entry.hints[word] }) : "";
  const aside = seconds === null ? hints : t("common.seconds", { count: seconds });
  const label = [
    right && marked && t("mark.right"),
    t(solved ? "report.solved" : "report.notSolved", { count: misses }),
    aside,
    ...entry.wrong[word],
  ]
    .filter(Boolean)
    .join(", ");
  return html`<td><span class="attempt ${right || solved ? "" : "danger"}" role="img" aria-label=${label} title=${label}>
    <span>${icon(right ? "check" : solved ? "later" : "cross")}${purpose === "test" ? "" : misses}</span>${aside || !purpose ? html`<small>${aside}</small>` : nothing}
  </span></td>`;
}
