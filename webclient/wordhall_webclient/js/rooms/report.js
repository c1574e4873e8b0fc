/** The host's report: each player by each word. */

import { html, nothing } from "../../vendor/lit-html.js";
import { fetched } from "../ui/fetched.js";
import { icon } from "../ui/icons.js";
import { downloadCsv } from "../ui/sharing.js";
import { count, redraw } from "../view.js";

const HARDEST_SHOWN = 5;
const reports = fetched("report", 60_000);
/** An earlier race that the host chose, and the race during which she chose it. */
let choice = { race: 0, during: "" };

/** @param {RoomView} room */
export function report(room) {
  const closedRounds = room.round - (room.phase === "round" ? 1 : 0);
  if (!closedRounds && room.race === 1) return nothing;
  const during = `${room.code} ${room.race}`;
  const race = choice.during === during ? choice.race : room.race - (closedRounds ? 0 : 1);
  // The code is for `fetched`, so that one room's report never shows in another.
  const answer = reports({ race, code: room.code }, room.version);
  if (answer?.type !== "report") return nothing;
  /** @param {Event} event */
  const choose = (event) => {
    choice = { race: Number(/** @type {HTMLSelectElement} */ (event.target).value), during };
    redraw();
  };
  const options = Array.from(
    { length: room.race },
    (_, index) => html`<option value=${index + 1} .selected=${index + 1 === race}>Race ${index + 1}</option>`,
  );
  return html`<section class="card stack report">
    <div class="heading">
      <h2>Report</h2>
      <span class="actions">
        ${room.race > 1 ? html`<select class="language" aria-label="Race" @change=${choose}>${options}</select>` : nothing}
        <button class="small" @click=${() => downloadCsv(`${room.title} ${room.code} race ${race}`, answer.csv)}>Download CSV</button>
      </span>
    </div>
    ${hardest(answer)} ${table(answer)}
  </section>`;
}

/** @param {Frame} report */
function hardest({ words, hardest }) {
  const item = (/** @type {number} */ index) => {
    const { word, players, solved, misses } = words[index];
    return html`<li class="chip"><b><bdi>${word}</bdi></b> ${solved} of ${players} solved, ${count(misses, "miss", "misses")}</li>`;
  };
  if (!hardest.length) return nothing;
  return html`<h3>Hardest words</h3><ol class="chips">${hardest.slice(0, HARDEST_SHOWN).map(item)}</ol>`;
}

/** @param {Frame} report */
function table({ words, rows }) {
  const heads = [
    "Player",
    "Score",
    "Accuracy",
    "Misses",
    "Mean time",
    ...words.map((/** @type {Frame} */ each) => each.word),
  ];
  const row = (/** @type {Frame} */ { name, score, accuracy, misses, seconds, attempts }) => html`<tr>
    <th scope="row"><bdi>${name}</bdi></th><td>${score}</td><td>${accuracy}%</td><td>${misses}</td>
    <td>${seconds === null ? "–" : `${seconds} s`}</td>${attempts.map(attempt)}
  </tr>`;
  return html`<div class="scroller" tabindex="0" role="region" aria-label="Results by player and word">
    <table class="numbers">
      <thead><tr>${heads.map((head) => html`<th scope="col"><bdi>${head}</bdi></th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  </div>`;
}

/** @param {[boolean, number, number | null] | null} played */
function attempt(played) {
  if (!played) return html`<td><small>Absent</small></td>`;
  const [solved, misses, seconds] = played;
  return html`<td class=${solved ? "" : "danger"}>
    <small>${count(misses, "miss", "misses")}${seconds === null ? "" : `, ${seconds} s`}</small>
    <span role="img" aria-label=${solved ? "solved" : "not solved"}>${icon(solved ? "check" : "cross")}</span>
  </td>`;
}
