/** A player's screen in a room. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { caption, controls } from "../ui/board.js";
import { celebration } from "../ui/celebration.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { lanterns } from "../ui/lanterns.js";
import { tiles } from "../ui/tiles.js";
import { count } from "../view.js";
import { countdown, phaseTitle, podium, standings } from "./parts.js";

const LEADERS_SHOWN = 5;

/** @param {RoomView} room @param {Content} [way]  a button in place of Leave */
export function race(room, way) {
  const board = session.game?.board;
  const me = room.standings.find((each) => each.id === session.player?.id);
  const leave = html`<button class="quiet" @click=${() => act("leave")}>${icon("back")} Leave</button>`;
  return html`<section class="game race" data-scene="race ${room.phase} ${board?.id} ${board?.status}">
    <div class="game-bar">
      ${way ?? leave}<h1 tabindex="-1">${phaseTitle(room)}</h1><span class="game-bar-end">${countdown(room)}</span>
    </div>
    ${board?.status === "open" ? guessing(room, board, me) : resting(room, board, me)}
  </section>`;
}

/** @param {RoomView} room @param {BoardView} board @param {Standing | undefined} me */
function guessing(room, board, me) {
  const [leader] = room.standings;
  return html`<p class="race-line">
      <span>${me?.score ? `You: #${me.rank}, ${me.score}` : "No points yet"}</span>
      ${leader?.score ? html`<span>Lead: ${leader.score}, <bdi>${leader.name}</bdi></span>` : nothing}
    </p>
    <div class="allowance">
      ${lanterns(board.left, board.allowance)}
      <p role="status">${room.paused ? "The host has paused the race" : `${count(board.left, "miss", "misses")} left`}</p>
    </div>
    ${keyed(board.id, tiles(board))} ${caption(board)} ${controls(board, !room.paused)}`;
}

/** @param {RoomView} room @param {BoardView | null | undefined} board @param {Standing | undefined} me */
function resting(room, board, me) {
  const [headline, detail] = outlook(room, board, me);
  const over = room.phase === "over";
  const shown = room.standings.filter((each, place) => place < LEADERS_SHOWN || each === me);
  return html`<div class="resting">
    ${over ? podium(room.standings) : board ? tiles(board) : lanterns(6, 6)}
    <div class="outlook" tabindex="-1" data-focus><h2>${headline}</h2><p>${detail}</p></div>
    ${room.phase === "lobby" ? nothing : html`<div class="card">${standings(shown, me?.id)}</div>`}
    ${over && me?.score && me.rank <= 3 ? celebration() : nothing}
  </div>`;
}

/** @param {RoomView} room @param {BoardView | null | undefined} board @param {Standing | undefined} me */
function outlook(room, board, me) {
  const solved = board?.status === "solved";
  if (room.phase === "lobby") {
    const company = `${count(room.players, "player")} in room ${room.code}. The host will start the race.`;
    return [html`You're in, <bdi>${me?.name}</bdi>!`, company];
  }
  if (room.phase === "over") {
    return [
      `You finished #${me?.rank}`,
      `${count(me?.score ?? 0, "point")}, ${me?.solved} of ${room.round} solved.`,
    ];
  }
  if (room.phase === "round") {
    return [solved ? "Solved!" : "Out of lanterns", `${room.finished} of ${room.players} have finished.`];
  }
  return [solved ? "Solved!" : "Not this time", html`The word was <b><bdi>${room.answer}</bdi></b>.`];
}
