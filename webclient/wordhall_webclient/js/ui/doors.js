/** A quest's door: its category's emblem, its three tries, and a seal once it is solved. */

import { html, nothing } from "../../vendor/lit-html.js";
import { emblem, icon } from "./icons.js";
import { listTitle } from "./lists.js";
import "./measured-box.js";
import { t } from "../text.js";

const TRIES = [0, 1, 2];

/**
 * @param {CategoryView | undefined} category  none for a door that is not chosen yet
 * @param {boolean} [open]  its word is in play
 */
export function door(category, open = false) {
  const state = category?.solved ? "sealed" : category?.words_left === 0 ? "barred" : open ? "open" : "";
  const mark = state === "sealed" ? icon("check") : state === "barred" ? icon("cross") : nothing;
  return html`<span class="door ${category ? state : "empty"}">
    <measured-box class="door-art">
      <svg viewBox="0 0 100 132" aria-hidden="true">
        <path class="door-frame" d="M4 128V50a46 46 0 0 1 92 0v78z" />
        <path class="door-stones" d="M50 4v9M27 10l5 8M73 10l-5 8M10 27l8 5M90 27l-8 5M4 50h9m74 0h9M4 76h9m74 0h9M4 102h9m74 0h9" />
        <path class="door-light" d="M13 128V50a37 37 0 0 1 74 0v78z" />
        <g class="door-leaf">
          <path class="door-wood" d="M13 128V50a37 37 0 0 1 74 0v78z" />
          <path class="door-planks" d="M31 18v110M50 13v115M69 18v110" />
          <path class="door-iron" d="M14 84h14m-14 26h14" />
          <circle class="door-ring" cx="76" cy="96" r="4" />
        </g>
        <path class="door-step" d="M2 129h96" />
      </svg>
      <span class="door-emblem">${category ? emblem(category.list) : "?"}</span>
      <span class="door-seal">${mark}</span>
    </measured-box>
    <span class="door-title" dir="auto">${category ? listTitle(category.list, category.title) : t("quest.chooseOne")}</span>
    <span class="door-tries">
      ${TRIES.map((number) => html`<i class=${number < (category?.words_left ?? 0) ? "" : "spent"}></i>`)}
    </span>
  </span>`;
}
