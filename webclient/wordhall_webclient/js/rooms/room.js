/** Inside a room: the host's console or a player's screen. A host who plays goes back and forth. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { act } from "../ui/forms.js";
import { waiting } from "../ui/shell.js";
import { redraw } from "../view.js";
import { stayAwake } from "./awake.js";
import { hostConsole, steering } from "./console.js";
import { roomCues } from "./cues.js";
import { gameCards } from "./friends.js";
import { roomGames } from "./games/index.js";
import { inPlay } from "./parts.js";
import { playerScreen } from "./player.js";
import { showReaction } from "./reactions.js";

/** The round in which a playing host put her board aside for her console. */
let putAside = "";

addEventListener("reaction", (event) => showReaction(/** @type {CustomEvent} */ (event).detail));

/** @param {RoomView} room */
export function roomRules(room) {
  return roomGames[room.mode].rules(room);
}

/** @param {RoomView} room */
export function inRoom(room) {
  const { game } = session;
  roomCues(room);
  stayAwake(() => Boolean(session.room) && session.room?.phase !== "over" && !session.room?.idle);
  const alone = !room.joinable && !room.local;
  if (game && (room.leads || alone))
    return playerScreen(room, game, { controls: withoutConsole(room, alone) });
  if (!room.grid) return game ? playerScreen(room, game) : waiting();
  if (!game || !inPlay(room)) return hostConsole(room);
  const round = `${room.code} ${room.race} ${room.round}`;
  const aside = putAside === round;
  const flip = () => {
    putAside = aside ? "" : round;
    redraw();
  };
  if (aside) return hostConsole(room, html`<button @click=${flip}>${t("host.myBoard")}</button>`);
  const way = html`<button class="small" @click=${flip}>${t("host.console")}</button>
    ${room.local && needsNoSteering(room) ? html`<button class="small wide-only" @click=${() => act("adjust", { paused: true })}>${t("host.pause")}</button>` : nothing}`;
  return playerScreen(room, game, {
    way,
    controls: needsNoSteering(room) ? undefined : steering(room, !room.own_words || room.phase !== "round"),
  });
}

/** A game of turns runs by itself, and needs all of a phone's screen. @param {RoomView} room */
function needsNoSteering(room) {
  return room.in_turns && room.phase === "round" && !room.paused;
}

/** For one who plays the computers, and for those whose host has gone. @param {RoomView} room @param {boolean} alone */
function withoutConsole(room, alone) {
  if (needsNoSteering(room)) return undefined;
  const again = async () => (await act("rematch")) && alone && act("next");
  const buttons =
    room.phase === "over" && room.friends
      ? nothing
      : room.phase === "over"
        ? html`<button class="primary" @click=${again}>${t("common.playAgain")}</button>`
        : steering(room, !alone);
  return [
    alone || room.phase === "round" ? nothing : html`<small>${t("room.hostGone")}</small>`,
    room.friends && !inPlay(room) ? gameCards(room) : nothing,
    buttons,
  ];
}
