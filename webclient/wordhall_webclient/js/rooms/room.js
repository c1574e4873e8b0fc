/** Inside a room: the host's console or a player's board. A host who plays goes back and forth. */

import { html } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { redraw } from "../view.js";
import { hostConsole } from "./console.js";
import { race } from "./race.js";

/** The board that a playing host has put aside for her console. */
let putAside = "";

/** @param {RoomView} room */
export function inRoom(room) {
  if (!room.grid) return race(room);
  const board = session.game?.board;
  if (board?.status !== "open") return hostConsole(room);
  const aside = putAside === board.id;
  const flip = () => {
    putAside = aside ? "" : board.id;
    redraw();
  };
  const button = html`<button class="small" @click=${flip}>${aside ? "My board" : "Console"}</button>`;
  return aside ? hostConsole(room, button) : race(room, button);
}
