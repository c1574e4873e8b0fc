/** The Rooms page: join one, open one, or go back to one of your own. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { said, t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { act } from "../ui/forms.js";
import { fetched } from "../ui/loading.js";
import { hostForm } from "./host-form.js";
import { joinForm } from "./joining.js";
import { raceLabel } from "./report.js";

/** @type {Fetched<RoomsMessage>} */
const hosted = fetched("rooms", 30_000);

/** @param {string[]} route  may name the list to host a room on, and a class */
export function entrance([list, forClass]) {
  if (forClass)
    return html`<h1 class="setting" tabindex="-1">${t("week.openRoom")}</h1><div class="setting">${hostForm(list, undefined, forClass)}</div>`;
  const answer = hosted({}, session.changes);
  const past = answer?.type === "rooms" ? answer.rooms : [];
  return html`<div class="halves entrance">
    <section class="card stack"><h1 tabindex="-1">${t("join.heading")}</h1>${joinForm()}</section>
    ${hostForm(list, undefined, forClass)}
    ${past.length ? html`<section class="card stack"><h2>${t("host.yourRooms")}</h2><ul class="rows">${past.map(pastRoom)}</ul></section>` : nothing}
  </div>`;
}

/** @param {RoomSummary} room */
function pastRoom({ code, name, title, players, races }) {
  const remove = async () => {
    const body = t("host.deleteWhat", { code });
    if (await ask({ title: t("host.askDelete"), body, yes: t("common.delete"), risky: true }))
      act("delete_room", { code });
  };
  const dates = races.length ? races.map((race) => raceLabel(race)) : [t("host.nothingPlayed")];
  return html`<li>
    <span><b><bdi>${name || said({ key: session.lists.find((list) => list.title === title)?.title_key, message: title })}</bdi></b> · ${code} · ${t("common.players", { count: players })}${dates.map((date) => html`<br><small>${date}</small>`)}</span>
    <span class="actions">
      <button class="small" @click=${() => act("join", { code })}>${t("host.open")}</button>
      <button class="small danger" @click=${remove}>${t("common.delete")}</button>
    </span>
  </li>`;
}
