/** The bar above a game that is played alone, with its way out. */

import { html } from "../../vendor/lit-html.js";
import { session, unanswered } from "../session.js";
import { t } from "../text.js";
import { ask } from "./dialog.js";
import { act } from "./forms.js";
import { icon } from "./icons.js";

/** @param {Content} heading @param {Content} [extra] @param {boolean} [underWay]  though leaving is no loss */
export function gameBar(heading, extra, underWay) {
  const leave = async () => (!(leavingLoses() || underWay) || (await confirmed("game"))) && act("quit");
  return html`<div class="game-bar">
    <span><button class="quiet" @click=${leave}>${icon("back")} ${t("common.leave")}</button></span>
    <h1 tabindex="-1" dir="auto">${heading}</h1>
    <span class="game-bar-end">${extra}</span>
  </div>`;
}

/** The server's word, unless a move that it has not answered yet may have changed that. */
export function leavingLoses() {
  return (
    Boolean(session.game?.leaving_loses) ||
    (session.game?.leaving_loses === false && unanswered("guess", "solve", "hint").length > 0)
  );
}

/** The browser's Back is easily pressed by accident, so it asks whenever play is under way. */
export async function leaveByBack() {
  const { room } = session;
  if (room) return (await confirmed("room")) && goOut(room);
  return (
    (session.game?.status !== "playing" || session.game.entry || (await confirmed("game"))) && act("quit")
  );
}

/** Whoever leaves in mid-race may miss a round, or find the room locked. @param {RoomView} room */
export async function leaveRoom(room) {
  return (room.phase === "lobby" || room.phase === "over" || (await confirmed("room"))) && goOut(room);
}

/** A game against computers leaves no room behind. @param {RoomView} room */
function goOut({ joinable, local, code }) {
  return joinable || local ? act("leave") : act("delete_room", { code });
}

/** @param {"game" | "room"} place */
function confirmed(place) {
  const body = place === "game" && leavingLoses() ? t("board.leavingLoses") : "";
  return ask({
    title: t(place === "game" ? "board.askLeaveGame" : "board.askLeaveRoom"),
    body,
    yes: t("common.leave"),
    no: t("common.stay"),
    risky: true,
  });
}
