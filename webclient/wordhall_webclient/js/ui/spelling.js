/** A board in the spelling style: the last try with its faults, and a word that stands in for a missing clue. */

import { html, nothing } from "../../vendor/lit-html.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { redraw } from "../view.js";
import { speak, voiceFor, voicesLoad } from "./voice.js";

/** School keyboards often lack these. @type {Record<string, string>} */
const ACCENTS = { es: "áéíóúüñ", fr: "àâçéèêëîïôùû", de: "äöüß" };

/** @param {BoardView} board */
function speaks({ spelling, language }) {
  return spelling?.prompt === "speak" && Boolean(voiceFor(language));
}

function solveBox() {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(".solve input"));
}

/** In place of the Solve box, until the player has looked at the word. @param {BoardView} board */
export function wordToCover(board) {
  const untried = board.status === "open" && board.left === board.allowance;
  if (!board.spelling?.word || !untried || speaks(board) || settings.get("covered", "") === board.id)
    return undefined;
  if (board.spelling.prompt === "speak" && voicesLoad())
    return html`<p class="muted look" role="status">${t("spell.voiceLoads")}</p>`;
  const cover = async () => {
    settings.set("covered", board.id);
    await redraw();
    solveBox()?.focus();
  };
  return html`<div class="stack look">
    <p class="to-cover" dir="auto" translate="no" lang=${board.language}>${board.spelling.word}</p>
    <button class="primary" data-focus @click=${cover}>${t("spell.cover")}</button>
  </div>`;
}

/** In place of the keyboard. @param {BoardView} board */
export function spellingAids(board) {
  const hear = () => {
    speak(board.spelling?.word ?? "", board.language);
    solveBox()?.focus();
  };
  const key = (/** @type {string} */ letter) => {
    const type = () => {
      const box = solveBox();
      box?.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      box?.focus();
    };
    return html`<button class="small" translate="no" @click=${type}>${letter}</button>`;
  };
  return html`<div class="actions accents">
    ${[...(ACCENTS[board.language] ?? "")].map(key)}
    ${board.status === "open" && speaks(board) ? html`<button class="primary" @click=${hear}>${t("spell.hear")}</button>` : nothing}
  </div>`;
}

/** @param {BoardView} board */
export function lastTry({ spelling, language }) {
  if (!spelling?.typed.length) return nothing;
  const cell = (/** @type {string} */ text, /** @type {number} */ place) =>
    spelling.wrong.includes(place) ? html`<s>${text}</s>` : text;
  return html`<p class="last-try" dir="auto" translate="no" lang=${language}>${spelling.typed.map(cell)}</p>`;
}
