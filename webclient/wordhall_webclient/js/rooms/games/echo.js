/** Echo: all but one write a clue, clues that are alike cancel, and the one guesses from the rest. */

import { html, keyed, nothing } from "../../../vendor/lit-html.js";
import { request, session } from "../../session.js";
import { rich, t } from "../../text.js";
import { act, formError, submitting } from "../../ui/forms.js";
import { cue } from "../cues.js";
import { outlook, timerMenu } from "../parts.js";

const TIMERS = [0, 20, 30, 45, 60, 90, 120];
const FEWEST_PLAYERS = 3;

export const usual = () => ({ list: "things", rounds: 0, seconds: 45, play: true, auto: false });
export const without = ["rounds", "teams", "missed", "solved"];
export const rules = () => [t("echo.ruleWrite"), t("echo.ruleCancel"), t("echo.rulePoints")];
export const busy = () => false;

/** @param {Requests["host"]} kept */
export function setup(kept) {
  return html`<p class="muted">${t("echo.about")}</p>
    <div class="fields">${timerMenu("seconds", t("echo.timer"), TIMERS, kept.seconds)}</div>`;
}

/** @param {RoomView} room */
export function lobby({ players }) {
  const missing = players < FEWEST_PLAYERS;
  return missing ? html`<p class="note">${t("echo.tooFew", { fewest: FEWEST_PLAYERS })}</p>` : nothing;
}

/** @param {EchoView} game @param {RoomView} room */
export function player(game, room) {
  const guesses = game.guesser === session.player?.id;
  if (game.stage === "done" || !(guesses || game.word))
    return [projector(game, room), game.word ? nothing : html`<p class="note">${t("wheel.nextRound")}</p>`];
  cue("echo", game.stage, guesses && game.stage === "guess" && "turn");
  return html`<div class="echo">${keyed(game.round_id, guesses ? guessing(game, room) : writing(game, room))}</div>`;
}

/** @param {EchoView} game @param {RoomView} room */
export function projector(game, room) {
  const name = html`<bdi>${game.guesser_name}</bdi>`;
  const onlooking =
    game.stage === "write"
      ? [outlook(rich("echo.writingFor", { name }), ""), awaited(game)]
      : [outlook(rich("echo.isGuessing", { name }), ""), standing(game)];
  return html`<div class="echo">${game.stage === "done" ? keyed(game.round_id, reveal(game, room)) : onlooking}</div>`;
}

export const host = projector;

/** @param {EchoView} game @param {RoomView} room */
function writing(game, room) {
  const name = html`<bdi>${game.guesser_name}</bdi>`;
  if (game.stage === "guess")
    return [outlook(rich("echo.isGuessing", { name }), ""), word(game), standing(game)];
  const send = submitting(({ text }) => request("clue", { text, board: game.round_id ?? undefined }));
  const sent = rich("echo.sent", { clue: html`<b><bdi translate="no">${game.own_clue}</bdi></b>` });
  return html`<p>${rich("echo.hide", { name })}</p>${word(game)}
    <form class="stack" @submit=${send}>
      ${field("text", t("echo.yourClue"), game, game.own_clue ?? "")} ${formError()}
      <button class=${game.own_clue ? "" : "primary"} ?disabled=${room.paused}>${t(game.own_clue ? "echo.change" : "echo.send")}</button>
    </form>
    <p role="status">${game.own_clue ? sent : nothing}</p>${awaited(game)}`;
}

/** @param {EchoView} game @param {RoomView} room */
function guessing(game, room) {
  if (game.stage === "write") return [outlook(t("echo.youGuess"), t("echo.noPeeking")), awaited(game)];
  const board = game.round_id ?? undefined;
  return html`<h2>${t("echo.whatIsIt")}</h2>${standing(game)}
    <form class="stack" @submit=${submitting(({ word }) => request("solve", { word, board }))}>
      ${field("word", t("echo.yourGuess"), game, "")} ${formError()}
      <div class="actions">
        <button class="primary" ?disabled=${room.paused}>${t("echo.guess")}</button>
        <button type="button" ?disabled=${room.paused} @click=${() => act("solve", { word: "", board })}>${t("echo.pass")}</button>
      </div>
    </form>`;
}

/** @param {string} name @param {string} label @param {EchoView} game @param {string} value */
function field(name, label, { language }, value) {
  return html`<label class="field">${label}
    <input name=${name} required maxlength="64" autocomplete="off" autocapitalize="off" dir="auto" lang=${language} value=${value} data-focus>
  </label>`;
}

/** @param {EchoView} game */
function word({ word, language }) {
  return html`<p class="echo-word" translate="no" lang=${language} dir="auto">${word}</p>`;
}

/** @param {EchoView} game */
function awaited({ awaited }) {
  return html`<p class="muted">${awaited.length ? t("echo.awaited", { names: awaited.join(", ") }) : nothing}</p>`;
}

/** @param {EchoView} game */
function standing(game) {
  const { clues, cancelled } = game;
  const note = cancelled ? t("echo.cancelled", { count: cancelled }) : clues.length ? "" : t("echo.noClues");
  return html`${cards(game, clues)}<p class="muted" role="status">${note}</p>`;
}

/** Clues that echo each other share a place, in which they meet. @param {EchoView} game @param {EchoClue[]} clues */
function cards({ language }, clues) {
  const places = clues
    .map((clue) =>
      clues.filter((each) => each === clue || (clue.cancelled && each.cancelled === clue.cancelled)),
    )
    .filter((alike, at) => alike[0] === clues[at]);
  const card = (/** @type {EchoClue} */ { text, name }) =>
    html`<span class="echo-clue"><b translate="no" lang=${language} dir="auto">${text}</b>${name ? html`<small><bdi>${name}</bdi></small>` : nothing}</span>`;
  const place = (/** @type {EchoClue[]} */ alike, /** @type {number} */ order) =>
    html`<li class=${alike[0].cancelled ? "echoes" : ""} .style=${`--order: ${order}`}>
      ${alike.map(card)} ${alike[0].cancelled ? html`<em>${t("echo.burst")}</em>` : nothing}
    </li>`;
  return clues.length
    ? html`<ul class="echo-clues" aria-label=${t("echo.clues")}>${places.map(place)}</ul>`
    : nothing;
}

/** @param {EchoView} game @param {RoomView} room */
function reveal(game, room) {
  const { verdict, guess } = game;
  const right = verdict === "right" || verdict === "counted";
  cue("echo", `done ${right}`, right ? "solved" : "miss");
  const values = {
    name: html`<bdi>${game.guesser_name}</bdi>`,
    guess: html`<bdi translate="no">${guess ?? "…"}</bdi>`,
  };
  const overrule = () => act("overrule", { round: room.round, right: !right });
  const judges = room.grid && (verdict === "wrong" || verdict === "counted");
  return html`${word(game)} ${outlook(rich(`echo.${verdict}`, values), "")} ${cards(game, game.clues)}
    ${judges ? html`<button class="small" @click=${overrule}>${t(right ? "echo.uncount" : "echo.count")}</button>` : nothing}`;
}
