/** Hangman: one word, and a picture that grows with each miss. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { request, session, unanswered } from "../session.js";
import { settings } from "../storage.js";
import { count } from "../text.js";
import { caption, controls } from "../ui/board.js";
import { ask } from "../ui/dialog.js";
import { statsFigures } from "../ui/figures.js";
import { act, formError, submitting } from "../ui/forms.js";
import { gallows } from "../ui/gallows.js";
import { gameBar, leavingLoses } from "../ui/game-bar.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { languageChoice, listField, notePractice, practiceLists } from "../ui/lists.js";
import { notify } from "../ui/messages.js";
import { tiles } from "../ui/tiles.js";

const VOCABULARY = /** @type {const} */ ({ mode: "hangman", list: "vocabulary", misses: 6 });
/** Lets the last tile turn. */
const ASK_AFTER_MS = 900;

export const title = "Hangman";
export const rules = () => [
  "Guess the word one letter at a time, or solve it at once.",
  "Each miss adds to the picture. When it is complete, you lose and see the word.",
  "Leaving after your first guess counts as a loss.",
];

/** The finished board that the player was last asked about. */
let asked = "";

export function setup() {
  const kept = settings.get("hangman", { list: "dictionary", misses: 7 });
  const start = submitting(({ list, misses }) => {
    const choice = { list, misses: Number(misses) };
    settings.set("hangman", choice);
    return request("start", { mode: "hangman", ...choice }).catch((refusal) => {
      if (refusal.code === "unknown_list") notePractice(list);
      throw refusal;
    });
  });
  return html`<form class="stack" @submit=${start}>
    <div class="heading"><h1 tabindex="-1">Hangman</h1>${languageChoice()}</div>
    <div class="poster">${gallows(2, 7)}${tiles({ cells: [..."han", "", "m", "a", ""], language: "en", keyboard: [] })}</div>
    <div class="fields">
      ${listField(kept.list, practiceLists())}
      <label class="field narrow">Misses allowed
        <input type="number" name="misses" min="1" max="12" required value=${kept.misses}>
      </label>
    </div>
    ${formError()}
    <button class="primary wide">Play hangman</button>
    <button type="button" class="wide" @click=${() => act("start", VOCABULARY)}>Try the vocabulary preset</button>
  </form>`;
}

/** @param {HangmanView} game */
export function play(game) {
  const { board } = game;
  const misses = board.allowance - board.left;
  const playing = game.status === "playing";
  const finished = `${session.player?.id} ${board.id}`;
  if (!playing && asked !== finished) {
    asked = finished;
    setTimeout(() => askAgain(game), ASK_AFTER_MS);
  }
  const fresh = html`<button class="quiet" @click=${() => restart(game)}>New</button>`;
  return html`<section class="game hangman guessing ${board.list === VOCABULARY.list ? "asking" : ""}" data-scene="hangman ${board.id}" data-step=${game.status}>
    ${gameBar(game.title, fresh)}
    <div class="scaffold">
      ${keyed(board.id, gallows(misses, board.allowance))}
      <div class="allowance">
        ${lanterns(board.left, board.allowance)}
        <p role="status" class="status-line">${statusLine(game)}</p>
        <p class="miss-count">Misses: ${misses} of ${board.allowance}</p>
      </div>
    </div>
    ${tiles(board)} ${caption(board)} ${controls(board)}
    ${game.status === "won" ? celebration() : nothing}
  </section>`;
}

/** @param {HangmanView} game */
function statusLine({ status, board }) {
  const left = `${count(board.left, "guess", "guesses")} left`;
  if (status === "lost") return html`You lost! (<bdi translate="no">${board.answer}</bdi>)`;
  return status === "won" ? `You won with ${left}!` : left;
}

/** @param {HangmanView} game */
async function restart({ board }) {
  if (unanswered("guess", "solve").length) return notify("That has to wait until the server has answered.");
  const loses = leavingLoses();
  const started = await act("start", { mode: "hangman", list: board.list, misses: board.allowance });
  if (started && loses) notify("The word that you left counts as a loss.");
}

/** @param {HangmanView} game */
async function askAgain(game) {
  const stillShown = () => session.game?.board?.id === game.board.id && document.querySelector(".hangman");
  if (!stillShown()) return;
  const body = html`<p>${statusLine(game)}</p>${statsFigures(session.stats)}`;
  const again = await ask({ title: "Play again?", body, yes: "Yes", no: "No", sudden: true });
  if (again === undefined || !stillShown()) return;
  if (again) restart(game);
  else act("quit");
}
