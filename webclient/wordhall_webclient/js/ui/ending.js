/** What the games share around their edges: the bar with Leave, playing again and the celebration. */

import { html } from "../../vendor/lit-html.js";
import { ask } from "./dialog.js";
import { act } from "./forms.js";
import { icon } from "./icons.js";

const SPARKS = 26;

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

/** @param {() => void} again */
export function playAgain(again) {
  return html`<div class="actions">
    <button class="primary" @click=${again}>Play again</button>
    <button @click=${() => act("quit")}>Quit</button>
  </div>`;
}

/** Little lanterns that rise once and are gone. */
export function celebration() {
  const spark = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<i .style=${`--across: ${(index * 37) % 100}; --late: ${(index * 7) % 13}; --big: ${index % 4}`}></i>`;
  return html`<div class="celebration" aria-hidden="true">${Array.from({ length: SPARKS }, spark)}</div>`;
}
