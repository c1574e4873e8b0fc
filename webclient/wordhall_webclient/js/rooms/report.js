/** The host's report, of whichever of the room's races she chooses. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { query, request, session } from "../session.js";
import { dateAndTime, said, t } from "../text.js";
import { fetched } from "../ui/loading.js";
import { reportCard } from "../ui/report.js";
import { redraw } from "../view.js";
import { inPlay } from "./parts.js";

/** @type {Fetched<ReportMessage>[]} */
const [latestReports, earlierReports] = [fetched("report", 60_000), fetched("report", 60_000)];
/** An earlier race that the host chose, and the race during which she chose it. */
let choice = { race: 0, during: "" };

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
    html`<option value=${each.race} .selected=${live(each === shown)}>${raceLabel(each)}</option>`;
  const menu = html`<select class="language" aria-label=${t("report.of")} @change=${choose}>${newest.races.map(option)}</select>`;
  const { played_at } = shown;
  const title = answer?.type === "report" ? said({ key: answer.title_key, message: answer.title }) : "";
  const name = (/** @type {string} */ day) =>
    `${room.name || title} ${day} ${room.code} ${t(`${shown.mode}.numbered`, { race })}`;
  return reportCard(answer, {
    label: newest.races.length > 1 ? menu : html`<small>${raceLabel(shown)}</small>`,
    accept: (fields) => request("accept_answer", { code: room.code, race, ...fields }),
    files: { played_at, name, ask: (fields) => query("report", { race, ...fields }) },
  });
}

/** Such as "Race 2 · 4 May 2026, 09:15". @param {RaceDate} date */
export function raceLabel({ race, played_at, mode }) {
  return `${t(`${mode}.numbered`, { race })} · ${dateAndTime(played_at)}`;
}

/** @param {RoomView} room */
function raceKey({ code, race }) {
  return `${code} ${race}`;
}

/** Accepting an answer changes the report, but not the room's version. @param {RoomView} room */
function edition({ version, phase }) {
  return `${version} ${phase === "round" ? "" : session.changes}`;
}

/** @param {RoomView} room */
function latest(room) {
  const { code, race, round, phase } = room;
  // A large room's is too much to fetch after every round, and a test's marks come at its end.
  if ((room.roster || room.purpose) && inPlay(room)) return undefined;
  if (race === 1 && round <= (phase === "round" ? 1 : 0)) return undefined;
  // The code is for `fetched`, so that one room's report never shows in another.
  const answer = latestReports({ code }, edition(room));
  return answer?.type === "report" ? answer : undefined;
}
