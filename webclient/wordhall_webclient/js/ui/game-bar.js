/** The bar above a game that is played alone, with its way out. */

import { html } from "../../vendor/lit-html.js";
import { session, unanswered } from "../session.js";
import { ask } from "./dialog.js";
import { act } from "./forms.js";
import { icon } from "./icons.js";

/** @param {Content} heading @param {Content} [extra] */
export function gameBar(heading, extra) {
  const leave = async () => (!leavingLoses() || (await confirmed("game"))) && act("quit");
  return html`<div class="game-bar">
    <span><button class="quiet" @click=${leave}>${icon("back")} Leave</button></span>
    <h1 tabindex="-1" dir="auto">${heading}</h1>
    <span class="game-bar-end">${extra}</span>
  </div>`;
}

/** The server's word, unless a move that it has not answered yet may have changed that. */
export function leavingLoses() {
  return Boolean(session.game?.leaving_loses) || unanswered("guess", "solve").length > 0;
}

/** The browser's Back is easily pressed by accident, so it asks whenever play is under way. */
export async function leaveByBack() {
  if (session.room) return (await confirmed("room")) && act("leave");
  return (session.game?.status !== "playing" || (await confirmed("game"))) && act("quit");
}

/** @param {"game" | "room"} place */
function confirmed(place) {
  const body = place === "game" && leavingLoses() ? "It will count as a loss." : "";
  return ask({ title: `Leave this ${place}?`, body, yes: "Leave", no: "Stay", risky: true });
}
