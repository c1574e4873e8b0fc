/** Hangman: one word, and a picture that grows with each miss. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { comfort } from "../comfort.js";
import { request, session, unanswered } from "../session.js";
import { settings } from "../storage.js";
import { pageLanguage, rich, t } from "../text.js";
import { caption, chancesLeft } from "../ui/board.js";
import { ask } from "../ui/dialog.js";
import { statsFigures } from "../ui/figures.js";
import { act, formError, missesField, styleMenu, submitting } from "../ui/forms.js";
import { gallows } from "../ui/gallows.js";
import { gameBar, leavingLoses } from "../ui/game-bar.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { languageChoice, listField, listTitle } from "../ui/lists.js";
import { notify } from "../ui/messages.js";
import { anyControls } from "../ui/spelling.js";
import { tiles } from "../ui/tiles.js";

const VOCABULARY = /** @type {const} */ ({ mode: "hangman", list: "vocabulary", misses: 6 });
/** Lets the last tile turn. */
const ASK_AFTER_MS = 900;

export const rules = () => [
  t("hangman.ruleGuess"),
  t("hangman.ruleMiss"),
  t("board.hintCosts"),
  t("hangman.ruleLeave"),
];

/** The finished board that the player was last asked about. */
let asked = "";

export function setup() {
  const kept = settings.get("hangman", { list: "dictionary", misses: 7 });
  const start = submitting(({ list, misses, style }) => {
    const choice = { list, misses: Number(misses) };
    settings.set("hangman", choice);
    return request("start", {
      mode: "hangman",
      ...choice,
      style: style === "spell" ? style : "letters",
    });
  });
  return html`<form class="stack" @submit=${start}>
    <div class="heading"><h1 tabindex="-1">${t("hangman.title")}</h1>${languageChoice()}</div>
    <div class="poster">${comfort.picture === "lanterns" ? lanterns(2, 3) : gallows(2, 7)}${tiles({ cells: poster(), language: pageLanguage, keyboard: [] })}</div>
    <div class="fields">
      ${listField(kept.list)}
      ${missesField(kept.misses, t("hangman.allowed"))}
    </div>
    ${styleMenu("letters")} ${formError()}
    <button class="primary wide">${t("hangman.play")}</button>
    <button type="button" class="wide" @click=${() => act("start", VOCABULARY)}>${t("hangman.preset")}</button>
  </form>`;
}

/** The game's name, with two letters still to guess. */
function poster() {
  return [...t("hangman.title")].map((letter, index, all) =>
    index === 3 || index === all.length - 1 ? "" : letter,
  );
}

/** Spelling is for learning, so it has no gallows, win rate or dialog. @param {HangmanView} game */
export function play(game) {
  const { board } = game;
  const [playing, practice] = [game.status === "playing", Boolean(board.style)];
  const finished = `${session.player?.id} ${board.id}`;
  if (!playing && !practice && asked !== finished) {
    asked = finished;
    setTimeout(() => askAgain(game), ASK_AFTER_MS);
  }
  const hangs = comfort.picture ? comfort.picture === "gallows" : !practice;
  const fresh = html`<button class="quiet" @click=${() => restart(game)}>${t("hangman.new")}</button>`;
  return html`<section class="game hangman guessing ${board.list === VOCABULARY.list ? "asking" : ""}"
    data-scene="hangman ${board.id} ${practice && playing}" data-step=${game.status}>
    ${gameBar(listTitle(board.list, game.title), fresh)}
    <div class="scaffold">
      ${hangs ? keyed(board.id, gallows(board.allowance - board.left, board.allowance)) : nothing}
      <div class="allowance">
        ${hangs ? nothing : lanterns(board.left, board.allowance)}
        <p role="status" class="status-line">${practice && !playing ? verdict(game) : statusLine(game)}</p>
      </div>
    </div>
    ${tiles(board)} ${caption(board)} ${practice && !playing ? onward(game) : anyControls(board)}
    ${game.status === "won" ? celebration() : nothing}
  </section>`;
}

/** @param {HangmanView} game */
function statusLine({ status, board }) {
  if (status === "lost")
    return rich("hangman.lost", { word: html`<bdi translate="no">${board.answer}</bdi>` });
  if (board.style) return chancesLeft(board);
  return t(status === "won" ? "hangman.won" : "hangman.left", { count: board.left });
}

/** @param {HangmanView} game */
function verdict({ status, board }) {
  return status === "won"
    ? t("board.solved")
    : rich("room.wordWas", { word: html`<bdi translate="no">${board.answer}</bdi>` });
}

/** @param {HangmanView} game */
function onward(game) {
  return html`<div class="controls onward">
    <button class="primary wide" data-focus @click=${() => restart(game)}>${t("practice.next")}</button>
    <details><summary>${t("practice.record")}</summary>${statsFigures(session.stats)}</details>
  </div>`;
}

/** @param {HangmanView} game */
async function restart({ board }) {
  if (unanswered("guess", "solve").length) return notify(t("link.mustWait"));
  const question = { title: t("hangman.askNew"), body: t("board.leavingLoses"), yes: t("hangman.giveUp") };
  if (leavingLoses() && !(await ask({ ...question, risky: true }))) return;
  act("start", {
    mode: "hangman",
    list: board.list,
    misses: board.allowance,
    style: board.style ?? "letters",
  });
}

/** @param {HangmanView} game */
async function askAgain(game) {
  const stillShown = () => session.game?.board?.id === game.board.id && document.querySelector(".hangman");
  if (!stillShown()) return;
  const body = html`<p>${statusLine(game)}</p>${statsFigures(session.stats)}`;
  const again = await ask({
    title: t("hangman.askAgain"),
    body,
    yes: t("common.yes"),
    no: t("common.no"),
    sudden: true,
  });
  if (again === undefined || !stillShown()) return;
  if (again) restart(game);
  else act("quit");
}
