/** The bar above a game that is played alone, with its way out. */

import { html } from "../../vendor/lit-html.js";
import { ask } from "./dialog.js";
import { act } from "./forms.js";
import { icon } from "./icons.js";

/**
 * @param {Content} heading
 * @param {boolean} leavingLoses
 * @param {Content} [extra]
 */
export function gameBar(heading, leavingLoses, extra) {
  const leave = async () => {
    const question = {
      title: "Leave this game?",
      body: "It will count as a loss.",
      yes: "Leave",
      no: "Stay",
    };
    if (!leavingLoses || (await ask({ ...question, risky: true }))) act("quit");
  };
  return html`<div class="game-bar">
    <button class="quiet" @click=${leave}>${icon("back")} Leave</button>
    <h1 tabindex="-1" dir="auto">${heading}</h1>
    <span class="game-bar-end">${extra}</span>
  </div>`;
}
