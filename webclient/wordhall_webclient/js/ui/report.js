/** A report, of a race or a challenge: its hardest words, each player by each word, and its files. */

import { html, nothing } from "../../vendor/lit-html.js";
import { number, pageLanguage, percent, t } from "../text.js";
import { redraw } from "../view.js";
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
 * @property {(fields: {xlsx: boolean, utc_offset: number, language: string}) => Promise<Frame>} ask
 */

/**
 * @param {ReportMessage | ErrorMessage | undefined} answer
 * @param {{files: Files, label?: Content, afterHardest?: Content, manage?: (row: ReportRow) => void}} parts
 */
export function reportCard(answer, { files, label, afterHardest, manage }) {
  const button = (/** @type {"xlsx" | "csv"} */ format) =>
    html`<button class="small" aria-disabled=${downloading} @click=${() => download(files, format)}>${t(`report.${format}`)}</button>`;
  return html`<section class="card stack report">
    <div class="heading">
      <div class="heading"><h2>${t("report.heading")}</h2>${label}</div>
      <span class="actions">${button("xlsx")} ${button("csv")}</span>
    </div>
    ${answer?.type === "report" ? [hardest(answer), afterHardest, table(answer, manage)] : html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`}
  </section>`;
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
  // As it was on that day, since summer time may have begun or ended since.
  const utc_offset = -new Date(played_at * 1000).getTimezoneOffset();
  const day = new Date((played_at + utc_offset * 60) * 1000).toISOString().slice(0, 10);
  try {
    saveFile(
      name(day),
      format,
      (await ask({ utc_offset, xlsx: format === "xlsx", language: pageLanguage }))[format],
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
    const { word, players, solved, misses, hints, wrong } = words[index];
    const tries = wrong.map(([text, count]) => `${text} × ${number(count)}`).join(", ");
    return html`<li class="chip">
      <b><bdi translate="no">${word}</bdi></b> ${t("report.trouble", { solved, players, count: misses })}${hints ? `, ${t("report.hints", { count: hints })}` : ""}
      ${tries ? html`<br><bdi class="danger" translate="no">${tries}</bdi>` : nothing}
    </li>`;
  };
  if (!hardest.length) return nothing;
  return html`<h3>${t("report.hardest")}</h3><ol class="chips">${hardest.slice(0, HARDEST_SHOWN).map(item)}</ol>`;
}

/** Only a challenge's rows are managed here. @param {ReportMessage} report @param {(row: ReportRow) => void} [manage] */
function table({ words, rows }, manage) {
  const last = manage ? t("sheet.hints") : t("report.meanTime");
  const heads = [t("report.player"), t("report.score"), t("report.accuracy"), t("board.misses"), last];
  return html`<small>${t(manage ? "report.entryLegend" : "report.legend")}</small>
    <div class="scroller" tabindex="0" role="region" aria-label=${t("report.table")}>
      <table class="numbers ${words.length > MOST_LEVEL_WORDS ? "many-words" : ""}">
        <thead><tr>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
          ${words.map(({ word }) => html`<th scope="col" class="word-head"><bdi translate="no">${word}</bdi></th>`)}
        </tr></thead>
        <tbody>${rows.map((each) => row(each, manage))}</tbody>
      </table>
    </div>`;
}

/** @param {ReportRow} line @param {(row: ReportRow) => void} [manage] */
function row(line, manage) {
  const { name, team, typed_name, played, score, accuracy, misses, seconds, attempts, entry } = line;
  const time = seconds === null ? "–" : t("common.seconds", { count: seconds });
  const last = entry ? entry.hints.reduce((sum, each) => sum + each) : time;
  const totals = played || score ? [number(score), percent(accuracy), misses, last] : ["–", "–", "–", "–"];
  const progress =
    entry?.status === "playing"
      ? t("daily.done", { done: played, words: attempts.length })
      : entry && t(`entry.${entry.status}`);
  return html`<tr>
    <th scope="row">
      ${manage ? html`<button class="link" @click=${() => manage(line)}>${shownName(name)}</button>` : shownName(name)}
      ${team || progress ? html`<small><bdi>${team ?? progress}</bdi></small>` : nothing}
      ${typed_name && typed_name !== name ? html`<small>(<bdi>${typed_name}</bdi>)</small>` : nothing}
    </th>
    ${totals.map((total) => html`<td>${total}</td>`)}${attempts.map((_, word) => attempt(line, word))}
  </tr>`;
}

/** @param {ReportRow} line @param {number} word */
function attempt({ attempts, own_words, entry }, word) {
  const played = attempts[word];
  if (!played && entry) return html`<td>–</td>`;
  if (!played)
    return html`<td><small class="absent">${t(own_words.includes(word) ? "offer.sets" : "room.absent")}</small></td>`;
  const [solved, misses, seconds] = played;
  const hints = entry?.hints[word] ? t("report.hints", { count: entry.hints[word] }) : "";
  const aside = seconds === null ? hints : t("common.seconds", { count: seconds });
  const label = [t(solved ? "report.solved" : "report.notSolved", { count: misses }), aside]
    .filter(Boolean)
    .join(", ");
  return html`<td><span class="attempt ${solved ? "" : "danger"}" role="img" aria-label=${label}>
    <span>${icon(solved ? "check" : "cross")}${misses}</span>${aside || !entry ? html`<small>${aside}</small>` : nothing}
  </span></td>`;
}
