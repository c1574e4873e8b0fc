/** The race: everyone gets the round's word on a board of their own. */

import { html, keyed, nothing } from "../../../vendor/lit-html.js";
import { session } from "../../session.js";
import { rich, t } from "../../text.js";
import { caption, controls } from "../../ui/board.js";
import { toggle } from "../../ui/forms.js";
import { lanterns } from "../../ui/lanterns.js";
import { letterCount, tiles } from "../../ui/tiles.js";

const TIMERS = [0, 20, 30, 45, 60, 90, 120, 300];

export const usual = { seconds: 60, speed_points: false };

/** @param {typeof usual} kept */
export function setup(kept) {
  const timer = (/** @type {number} */ seconds) =>
    html`<option value=${seconds} ?selected=${seconds === kept.seconds}>${seconds ? t("common.seconds", { count: seconds }) : t("common.none")}</option>`;
  return html`<label class="field">${t("race.timer")}<select name="seconds">${TIMERS.map(timer)}</select></label>
    ${toggle("speed_points", t("race.speed"), t("race.speedHint"), kept.speed_points)}`;
}

/** @param {RaceView} game */
export function busy({ board }) {
  return board?.status === "open";
}

/** @param {RaceView} game @param {RoomView} room */
export function player({ board }, room) {
  if (board?.status === "open") {
    return html`<div class="allowance">
        ${lanterns(board.left, board.allowance)}
        <p role="status">${room.paused ? t("race.paused") : t("board.missesLeft", { count: board.left })}</p>
      </div>
      ${keyed(board.id, tiles(board))} ${caption(board)} ${controls(board, !room.paused)}`;
  }
  const [headline, detail] = outlook(board, room);
  return html`${board ? [room.skipped ? unjudged(board) : tiles(board), clue(board, "clue")] : lanterns(6, 6)}
    <div class="outlook" tabindex="-1" data-focus><h2>${headline}</h2><p>${detail}</p></div>`;
}

/** @param {RaceView} game */
export function host({ board }) {
  return board ? [unjudged(board), clue(board, "clue")] : nothing;
}

/** @param {RaceView} game @param {RoomView} room */
export function projector({ board }, { phase, finished, players }) {
  if (!board) return nothing;
  const progress = html`<p class="muted">${letterCount(board.cells)} · ${t("race.finished", { finished, players })}</p>
    <progress max=${players || 1} value=${finished} aria-label=${t("race.progress")}></progress>`;
  return [keyed(board.id, unjudged(board)), clue(board, "big-clue"), phase === "round" ? progress : nothing];
}

/** A board that nobody played shows its answer, but not as missed. @param {BoardView} board */
function unjudged(board) {
  return tiles({ ...board, status: board.answer ? "solved" : "open" });
}

/** @param {BoardView} board @param {string} look */
function clue(board, look) {
  return board.clue
    ? html`<p class=${look} dir="auto" translate="no" tabindex="0">${board.clue}</p>`
    : nothing;
}

/** @param {BoardView | null} board @param {RoomView} room */
function outlook(board, room) {
  const word = rich("room.wordWas", { word: html`<b><bdi translate="no">${room.answer}</bdi></b>` });
  if (!board) {
    const me = room.standings.find((each) => each.id === session.player?.id);
    return [rich("room.in", { name: html`<bdi>${me?.name}</bdi>` }), [t("race.late"), " ", word]];
  }
  const solved = board.status === "solved";
  if (room.phase === "round") {
    return [
      solved ? t("board.solved") : t("race.failed"),
      t("race.haveFinished", { finished: room.finished, players: room.players }),
    ];
  }
  return [solved ? t("board.solved") : room.skipped ? t("race.skipped") : t("room.notThisTime"), word];
}
