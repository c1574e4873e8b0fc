/** The live log, with its filters. */

import { html, live } from "../../vendor/lit-html.js";
import { redraw } from "../view.js";
import { admin, refresh } from "./link.js";

const LEVELS = { info: "All levels", warning: "Warnings and errors", error: "Errors" };

/** The lines on show while the log is held still for reading. @type {string[] | undefined} */
let held;

/** @param {Partial<typeof admin.filter>} changes */
export function filterBy(changes) {
  Object.assign(admin.filter, changes);
  held = undefined;
  refresh();
}

/** @param {"event" | "player" | "search"} name @param {string} label */
export function filterField(name, label) {
  const change = (/** @type {Event} */ event) =>
    filterBy({ [name]: /** @type {HTMLInputElement} */ (event.target).value });
  return html`<input type="search" maxlength="100" aria-label=${label} placeholder=${label} .value=${live(admin.filter[name])} @input=${change}>`;
}

/** @param {string[]} lines */
export function liveLog(lines) {
  const hold = () => {
    held = held ? undefined : lines;
    redraw();
  };
  const level = (/** @type {Event} */ event) =>
    filterBy({ level: /** @type {HTMLSelectElement} */ (event.target).value });
  return html`<section class="card stack">
    <div class="heading">
      <h2>Log</h2>
      <div class="actions filters">
        <select aria-label="Level" @change=${level}>
          ${Object.entries(LEVELS).map(([value, label]) => html`<option value=${value} .selected=${live(value === admin.filter.level)}>${label}</option>`)}
        </select>
        ${filterField("event", "Event")} ${filterField("player", "Player id")}
        <button class="small" @click=${hold}>${held ? "Follow" : "Hold"}</button>
      </div>
    </div>
    <div class="scroller log" tabindex="0" role="region" aria-label="Log lines"><ol>${(held ?? lines).map(row)}</ol></div>
  </section>`;
}

/** @param {string} line */
function row(line) {
  const { timestamp, level, event, ...fields } = JSON.parse(line);
  const field = (/** @type {[string, unknown]} */ [name, value]) =>
    html`<span><small>${name}</small> <bdi>${value}</bdi></span>`;
  return html`<li class=${level}>
    <time>${new Date(timestamp).toLocaleTimeString("en-GB")}</time>
    <b>${level === "info" ? event : `${level}: ${event}`}</b>
    <div>${Object.entries(fields).map(field)}</div>
  </li>`;
}
