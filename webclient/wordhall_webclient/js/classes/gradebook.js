/** The gradebook: pupils by pieces of work, one mark to a cell. */

import { html, nothing } from "../../vendor/lit-html.js";
import { query, request, session } from "../session.js";
import { number, percent, t } from "../text.js";
import { act } from "../ui/forms.js";
import { fetched } from "../ui/loading.js";
import { fileButton, reportCard } from "../ui/report.js";
import { named } from "./badge.js";
import { shortDate } from "./dates.js";
import { addressOf, columnTitle } from "./week.js";

const IN_A_TREND = 12;

/** @type {Fetched<GradebookMessage>} */
export const gradebooks = fetched("gradebook", 30_000);
/** @type {Fetched<ReportMessage>} */
const reports = fetched("report", 30_000);

/** @param {ClassView} group @param {"xlsx" | "csv"} format */
export function gradebookFile({ id, name }, format = "xlsx") {
  const ask = (/** @type {object} */ fields) => query("gradebook", { class: id, ...fields });
  return fileButton({ played_at: Date.now() / 1000, name: (day) => `${name} ${day}`, ask }, format);
}

/** @param {ClassView} group */
export function gradebook(group) {
  const answer = gradebooks({ class: group.id }, session.changes);
  if (answer?.type !== "gradebook") return html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`;
  // The latest comes first, or a year's marks would begin with September's and hide this week's.
  const order = [...answer.columns.keys()].reverse();
  const head = (/** @type {number} */ at) => {
    const column = answer.columns[at];
    return html`<th scope="col"><a href=${addressOf(group, column)} dir="auto">${columnTitle(column)}</a>
      <small>${t(`gradebook.${column.purpose}`)}</small><small>${shortDate(column.at)}</small><small>${t("gradebook.outOf", { count: column.out_of })}</small></th>`;
  };
  const line = (/** @type {GradeRow} */ row) => {
    const pupil = group.pupils.find(({ id }) => id === row.id);
    return html`<tr><th scope="row"><a href="#/classes/${group.id}/pupil/${row.id}">${pupil ? named(pupil) : row.name}</a></th>
      <td>${average(row, answer.columns)}</td><td>${trend(row, answer.columns)}</td>${order.map((at) => html`<td>${isFor(row, answer.columns[at]) ? mark(row, at, answer.columns[at].out_of) : ""}</td>`)}</tr>`;
  };
  const table = html`<small class="sideways" aria-hidden="true">${t("gradebook.sideways")}</small><div class="scroller" tabindex="0" role="region" aria-label=${t("class.gradebook")}>
      <table class="numbers"><thead><tr>
        ${["pupil", "average", "trend"].map((name) => html`<th scope="col">${t(`gradebook.${name}`)}</th>`)}${order.map(head)}
      </tr></thead><tbody>${answer.rows.map(line)}</tbody></table>
    </div><small>${t("gradebook.legend")}</small>`;
  return html`<section class="card stack gradebook">
    <div class="heading"><h2>${t("gradebook.heading")}</h2><span class="actions">${gradebookFile(group)} ${gradebookFile(group, "csv")}</span></div>
    ${order.length ? table : html`<p class="muted">${t("gradebook.empty")}</p>`}
  </section>`;
}

/** @param {GradeRow} row @param {GradeColumn} column */
export function isFor({ id }, { pupils }) {
  return !pupils.length || pupils.includes(id);
}

/** Each is a mark and its most. Work that a pupil is still doing has none yet. @param {GradeRow} row @param {GradeColumn[]} columns */
function settledMarks({ marks, out_of, unfinished }, columns) {
  return marks.flatMap((right, at) =>
    right === null || (columns[at].open && unfinished.includes(at)) ? [] : [[right, out_of[at]]],
  );
}

/** It says what it is out of, unless that is the `usual`. @param {GradeRow} row @param {number} at */
export function mark({ marks, out_of, unfinished, after_answers }, at, usual = 0) {
  const [right, most] = [marks[at], out_of[at]];
  if (right === null) return "–";
  const signs = `${unfinished.includes(at) ? " …" : ""}${after_answers.includes(at) ? " !" : ""}`;
  const figure = most === usual ? number(right) : t("attempt.place", { index: right, words: most });
  return html`<span class=${2 * right < most ? "danger" : ""}>${figure}${signs}</span>`;
}

/** Of all the words in the work that has a mark. @param {GradeRow} row @param {GradeColumn[]} columns */
export function average(row, columns) {
  const [right, most] = settledMarks(row, columns).reduce(([a, b], [c, d]) => [a + c, b + d], [0, 0]);
  return most ? percent((100 * right) / most) : "–";
}

/** The latest marks as shares, the oldest on the left. @param {GradeRow} row @param {GradeColumn[]} columns */
export function trend(row, columns) {
  const shares = settledMarks(row, columns)
    .map(([right, most]) => right / most)
    .slice(-IN_A_TREND);
  if (shares.length < 2) return nothing;
  const points = shares.map((share, at) => [3 + (58 * at) / (shares.length - 1), 21 - 18 * share]);
  const [x, y] = points[points.length - 1];
  const label = shares.map((share) => percent(100 * share)).join(", ");
  return html`<svg class="trend" viewBox="0 0 64 24" role="img" aria-label=${label}>
    <path class="bounds" d="M0 3h64M0 21h64" /><path d="M${points.join(" ")}" /><circle cx=${x} cy=${y} r="2.2" /></svg>`;
}

/** The report of a game that the class played in a room. @param {ClassView} _ @param {string[]} route */
export function gameReport(_, [code, game]) {
  const race = Number(game);
  const answer = reports({ code, race }, session.changes);
  const shown = answer?.type === "report" ? answer : undefined;
  const title = shown ? columnTitle({ title: shown.title, title_key: shown.title_key ?? null, race }) : "";
  return reportCard(answer, {
    label: html`<bdi>${title}</bdi> <button class="small" @click=${() => act("join", { code })}>${t("gradebook.toRoom")}</button>
      ${shown ? html`<button class="small" @click=${() => act("mark_game", { code, race, marked: !shown.marked })}>${t(shown.marked ? "gradebook.takeOut" : "gradebook.putBack")}</button>` : nothing}`,
    accept: (fields) => request("accept_answer", { code, race, ...fields }),
    files: {
      played_at: shown?.played_at ?? 0,
      name: (day) => `${title} ${day}`,
      ask: (fields) => query("report", { code, race, ...fields }),
    },
  });
}
