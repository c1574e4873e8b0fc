/** How far each racer is: a bar of cells and a row of lanterns. Only those who watch are sent their letters. */

import { html, nothing, repeat } from "../../../vendor/lit-html.js";
import { t } from "../../text.js";
import { icon } from "../../ui/icons.js";
import { cased } from "../../ui/tiles.js";
import { colour } from "../parts.js";

/** @param {RoomView} room @param {BoardView} board @param {string} [besides]  the viewer */
export function rivals(room, { allowance, language }, besides) {
  const others = room.rivals?.filter((each) => each.id !== besides) ?? [];
  const rival = (/** @type {Rival} */ { id, name, status, opened, hidden, left, cells, missed }) => {
    const letters = opened + hidden;
    const spelled = (/** @type {string[]} */ keys) =>
      keys.map((key) => cased(key || "_", language)).join("\u2009");
    return html`<li class="rival ${status}">
      <span class="visually-hidden">${t("race.rival", { name, opened, letters, left })}</span>
      <span aria-hidden="true"><bdi>${colour(room, id)}${name}</bdi>${status === "open" ? nothing : icon(status === "solved" ? "check" : "cross")}</span>
      <span class="lamps" aria-hidden="true">${Array.from({ length: allowance }, (_, index) => html`<i class=${index < left ? "lit" : ""}></i>`)}</span>
      <span class="opened" .style=${`--part: ${(100 * opened) / letters}%`}></span>
      ${cells ? html`<span class="their-board" dir="auto" translate="no">${spelled(cells)} <s>${spelled(missed ?? [])}</s></span>` : nothing}
    </li>`;
  };
  if (!others.length) return nothing;
  return html`<ul class="rivals" aria-label=${t("race.rivals")}>${repeat(others, (each) => each.id, rival)}</ul>`;
}
