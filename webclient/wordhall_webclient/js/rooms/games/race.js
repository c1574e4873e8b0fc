/** The race: everyone gets the round's word on a board of their own. */

import { html, keyed, nothing } from "../../../vendor/lit-html.js";
import { session } from "../../session.js";
import { rich, t } from "../../text.js";
import { caption, chancesLeft } from "../../ui/board.js";
import { clue, hearAnswer } from "../../ui/clue.js";
import { missesField, styleMenu, toggle } from "../../ui/forms.js";
import { lanterns } from "../../ui/lanterns.js";
import { anyControls } from "../../ui/spelling.js";
import { capitalsMenu } from "../../ui/spelling-options.js";
import { letterCount, tiles } from "../../ui/tiles.js";
import { outlook, timerMenu, wrongSolves } from "../parts.js";
import { offerLobby } from "./own-words.js";
import { rivals } from "./rivals.js";

const TIMERS = [0, 20, 30, 45, 60, 90, 120, 300];

export const usual = () => ({
  misses: 6,
  seconds: 60,
  speed_points: false,
  open_boards: false,
  style: /** @type {const} */ ("letters"),
});

/** @param {RoomView} room */
export const rules = (room) => [
  t("race.ruleSame"),
  t("race.rulePoints"),
  ...(room.own_words ? [t("race.ruleSetter")] : []),
];

/** @param {Requests["host"]} kept @param {boolean} hasClues */
export function setup(kept, hasClues) {
  const spells = kept.style === "spell" && !kept.own_words && hasClues;
  return html`<div class="fields">
      ${timerMenu("seconds", t("race.timer"), TIMERS, kept.seconds)}
      ${kept.own_words || !hasClues ? nothing : styleMenu(kept.style)} ${spells ? nothing : missesField(kept.misses)}
    </div>
    ${spells ? html`${capitalsMenu(kept.capitals)}<p class="muted">${t("race.spellNeedsClues")}</p>` : toggle("own_words", t("race.ownWords"), t("race.ownWordsHint"), Boolean(kept.own_words))}
    ${toggle("speed_points", t("race.speed"), t("race.speedHint"), Boolean(kept.speed_points))}
    ${toggle("open_boards", t("race.openBoards"), t("race.openBoardsHint"), Boolean(kept.open_boards))}`;
}

export const lobby = offerLobby;

/** @param {RaceView} game */
export function busy({ board }) {
  return board?.status === "open" && !board.answer;
}

/** @param {RaceView} game @param {RoomView} room */
export function player(game, room) {
  const { board } = game;
  const others = board ? rivals(room, board, session.player?.id) : nothing;
  if (board && busy(game)) {
    return html`${others === nothing ? scoreLine(room) : others}
      <div class="allowance">
        ${lanterns(board.left, board.allowance)}
        <p role="status">${room.paused ? t("race.paused") : chancesLeft(board)}</p>
      </div>
      ${keyed(board.id, tiles(board))} ${caption(board)} ${anyControls(board, !room.paused)}`;
  }
  const sets = room.own_words?.watching;
  return html`${board ? [room.skipped || sets ? unjudged(board) : tiles(board), clue(board), hearAnswer(board)] : lanterns(6, 6)}
    ${outlook(...verdict(board, room))} ${wrongSolves(room)} <div class=${room.rivals?.[0]?.cells ? "watching" : ""}>${others}</div>`;
}

/** @param {RoomView} room */
function scoreLine({ standings }) {
  const [leader] = standings;
  const me = standings.find((each) => each.id === session.player?.id);
  return html`<p class="score-line">
    <span>${me?.score ? t("room.you", { rank: me.rank, score: me.score }) : t("room.noPoints")}</span>
    ${leader?.score ? html`<span>${rich("room.lead", { score: leader.score, name: html`<bdi>${leader.name}</bdi>` })}</span>` : nothing}
  </p>`;
}

/** @param {RaceView} game */
export function host({ board }) {
  return board ? [unjudged(board), clue(board, "clue")] : nothing;
}

/** @param {RaceView} game @param {RoomView} room */
export function projector({ board }, room) {
  const [{ phase, finished }, players] = [room, guessers(room)];
  if (!board) return html`<p class="headcount alone">${t("race.skipped")}</p>`;
  const progress = html`<p class="muted">${letterCount(board.cells)} · ${t("race.finished", { finished, players })}</p>
    <progress max=${players || 1} value=${finished} aria-label=${t("race.progress")}></progress>`;
  return [
    keyed(board.id, unjudged(board)),
    clue(board, "big-clue"),
    phase === "round" ? [rivals(room, board), progress] : wrongSolves(room),
  ];
}

/** A board that nobody played shows its answer, but not as missed. @param {BoardView} board */
function unjudged(board) {
  return tiles({ ...board, status: board.answer ? "solved" : "open" });
}

/** @param {BoardView | null} board @param {RoomView} room @returns {[Content, Content]} */
function verdict(board, room) {
  const word = room.answer
    ? rich("room.wordWas", { word: html`<b><bdi translate="no">${room.answer}</bdi></b>` })
    : "";
  const progress = t("race.haveFinished", { finished: room.finished, players: guessers(room) });
  if (room.skipped) return [t("race.skipped"), word];
  if (room.own_words?.watching)
    return room.phase === "round" ? [t("race.watching"), progress] : [t("race.yourWord"), ""];
  if (!board) {
    const me = room.standings.find((each) => each.id === session.player?.id);
    return [rich("room.in", { name: html`<bdi>${me?.name}</bdi>` }), [t("race.late"), " ", word]];
  }
  if (board.status === "solved") return [t("board.solved"), room.phase === "round" ? progress : word];
  return room.phase === "round" ? [t("race.failed"), progress] : [t("room.notThisTime"), word];
}

/** @param {RoomView} room */
function guessers({ players, own_words }) {
  return Math.max(0, players - (own_words?.setters.length ?? 0));
}
