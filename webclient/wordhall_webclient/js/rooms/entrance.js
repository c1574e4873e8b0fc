/** The Rooms page: join one, open one, or go back to one of your own. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { settings } from "../storage.js";
import { count } from "../text.js";
import { ask } from "../ui/dialog.js";
import { act, formError, submitting, toggle } from "../ui/forms.js";
import { chosenLanguage, languageChoice, listField, listsOnOffer } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { redraw } from "../view.js";
import { roomGames } from "./games/index.js";
import { joinForm } from "./joining.js";
import { raceLabel } from "./report.js";

const MODES = Object.keys(roomGames);
const USUAL = { list: "", rounds: 5, misses: 6, auto: true, play: false, generated_names: false };
/** @type {Fetched<RoomsMessage>} */
const hosted = fetched("rooms", 30_000);
/** What the host's form holds, once it has been touched. @type {Record<string, unknown>} */
let entered = {};

addEventListener("hashchange", () => {
  entered = {};
  redraw();
});

/** @param {string[]} route  may name the list to host a room on */
export function entrance([list]) {
  const answer = hosted({}, session.changes);
  const past = answer?.type === "rooms" ? answer.rooms : [];
  return html`<div class="halves entrance">
    <section class="card stack"><h1 tabindex="-1">Join a room</h1>${joinForm()}</section>
    ${hostForm(list)}
    ${past.length ? html`<section class="card stack"><h2>Your rooms</h2><ul class="rows">${past.map(pastRoom)}</ul></section>` : nothing}
  </div>`;
}

/** @param {string | undefined} list */
function hostForm(list) {
  const last = settings.get("room", { mode: "" });
  const mode = MODES.find((each) => each === (entered.mode ?? last.mode)) ?? MODES[0];
  const game = roomGames[mode];
  const usual = { ...USUAL, ...game.usual };
  const kept = { ...usual, ...last, ...(list && { list }) };
  const listId = String(entered.list ?? kept.list);
  const open = submitting((fields) => {
    // Each field takes the type of its usual value.
    const typed = Object.entries(usual).map(([name, value]) => [name, value.constructor(fields[name] ?? "")]);
    const wanted = { ...Object.fromEntries(typed), mode };
    settings.set("room", wanted);
    entered = {};
    return request("host", wanted);
  });
  /** @param {Event} event */
  const note = (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    entered[name] = value;
    redraw();
  };
  const number = (
    /** @type {"rounds" | "misses"} */ name,
    /** @type {string} */ label,
    /** @type {number} */ most,
  ) =>
    html`<label class="field narrow">${label}<input type="number" name=${name} min="1" max=${most} required value=${kept[name]}></label>`;
  return html`<form class="card stack" @submit=${open} @input=${note}>
    <div class="heading"><h2>Host a ${game.noun}</h2>${languageChoice()}</div>
    ${modeField(mode)} ${keyed(chosenLanguage(), listField(listId))}
    <div class="fields">${number("rounds", "Rounds", 100)} ${number("misses", "Misses", 12)}</div>
    <p class="note" role="status">${repeatWarning(listId, Number(entered.rounds ?? kept.rounds))}</p>
    ${game.setup(kept)}
    ${toggle("auto", "Advance automatically", "The next round begins a few seconds after each reveal.", kept.auto)}
    ${toggle("generated_names", "Made-up names", "Players get names like Brave Otter.", kept.generated_names)}
    ${toggle("play", "I'm playing too", "You get a board of your own.", kept.play)}
    ${formError()}
    <button class="primary wide">Open the room</button>
  </form>`;
}

/** @param {string} chosen */
function modeField(chosen) {
  if (MODES.length < 2) return nothing;
  const option = (/** @type {string} */ mode) =>
    html`<option value=${mode} ?selected=${mode === chosen}>A ${roomGames[mode].noun}</option>`;
  return html`<label class="field">Game<select name="mode">${MODES.map(option)}</select></label>`;
}

/** @param {string} listId @param {number} rounds */
function repeatWarning(listId, rounds) {
  const offered = listsOnOffer();
  const { size = rounds } = offered.find((each) => each.id === listId) ?? offered[0] ?? {};
  return rounds > size
    ? `This list has ${count(size, "word")}, so in ${rounds} rounds some will come again.`
    : "";
}

/** @param {RoomSummary} room */
function pastRoom({ code, title, players, races }) {
  const remove = async () => {
    const body = `Room ${code} and its reports will be gone.`;
    if (await ask({ title: "Delete this room?", body, yes: "Delete", risky: true }))
      act("delete_room", { code });
  };
  const dates = races.length ? races.map((race) => raceLabel(race)) : ["Nothing played yet"];
  return html`<li>
    <span><b><bdi>${title}</bdi></b> · ${code} · ${count(players, "player")}${dates.map((date) => html`<br><small>${date}</small>`)}</span>
    <span class="actions">
      <button class="small" @click=${() => act("join", { code })}>Open</button>
      <button class="small danger" @click=${remove}>Delete</button>
    </span>
  </li>`;
}
