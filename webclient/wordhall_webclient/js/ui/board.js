/** Playing a board: guesses from either keyboard, the Solve box, and what is said of each move. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { letterOf } from "../keys.js";
import { request, session, unanswered } from "../session.js";
import { pageLanguage, t } from "../text.js";
import { redraw } from "../view.js";
import { clue, hearAnswer } from "./clue.js";
import { ask } from "./dialog.js";
import { keyRows } from "./keyboard.js";
import { announce, notify } from "./messages.js";
import { sound } from "./sound.js";
import { cased, letterCount, spelled } from "./tiles.js";

/** A Korean syllable is several letters. */
const ONE_LETTER = /^(?![가-힣])\p{L}\p{M}*$/u;

/** What the last move came to, for the board that it was made on. */
let remark = { board: "", text: "" };
/** A round may end in the middle of a solve. The next box then gets the rest of it, which would else be guesses. */
let midSolve = false;
/** In a game of turns the box goes with the turn, and what was typed comes back with the next. */
let draft = { board: "", text: "" };

/** Ids differ only among one player's boards, and what was said in a pause ends with it. @param {BoardView} board */
function nameOf(board) {
  return `${session.player?.id} ${board.id} ${session.room?.paused} ${pageLanguage}`;
}

addEventListener("keydown", (event) => {
  const board = session.game?.board;
  const box = document.querySelector(".solve input");
  if (board?.status !== "open" || !(box instanceof HTMLElement) || document.querySelector("dialog[open]"))
    return;
  const letter = letterOf(event);
  if (letter && board.style) box.focus();
  else if (letter) {
    event.preventDefault();
    move(board, "guess", { letter: letter.toLocaleLowerCase(board.language) });
  } else if (event.key === "Enter" && !document.activeElement?.closest("button, a, input")) {
    event.preventDefault();
    box.focus();
  } else if (event.key === "Escape") box.blur();
});

/** @param {BoardView} board @param {"guess" | "solve" | "hint"} type @param {{letter?: string, word?: string}} fields */
async function move(board, type, fields) {
  let text = "";
  const step = session.game?.step;
  if (type === "guess") midSolve = false;
  try {
    const reply = await request(type, { ...fields, board: board.id, step });
    /** A game of turns tells of each move itself. @type {BoardView | undefined} */
    const after = step === undefined ? reply.game?.board : undefined;
    if (after?.status === "answered") return announce(t("test.taken"));
    if (after?.id === board.id) text = type === "solve" ? solveRemark(after) : guessRemark(after);
    const places = after?.hits.length
      ? ` ${t("board.places", { places: after.hits.map((at) => at + 1).join(", ") })}`
      : "";
    if (after?.id === board.id)
      sound(
        after.status === "open" ? (after.hits.length && type !== "solve" ? "hit" : "miss") : after.status,
      );
    if (after) announce(`${text}${places} ${spelled(after.cells)}.`);
  } catch (refusal) {
    text = /** @type {Error} */ (refusal).message;
    const shown = session.game?.board;
    // It may be opened again, and the board must not go on saying so.
    if (/** @type {{code?: string}} */ (refusal).code === "challenge_closed") return notify(text);
    if (text)
      (step === undefined && shown?.id === board.id && shown.status === "open" ? announce : notify)(text); // as after a round's end
  }
  remark = { board: nameOf(board), text };
  redraw();
}

/** The focus stays in the box, or a second try at the word would be taken for guesses. @param {BoardView} board */
function solveRemark({ status, style, near }) {
  if (style && status !== "solved") return t(`spell.${near ?? "wrong"}`);
  const hasKeys = status === "open" && matchMedia("(hover: hover)").matches;
  return status === "solved" ? "" : t(hasKeys ? "board.wrongEscape" : "board.wrong");
}

/** @param {BoardView} board */
function guessRemark({ guessed, hits, language }) {
  const letter = cased(guessed[guessed.length - 1], language);
  return t(hits.length ? "board.hit" : "board.miss", { letter, count: hits.length });
}

/** The clue if there is one, the letter count, and the last move's result. @param {BoardView} board */
export function caption(board) {
  const waiting = unanswered("guess", "solve").map(
    ({ letter, word }) => word ?? cased(letter, board.language),
  );
  const last = remark.board === nameOf(board) && board.status === "open" ? remark.text : "";
  const shown = session.slow && waiting.length ? t("board.waiting", { tries: waiting.join(", ") }) : last;
  return html`<div class="caption">
    ${clue(board)} ${hearAnswer(board)}
    ${lastTry(board)}
    <p><span class="letter-count">${board.cells.length ? letterCount(board.cells) : ""}</span> <span class="remark">${shown}</span></p>
  </div>`;
}

/** @param {BoardView} board */
function lastTry({ spelling, language }) {
  if (!spelling?.typed.length) return nothing;
  const cell = (/** @type {string} */ text, /** @type {number} */ place) =>
    spelling.wrong.includes(place) ? html`<s>${text}</s>` : text;
  return html`<p class="last-try" dir="auto" translate="no" lang=${language}>${spelling.typed.map(cell)}</p>`;
}

/**
 * @typedef {object} Keys  Where a game has more to say about the keys.
 * @property {(key: string) => boolean} [takes]
 * @property {(key: string) => void} [press]  in place of a guess
 * @property {Record<string, number>} [votes]
 * @property {Content} [inPlaceOfSolve]
 */

/** The Solve box and the on-screen keyboard. @param {BoardView} board @param {Keys} [keys] */
export function controls(board, playable = board.status === "open", keys = {}) {
  const rows = keyRows(board);
  const widest = Math.max(10, ...rows.map((row) => row.length));
  const key = (/** @type {string} */ letter) =>
    keyButton(board, letter, keys.takes?.(letter) ?? (playable && board.left > 0), keys);
  return html`<div class="controls">
    ${keys.inPlaceOfSolve ?? keyed(board.id, solveBox(board, playable))}
    <div class="keyboard" role="group" aria-label=${t("board.keyboard")} translate="no" dir="ltr" .style=${`--keys: ${widest}; --rows: ${rows.length}`}>
      ${rows.map((row) => html`<div class="key-row">${row.map(key)}</div>`)}
    </div>
  </div>`;
}

/** @param {BoardView} board @param {boolean} playable */
export function solveBox(board, playable, typed = "") {
  /** @param {SubmitEvent} event */
  const solve = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const word = String(new FormData(form).get("word")).trim();
    if (!word || unanswered("solve").length) return;
    // Whoever sends one letter for a longer word means it as a guess.
    if (ONE_LETTER.test(word) && board.cells.length > 1 && !board.style)
      move(board, "guess", { letter: word.toLocaleLowerCase(board.language) });
    else move(board, "solve", { word });
    draft = { board: "", text: "" };
    /** @type {HTMLInputElement} */ (form.elements.namedItem("word")).value = "";
    midSolve = false;
  };
  const note = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    midSolve = Boolean(target.value);
    draft = { board: `${session.player?.id} ${board.id}`, text: target.value };
  };
  const takeHint = async () => {
    if (await ask({ title: t("board.hintCosts"), body: "", yes: t("board.hint"), no: t("board.noHint") }))
      move(board, "hint", {});
  };
  const hint = html`<button type="button" ?disabled=${!session.game?.can_hint}
    aria-disabled=${unanswered("hint").length > 0} @click=${takeHint}>${t("board.hint")}</button>`;
  // The box stays enabled in a pause, or it would lose the focus and the rest of the word would be guesses.
  return html`<form class="solve" @submit=${solve}>
    <input name="word" aria-label=${t("board.wholeWord")} placeholder=${t(typeof session.game?.can_hint === "boolean" ? "board.theWord" : "board.typeWord")} maxlength="200"
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go" inputmode=${board.spelling?.tiles ? "none" : "text"} dir="auto"
      value=${draft.board === `${session.player?.id} ${board.id}` ? draft.text : typed} ?disabled=${board.status !== "open"} ?data-focus=${Boolean(board.style) || (midSolve && Boolean(session.room))} @input=${note}>
    <button class=${session.pupil ? "primary" : ""} ?disabled=${!playable} aria-disabled=${unanswered("solve").length > 0}>${t(board.cells.length ? (board.style ? "spell.check" : "board.solve") : "test.answer")}</button>
    ${typeof session.game?.can_hint === "boolean" ? hint : nothing}
  </form>`;
}

/** @param {BoardView} board @param {string} letter @param {boolean} playable @param {Keys} game */
function keyButton(board, letter, playable, game) {
  const result = board.missed.includes(letter) ? "miss" : board.guessed.includes(letter) ? "hit" : "";
  const label = cased(letter, board.language);
  /** @param {MouseEvent} event */
  const press = (event) => {
    // This key is about to be disabled, which would strand someone who moves by Tab.
    const keys = [...document.querySelectorAll(".key:enabled")];
    const next = keys[(keys.indexOf(/** @type {Element} */ (event.currentTarget)) + 1) % keys.length];
    if (event.detail === 0 && next instanceof HTMLElement) next.focus();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (game.press) game.press(letter);
    else move(board, "guess", { letter });
  };
  const votes = game.votes?.[letter];
  const plain = votes ? t("board.suggested", { letter: label, count: votes }) : label;
  return html`<button class="key ${result} ${unanswered("guess").some((sent) => sent.letter === letter) ? "sent" : ""}" aria-label=${result ? t(result === "hit" ? "board.keyHit" : "board.keyMiss", { letter: label }) : plain}
    ?disabled=${Boolean(result) || !playable} @click=${press}>${label}${votes ? html`<span class="votes">${votes}</span>` : nothing}</button>`;
}

/** @param {BoardView} board */
export function chancesLeft({ style, left }) {
  return t(style ? "spell.triesLeft" : "board.missesLeft", { count: left });
}
