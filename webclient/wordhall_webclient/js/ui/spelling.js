/** A board in the spelling style: the last try with its faults, and a word that stands in for a missing clue. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { redraw } from "../view.js";

/** School keyboards often lack these. @type {Record<string, string>} */
const ACCENTS = { es: "áéíóúüñ", fr: "àâçéèêëîïôùû", de: "äöüß" };

/** The boards whose word was last covered, and last spoken. */
let [covered, spoken] = ["", ""];

const nameOf = (/** @type {BoardView} */ board) => `${session.player?.id} ${board.id}`;

/** One of the device's own, since any other would send the word to its maker. @param {BoardView} board */
function voiceFor({ spelling, language }) {
  if (spelling?.prompt !== "speak" || !window.speechSynthesis) return undefined;
  speechSynthesis.addEventListener?.("voiceschanged", redraw); // they load late
  return speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));
}

/** @param {BoardView} board */
function speak(board) {
  const voice = voiceFor(board);
  spoken = nameOf(board);
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(board.spelling?.word ?? "");
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice?.lang, rate: 0.8 }));
}

function solveBox() {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(".solve input"));
}

/** In place of the Solve box, until the player has looked at the word. @param {BoardView} board */
export function wordToCover(board) {
  const untried = board.status === "open" && board.left === board.allowance;
  if (!board.spelling?.word || !untried || voiceFor(board) || covered === nameOf(board)) return undefined;
  const cover = async () => {
    covered = nameOf(board);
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
  const speaks = board.status === "open" && voiceFor(board);
  if (speaks && spoken !== nameOf(board)) speak(board);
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
    ${speaks ? html`<button class="small" @click=${() => speak(board)}>${t("spell.again")}</button>` : nothing}
  </div>`;
}

/** @param {BoardView} board */
export function lastTry({ spelling, language }) {
  if (!spelling?.typed.length) return nothing;
  const cell = (/** @type {string} */ text, /** @type {number} */ place) =>
    spelling.wrong.includes(place) ? html`<s>${text}</s>` : text;
  return html`<p class="last-try" dir="auto" translate="no" lang=${language}>${spelling.typed.map(cell)}</p>`;
}
