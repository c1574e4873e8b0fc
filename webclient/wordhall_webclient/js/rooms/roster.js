/** The host's tiles for those who are in the room and those who were, and what she can do about each. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { count } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { act, toggle } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../view.js";
import { roomGames } from "./games/index.js";
import { inPlay, shownName, wasAbsent } from "./parts.js";

/** @typedef {{id: string, name: string, status?: FormerPlayer["status"], erased?: boolean}} Listed */

const PROGRESS = {
  waiting: "No move yet",
  playing: "Playing",
  stuck: "Stuck",
  solved: "Solved",
  failed: "Missed",
};
const GONE = { left: "Left", kicked: "Removed", readmitted: "May come back" };
/** The player whose buttons are showing. */
let selected = "";

/** @param {RoomView} room */
export function roster(room) {
  const lines = new Map(room.standings.map((line) => [line.id, line]));
  const [present, former] = [inOrder(room.grid), inOrder(room.former)];
  const finished = room.phase === "round" ? `, ${room.finished} finished` : "";
  const hint =
    present.length + former.length
      ? "Choose a player to rename or remove"
      : "Players appear here as they join";
  const left = former.filter((each) => each.status === "left").length;
  return html`<section class="card stack roster">
    <div class="heading"><h2>${count(room.players, "player")}${finished}</h2><small>${hint}</small></div>
    <p class="note" role="status">${left ? `${count(left, "player")} came and left.` : ""}</p>
    ${list("In the room", present, (cell) => presentTile(room, cell, lines.get(cell.id)))}
    ${former.length ? html`<h3>No longer here</h3>` : nothing}
    ${list("No longer here", former, (each) => tile(room, each, "away", GONE[each.status]))}
  </section>`;
}

/**
 * The oldest player first, so that a pupil stays where the host last saw them.
 * @template {{id: string}} T @param {T[] | null} players
 */
function inOrder(players) {
  return [...(players ?? [])].sort((one, other) => Number(one.id) - Number(other.id));
}

/** @template {{id: string}} T @param {string} label @param {T[]} players @param {(player: T) => Content} draw */
function list(label, players, draw) {
  if (!players.length) return nothing;
  return html`<ul class="pupils" aria-label=${label}>${repeat(players, (each) => each.id, draw)}</ul>`;
}

/** @param {RoomView} room @param {GridCell} cell @param {Standing | undefined} line */
function presentTile(room, { id, progress, left, away, absent }, line) {
  const judged = inPlay(room) && !absent && !room.skipped;
  const atWork = progress === "playing" || progress === "stuck";
  const missing = inPlay(room) ? absent : line && wasAbsent(room, line);
  const state = judged ? `${PROGRESS[progress]}${atWork ? `, ${left} left` : ""}` : missing && "Absent";
  const words = [away && "Away", state].filter(Boolean).join(" · ") || "Here";
  return tile(room, { id, name: line?.name ?? "" }, `${judged ? progress : ""} ${away ? "away" : ""}`, [
    judged && progress === "solved" ? icon("check") : nothing,
    words,
    room.round && !missing ? html` <span class="points">${line?.score}</span>` : nothing,
  ]);
}

/** @param {RoomView} room @param {Listed} player @param {string} look @param {Content} state */
function tile(room, player, look, state) {
  const chosen = selected === player.id;
  const select = () => {
    selected = chosen ? "" : player.id;
    redraw();
  };
  return html`<li><button class="pupil ${look}" aria-expanded=${chosen} @click=${select}>
      ${shownName(player.name)} <small>${state}</small>
    </button></li>
    ${chosen ? manage(room, player) : nothing}`;
}

/** @param {RoomView} room @param {Listed} player */
function manage(room, { id, name, status, erased }) {
  const button = (/** @type {string} */ label, /** @type {() => void} */ action, look = "") =>
    html`<button class="small ${look}" @click=${action}>${label}</button>`;
  const rename = () =>
    askText("Rename this player", "Name", name, (wanted) => request("rename", { player: id, name: wanted }));
  const readmit = () => act("readmit", { player: id });
  const removed = status === "kicked";
  return html`<li class="actions">
    ${name ? button("Rename", rename) : nothing}
    ${name && status === "left" && room.locked ? button("Let back in", readmit) : nothing}
    ${removed ? button(erased ? "Undo removal and erasing" : "Undo removal", readmit) : nothing}
    ${removed && !erased && hasFinishedRace(room) ? button("Erase results", () => erase(id, name), "danger") : nothing}
    ${removed || id === session.player?.id ? nothing : button("Remove", () => remove(room, id, name), "danger")}
  </li>`;
}

/** @param {RoomView} room */
function hasFinishedRace({ race, phase }) {
  return race > 1 || phase === "over";
}

/** @param {RoomView} room @param {string} player @param {string} name */
async function remove(room, player, name) {
  const { noun } = roomGames[room.mode];
  const loss =
    room.phase === "over"
      ? "their place in the room and on the podium"
      : `their place and their results in this ${noun}`;
  const erasing = toggle(
    "erase",
    `Erase from finished ${noun}s too`,
    "Otherwise those reports stay as they are.",
    false,
  );
  const removed = await ask({
    title: "Remove this player?",
    body: html`<p>${shownName(name)} will lose ${loss}. You can undo this.</p>${hasFinishedRace(room) ? erasing : nothing}`,
    yes: "Remove",
    risky: true,
    action: (fields) => request("kick", { player, erase: "erase" in fields }),
  });
  if (!removed || session.room?.locked) return;
  const why = "Otherwise they can join again as a new guest. Everyone who is in the room keeps their place.";
  if (await ask({ title: "Lock the room too?", body: why, yes: "Lock", no: "Keep it open" }))
    act("adjust", { locked: true });
}

/** @param {string} player @param {string} name */
function erase(player, name) {
  return ask({
    title: "Erase their results?",
    body: html`<p>${shownName(name)} will be in none of this room's reports. You can undo this.</p>`,
    yes: "Erase",
    risky: true,
    action: () => request("kick", { player, erase: true }),
  });
}
