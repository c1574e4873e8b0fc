/** The Rooms page: join one, open one, or go back to one of your own. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { settings } from "../storage.js";
import { pageLanguage, said, t } from "../text.js";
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
    <section class="card stack"><h1 tabindex="-1">${t("join.heading")}</h1>${joinForm()}</section>
    ${hostForm(list)}
    ${past.length ? html`<section class="card stack"><h2>${t("host.yourRooms")}</h2><ul class="rows">${past.map(pastRoom)}</ul></section>` : nothing}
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
    return request("host", { ...wanted, names_language: pageLanguage });
  });
  /** @param {Event} event */
  const note = (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    entered[name] = value;
    redraw();
  };
  const numberField = (
    /** @type {"rounds" | "misses"} */ name,
    /** @type {string} */ label,
    /** @type {number} */ most,
  ) =>
    html`<label class="field narrow">${label}<input type="number" name=${name} min="1" max=${most} required value=${kept[name]}></label>`;
  return html`<form class="card stack" @submit=${open} @input=${note}>
    <div class="heading"><h2>${t(`${mode}.host`)}</h2>${languageChoice()}</div>
    ${modeField(mode)} ${keyed(chosenLanguage(), listField(listId))}
    <div class="fields">${numberField("rounds", t("host.rounds"), 100)} ${numberField("misses", t("host.misses"), 12)}</div>
    <p class="note" role="status">${repeatWarning(listId, Number(entered.rounds ?? kept.rounds))}</p>
    ${game.setup(kept)}
    ${toggle("auto", t("host.auto"), t("host.autoHint"), kept.auto)}
    ${toggle("generated_names", t("host.madeUp"), t("host.madeUpHint"), kept.generated_names)}
    ${toggle("play", t("host.plays"), t("host.playsHint"), kept.play)}
    ${formError()}
    <button class="primary wide">${t("host.openRoom")}</button>
  </form>`;
}

/** @param {string} chosen */
function modeField(chosen) {
  if (MODES.length < 2) return nothing;
  const option = (/** @type {string} */ mode) =>
    html`<option value=${mode} ?selected=${mode === chosen}>${t(`${mode}.title`)}</option>`;
  return html`<label class="field">${t("host.game")}<select name="mode">${MODES.map(option)}</select></label>`;
}

/** @param {string} listId @param {number} rounds */
function repeatWarning(listId, rounds) {
  const offered = listsOnOffer();
  const { size = rounds } = offered.find((each) => each.id === listId) ?? offered[0] ?? {};
  return rounds > size ? t("host.repeats", { count: size, rounds }) : "";
}

/** @param {RoomSummary} room */
function pastRoom({ code, title, players, races }) {
  const remove = async () => {
    const body = t("host.deleteWhat", { code });
    if (await ask({ title: t("host.askDelete"), body, yes: t("common.delete"), risky: true }))
      act("delete_room", { code });
  };
  const dates = races.length ? races.map((race) => raceLabel(race)) : [t("host.nothingPlayed")];
  return html`<li>
    <span><b><bdi>${said({ key: session.lists.find((list) => list.title === title)?.title_key, message: title })}</bdi></b> · ${code} · ${t("common.players", { count: players })}${dates.map((date) => html`<br><small>${date}</small>`)}</span>
    <span class="actions">
      <button class="small" @click=${() => act("join", { code })}>${t("host.open")}</button>
      <button class="small danger" @click=${remove}>${t("common.delete")}</button>
    </span>
  </li>`;
}
