/** Dice: two dice a turn, with each part of the score shown. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { request, session, unanswered } from "../session.js";
import { settings } from "../storage.js";
import { number, rich, t } from "../text.js";
import { act, formError, submitting } from "../ui/forms.js";
import { gameBar } from "../ui/game-bar.js";
import { announce, notify } from "../ui/messages.js";

/** Which of a 3 × 3 grid's places hold a pip, for each face. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export const rules = () => [t("dice.ruleSum"), t("dice.rulePair"), t("dice.ruleSeven"), t("dice.ruleMean")];

export function setup() {
  const start = submitting(({ turns }) => {
    settings.set("turns", Number(turns));
    return request("start", { mode: "dice", turns: Number(turns) });
  });
  return html`<form class="stack" @submit=${start}>
    <h1 tabindex="-1">${rich("dice.hello", { name: html`<bdi>${session.player?.name}</bdi>` })}</h1>
    <div class="poster">${pair([3, 4])}</div>
    <p>${t("dice.summary")}</p>
    <label class="field">${t("dice.howMany")}
      <input type="number" name="turns" min="1" max="100" required value=${settings.get("turns", 10)}>
    </label>
    ${formError()}
    <button class="primary wide">${t("dice.play")}</button>
  </form>`;
}

/** @param {DiceView} game */
export function play(game) {
  const { roll, turns, turns_left, total } = game;
  const rolling = unanswered("roll").length > 0;
  const label =
    rolling && session.slow ? t("dice.waiting") : t("dice.roll", { turn: turns - turns_left + 1, turns });
  const part = (/** @type {string} */ name, /** @type {number | undefined} */ points, sign = "") =>
    html`<div class=${points ? "" : "none"}><dt>${name}</dt><dd>${points === undefined ? "–" : sign + points}</dd></div>`;
  return html`<section class="game dice" data-scene="dice ${game.status}" data-step=${turns_left}>
    ${gameBar(t("dice.title"), t("dice.left", { count: turns_left }), Boolean(roll && turns_left))}
    ${keyed(turns_left, pair(roll?.dice))}
    <dl class="score card">
      ${part(t("dice.sum"), roll?.sum)} ${part(t("dice.pairBonus"), roll?.pair_bonus, "+")}
      ${part(t("dice.sevenBonus"), roll?.seven_eleven_bonus, "+")} ${part(t("dice.thisRoll"), roll?.points)}
      <div class="total"><dt>${t("dice.total")}</dt><dd>${number(total)}</dd></div>
    </dl>
    ${turns_left ? html`<button class="primary wide" data-focus aria-disabled=${rolling} @click=${throwDice}>${label}</button>` : ending(game)}
  </section>`;
}

/** @param {number} points */
export function mean(points) {
  return number(points, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

async function throwDice() {
  const { roll, total } = (await act("roll"))?.game ?? {};
  if (roll)
    announce(t("dice.rolled", { first: roll.dice[0], second: roll.dice[1], points: roll.points, total }));
}

/** @param {DiceView} game */
function ending({ total, turns }) {
  const best = session.stats?.best_mean;
  const quit = async () => (await act("quit")) && notify(t("dice.goodbye", { name: session.player?.name }));
  // The buttons are not where Roll was, so one tap too many doesn't sweep the result away.
  return html`<div class="outlook" tabindex="-1" data-focus>
      <h2>${t("dice.result", { points: total, count: turns })}</h2>
      <p>${t("dice.mean", { mean: mean(total / turns) })} ${best ? t("dice.best", { mean: mean(best) }) : nothing}</p>
    </div>
    <div class="actions">
      <button class="primary" @click=${() => act("start", { mode: "dice", turns })}>${t("common.playAgain")}</button>
      <button @click=${quit}>${t("common.quit")}</button>
    </div>`;
}

/** @param {number[]} [faces]  none before the first roll */
function pair(faces) {
  const die = (/** @type {number} */ face) =>
    html`<span class="die">${[..."012345678"].map((at) => html`<i class=${PIPS[face].includes(at) ? "pip" : ""}></i>`)}</span>`;
  const label = faces ? t("dice.faces", { first: faces[0], second: faces[1] }) : t("dice.idle");
  return html`<div class="pair ${faces ? "rolled" : "idle"}" role="img" aria-label=${label}>${(faces ?? [1, 1]).map(die)}</div>`;
}
