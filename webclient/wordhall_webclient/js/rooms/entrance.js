/** The Rooms page: join one, open one, or go back to one of your own. */

import { html, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { inBrowser } from "../storage.js";
import { ask } from "../ui/dialog.js";
import { fetched } from "../ui/fetched.js";
import { act, formError, submitting, toggle } from "../ui/forms.js";
import { languageChoice, listField } from "../ui/lists.js";
import { count } from "../view.js";
import { joinForm } from "./joining.js";

const USUAL = {
  list: "",
  rounds: 5,
  misses: 6,
  seconds: 60,
  speed_points: false,
  auto: true,
  play: false,
  generated_names: false,
};
const TIMERS = [0, 20, 30, 45, 60, 90, 120, 300];
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const hosted = fetched("rooms", 30_000);

/** @param {string[]} route  may name the list to host a race on */
export function entrance([list]) {
  const past = hosted({}, session.changes)?.rooms ?? [];
  return html`<div class="halves">
    <div class="stack">
      <section class="card stack"><h1 tabindex="-1">Join a race</h1>${joinForm()}</section>
      ${past.length ? html`<section class="card stack"><h2>Your rooms</h2><ul class="rows">${past.map(pastRoom)}</ul></section>` : nothing}
    </div>
    ${hostForm(list)}
  </div>`;
}

/** @param {string | undefined} list */
function hostForm(list) {
  const kept = inBrowser.get("room", USUAL);
  const open = submitting((fields) => {
    // Each field takes the type of its usual value.
    const entries = Object.entries(USUAL).map(([name, usual]) => [
      name,
      usual.constructor(fields[name] ?? ""),
    ]);
    inBrowser.set("room", Object.fromEntries(entries));
    return request("host", Object.fromEntries(entries));
  });
  const number = (
    /** @type {"rounds" | "misses"} */ name,
    /** @type {string} */ label,
    /** @type {number} */ most,
  ) =>
    html`<label class="field narrow">${label}<input type="number" name=${name} min="1" max=${most} required value=${kept[name]}></label>`;
  const timer = (/** @type {number} */ seconds) =>
    html`<option value=${seconds} ?selected=${seconds === kept.seconds}>${seconds ? `${seconds} s` : "None"}</option>`;
  return html`<form class="card stack" @submit=${open}>
    <div class="heading"><h2>Host a race</h2>${languageChoice()}</div>
    ${listField(list ?? kept.list)}
    <div class="fields">
      ${number("rounds", "Rounds", 100)} ${number("misses", "Misses", 12)}
      <label class="field narrow">Timer<select name="seconds">${TIMERS.map(timer)}</select></label>
    </div>
    ${toggle("auto", "Advance automatically", "The next round begins a few seconds after each reveal.", kept.auto)}
    ${toggle("speed_points", "Points for speed", "Up to 50 more for a quick solve.", kept.speed_points)}
    ${toggle("generated_names", "Made-up names", "Players get names like Brave Otter.", kept.generated_names)}
    ${toggle("play", "I'm playing too", "You get a board of your own.", kept.play)}
    ${formError()}
    <button class="primary wide">Open the room</button>
  </form>`;
}

/** @param {Frame} room */
function pastRoom({ code, title, players, used_at }) {
  const remove = async () => {
    const body = `Room ${code} and its reports will be gone.`;
    if (await ask({ title: "Delete this room?", body, yes: "Delete", risky: true }))
      act("delete_room", { code });
  };
  return html`<li>
    <span><b><bdi>${title}</bdi></b> · ${code}<br><small>${count(players, "player")} · ${WHEN.format(used_at * 1000)}</small></span>
    <span class="actions">
      <button class="small" @click=${() => act("join", { code })}>Open</button>
      <button class="small danger" @click=${remove}>Delete</button>
    </span>
  </li>`;
}
