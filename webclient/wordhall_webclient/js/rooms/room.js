/** Inside a room: the host's console or a player's screen. A host who plays goes back and forth. */

import { html } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { waiting } from "../ui/shell.js";
import { redraw } from "../view.js";
import { hostConsole, steering } from "./console.js";
import { inPlay } from "./parts.js";
import { playerScreen } from "./player.js";

/** The round in which a playing host put her board aside for her console. */
let putAside = "";

/** @param {RoomView} room */
export function inRoom(room) {
  const { game } = session;
  if (!room.grid) return game ? playerScreen(room, game) : waiting();
  if (!game || !inPlay(room)) return hostConsole(room);
  const round = `${room.code} ${room.race} ${room.round}`;
  const aside = putAside === round;
  const flip = () => {
    putAside = aside ? "" : round;
    redraw();
  };
  if (aside) return hostConsole(room, html`<button @click=${flip}>${t("host.myBoard")}</button>`);
  const way = html`<button class="small" @click=${flip}>${t("host.console")}</button>`;
  return playerScreen(room, game, { way, controls: steering(room) });
}
