/** Dice: two dice a turn, with each part of the score shown. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { request, session, unanswered } from "../session.js";
import { settings } from "../storage.js";
import { count } from "../text.js";
import { act, formError, submitting } from "../ui/forms.js";
import { gameBar } from "../ui/game-bar.js";
import { announce, notify } from "../ui/messages.js";

/** Which of a 3 × 3 grid's places hold a pip, for each face. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export const title = "Dice";
export const rules = () => [
  "Each turn rolls two dice, and scores their sum.",
  "A pair scores 6 more.",
  "A sum of 7 or 11 scores 5 more.",
  "Games of ten turns or more count for your best mean per roll.",
];

export function setup() {
  const start = submitting(({ turns }) => {
    settings.set("turns", Number(turns));
    return request("start", { mode: "dice", turns: Number(turns) });
  });
  return html`<form class="stack" @submit=${start}>
    <h1 tabindex="-1">Hello, <bdi>${session.player?.name}</bdi>! Feeling lucky?</h1>
    <div class="poster">${pair([3, 4])}</div>
    <p>Score the sum of two dice each turn, plus 6 for a pair and 5 for a 7 or an 11.</p>
    <label class="field">How many turns? (1 to 100)
      <input type="number" name="turns" min="1" max="100" required value=${settings.get("turns", 10)}>
    </label>
    ${formError()}
    <button class="primary wide">Play dice</button>
  </form>`;
}

/** @param {DiceView} game */
export function play(game) {
  const { roll, turns, turns_left, total } = game;
  const rolling = unanswered("roll").length > 0;
  const label = rolling && session.slow ? "Waiting to roll…" : `Roll ${turns - turns_left + 1} of ${turns}`;
  const part = (/** @type {string} */ name, /** @type {number | undefined} */ points, sign = "") =>
    html`<div class=${points ? "" : "none"}><dt>${name}</dt><dd>${points === undefined ? "–" : sign + points}</dd></div>`;
  return html`<section class="game dice" data-scene="dice ${game.status}" data-step=${turns_left}>
    ${gameBar(title, `${count(turns_left, "turn")} left`)}
    ${keyed(turns_left, pair(roll?.dice))}
    <dl class="score card">
      ${part("Sum", roll?.sum)} ${part("Pair bonus", roll?.pair_bonus, "+")}
      ${part("7 or 11 bonus", roll?.seven_eleven_bonus, "+")} ${part("This roll", roll?.points)}
      <div class="total"><dt>Total</dt><dd>${total}</dd></div>
    </dl>
    ${turns_left ? html`<button class="primary wide" data-focus aria-disabled=${rolling} @click=${throwDice}>${label}</button>` : ending(game)}
  </section>`;
}

async function throwDice() {
  const { roll, total } = (await act("roll"))?.game ?? {};
  if (roll) announce(`${roll.dice.join(" and ")}: ${count(roll.points, "point")}. Total ${total}.`);
}

/** @param {DiceView} game */
function ending({ total, turns }) {
  const best = session.stats?.best_mean;
  const quit = async () =>
    (await act("quit")) && notify(`Goodbye, ${session.player?.name}. Thanks for playing!`);
  // The buttons are not where Roll was, so one tap too many doesn't sweep the result away.
  return html`<div class="outlook" tabindex="-1" data-focus>
      <h2>${count(total, "point")} in ${count(turns, "turn")}</h2>
      <p>That is ${(total / turns).toFixed(2)} a roll. ${best ? `Your best mean is ${best.toFixed(2)}.` : nothing}</p>
    </div>
    <div class="actions">
      <button class="primary" @click=${() => act("start", { mode: "dice", turns })}>Play again</button>
      <button @click=${quit}>Quit</button>
    </div>`;
}

/** @param {number[]} [faces]  none before the first roll */
function pair(faces) {
  const die = (/** @type {number} */ face) =>
    html`<span class="die">${[..."012345678"].map((at) => html`<i class=${PIPS[face].includes(at) ? "pip" : ""}></i>`)}</span>`;
  const label = faces ? `Dice: ${faces.join(" and ")}` : "Two dice";
  return html`<div class="pair ${faces ? "rolled" : "idle"}" role="img" aria-label=${label}>${(faces ?? [1, 1]).map(die)}</div>`;
}
