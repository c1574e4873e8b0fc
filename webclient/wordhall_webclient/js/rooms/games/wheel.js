/** The wheel: one board that all share, played in turns. */

import { html, keyed, nothing, repeat } from "../../../vendor/lit-html.js";
import { session, unanswered } from "../../session.js";
import { t } from "../../text.js";
import { controls } from "../../ui/board.js";
import { clue } from "../../ui/clue.js";
import { countUp } from "../../ui/count-up.js";
import { act, menu, toggle } from "../../ui/forms.js";
import { cased, tiles } from "../../ui/tiles.js";
import { cue } from "../cues.js";
import { colour, outlook, timerMenu } from "../parts.js";
import { reactionBar } from "../reactions.js";
import { offerLobby } from "./own-words.js";
import { disc, paced } from "./wheel-disc.js";

const STRENGTHS = ["easy", "medium", "hard"];

export const usual = () => ({
  list: "sayings",
  rounds: 3,
  play: true,
  turn_seconds: 20,
  computers: 0,
  strength: /** @type {const} */ ("medium"),
});
export const without = ["missed"];
export const rules = () => [
  t("wheel.ruleSpin"),
  t("wheel.ruleVowel"),
  t("wheel.rulePass"),
  t("wheel.ruleSolve"),
  t("wheel.ruleCutIn"),
];
export const busy = () => true;
export const lobby = offerLobby;

addEventListener("keydown", (event) => {
  const button = document.querySelector(".spin:enabled");
  if (
    event.key !== " " ||
    !(button instanceof HTMLElement) ||
    document.querySelector("dialog[open], .settling")
  )
    return;
  if (event.target instanceof Element && event.target.closest("button:enabled, input, a, select")) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

/** @param {Requests["host"]} kept */
export function setup(kept) {
  const computers = [0, 1, 2, 3].map((count) => [count, count || t("common.none")]);
  const strengths = STRENGTHS.map((each) => [each, t(`strength.${each}`)]);
  return html`<div class="fields">
      ${timerMenu("turn_seconds", t("wheel.turnTime"), [0, 10, 20, 30, 60], kept.turn_seconds)}
      ${menu("computers", t("wheel.computers"), computers, kept.computers)}
      ${menu("strength", t("lobby.strength"), strengths, kept.strength)}
    </div>
    ${kept.local ? nothing : toggle("own_words", t("race.ownWords"), t("race.ownWordsHint"), Boolean(kept.own_words))}
    ${kept.own_words ? nothing : toggle("local", t("wheel.local"), t("wheel.localHint"), Boolean(kept.local))}`;
}

/** @param {WheelView} game @param {RoomView} room */
export function player(game, room) {
  const { shown, spinning } = paced(game);
  const { board, must, vowels, vowel_price } = shown;
  if (!board || room.phase !== "round") return ending(game);
  const live = !spinning && !room.paused;
  const mine = shown.mover === session.player?.id;
  const suggests = !mine && shown.own_side === shown.turn;
  const purse = shown.sides.find((side) => side.id === shown.turn)?.purse ?? 0;
  const spin = html`<button class="primary spin" ?disabled=${!live || must !== "choose" || shown.only_vowels}
    aria-disabled=${unanswered("spin").length > 0} @click=${() => act("spin", { step: game.step })}>${t("wheel.spin")}</button>`;
  const resume = html`<button class="primary" @click=${() => act("adjust", { paused: false })}>${t("host.resume")}</button>`;
  const keys = controls(board, live && (mine ? must === "choose" : shown.may_cut_in), {
    takes: (key) =>
      live &&
      ((suggests && (must === "choose" || !vowels.includes(key))) ||
        (mine && (vowels.includes(key) ? must === "choose" && purse >= vowel_price : must === "letter"))),
    votes: shown.suggestions ?? {},
    ...(suggests && { press: (letter) => act("suggest", { letter }) }),
    ...(!mine && !shown.may_cut_in && { inPlaceOfSolve: reactionBar(room) }),
  });
  return stage(game, room, {
    spin: room.idle && !room.grid ? resume : mine ? spin : nothing,
    keys,
    mine,
    suggests,
  });
}

/** @param {WheelView} game @param {RoomView} room */
export function projector(game, room) {
  return room.phase === "round" ? stage(game, room, {}) : ending(paced(game).shown);
}

export const host = projector;

/** @param {WheelView} game @param {RoomView} room @param {{spin?: Content, keys?: Content, mine?: boolean, suggests?: boolean}} own */
function stage(game, room, { spin, keys, mine = false, suggests = false }) {
  const { shown, spinning } = paced(game);
  const { board, last } = shown;
  if (!board) return nothing;
  cue(
    "wheel",
    shown.step,
    mine && last?.side !== shown.turn && !last?.out_of_turn
      ? "turn"
      : last
        ? last.cells || (shown.must === "letter" && !last.out_of_turn)
          ? "hit"
          : "miss"
        : false,
  );
  const next = spinning
    ? t("wheel.spinning")
    : room.paused
      ? t("wheel.paused")
      : prompt(shown, room, mine && !room.local, suggests);
  const seatless =
    session.game && keys && !room.local && !shown.sides.some((side) => side.id === shown.own_side);
  return html`<div class="wheel-stage ${mine ? "mine" : ""}">
    ${purses(shown, room)} ${disc(game, spinning)}
    <div class="wheel-board">${keyed(board.id, tiles(board))} ${clue(board, "clue")}</div>
    <div class="wheel-turn">
      <p role="status"><span class="muted">${spinning ? "" : report(shown)}</span> <b>${next}</b> ${seatless ? t(room.own_words?.watching ? "race.watching" : "wheel.nextRound") : ""} ${shown.may_cut_in && !spinning ? t("wheel.cutIn") : ""}</p>
      ${spin}
    </div>
    ${keys ?? html`<p class="tried" translate="no">${board.missed.map((key) => html`<s>${cased(key, board.language)}</s> `)}</p>`}
  </div>`;
}

/** @param {WheelView} game @param {RoomView} room */
function purses({ sides, turn, own_side }, room) {
  const side = (/** @type {WheelSide} */ { id, name, purse, score }) =>
    html`<li class="purse ${id === own_side && !room.local ? "own" : ""}" aria-current=${id === turn ? "true" : nothing}>
      <bdi>${colour(room, id)}${name || t("room.deletedPlayer")}</bdi><b>${countUp(purse)}</b>${room.round > 1 ? html`<small>${t("common.points", { count: score })}</small>` : nothing}
    </li>`;
  return html`<ol class="purses ${sides.length > 4 ? "many" : ""}" aria-label=${t("wheel.purses")}>${repeat(sides, (each) => each.id, side)}</ol>`;
}

/** @param {WheelView} game */
function ending(game) {
  const { board, last } = game;
  if (!board) return outlook(t("race.skipped"), nothing);
  const solved = board.status === "solved";
  cue("wheel", game.step, solved && "solved");
  const headline = solved ? t("wheel.solvedBy", { name: nameOf(game, last?.side) }) : t("wheel.unsolved");
  return [tiles({ ...board, hits: [], status: "solved" }), clue(board, "clue"), outlook(headline, nothing)];
}

/** Whose turn it is, and what they may do. @param {WheelView} game @param {RoomView} room @param {boolean} mine @param {boolean} suggests */
function prompt(game, room, mine, suggests) {
  const side = nameOf(game, game.turn);
  const inTeam = game.mover && game.mover !== game.turn && !room.local;
  const values = {
    name: inTeam ? `${side} (${game.mover_name})` : side,
    points: game.wedge?.points,
    price: game.vowel_price,
  };
  if (suggests)
    return t(game.must === "letter" ? "wheel.suggestLetter" : "wheel.suggest", {
      ...values,
      name: game.mover_name,
    });
  if (game.must === "letter") return t(mine ? "wheel.yourLetter" : "wheel.theirLetter", values);
  if (game.only_vowels) return t(mine ? "wheel.yourVowels" : "wheel.theirVowels", values);
  if (!mine) return t("wheel.theirTurn", values);
  const purse = game.sides.find((each) => each.id === game.turn)?.purse ?? 0;
  return t(
    game.vowels.length && purse >= game.vowel_price ? "wheel.yourTurnVowel" : "wheel.yourTurn",
    values,
  );
}

/** What the latest step came to. @param {WheelView} game */
function report(game) {
  const { last, wedge, board } = game;
  if (!last || !board || (game.must === "letter" && !last.out_of_turn)) return "";
  const values = {
    name: nameOf(game, last.side),
    count: last.cells,
    points: last.points,
    text: last.text,
    letter: cased(last.text ?? "", board.language),
  };
  if (last.kind === "spin") return t(wedge?.kind === "blackout" ? "wheel.blackout" : "wheel.skip", values);
  if (last.kind === "solve")
    return `${t(last.text ? "wheel.wrongShown" : "wheel.wrong", values)} ${last.points ? t("wheel.emptied") : ""}`;
  if (last.kind === "timeout") return t("wheel.timeout", values);
  if (last.kind === "away") return t("wheel.away", values);
  return t(last.cells ? (last.kind === "letter" ? "wheel.won" : "wheel.bought") : "wheel.missed", values);
}

/** @param {WheelView} game @param {string | null | undefined} id */
function nameOf({ sides }, id) {
  return sides.find((side) => side.id === id)?.name || t("room.deletedPlayer");
}
