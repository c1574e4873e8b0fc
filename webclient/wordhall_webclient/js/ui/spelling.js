/** A board in the spelling style: its box and accents, and a word that stands in for a missing clue. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { redraw } from "../view.js";
import { controls, solveBox } from "./board.js";
import { icon } from "./icons.js";
import { canSay, say, voicesLoad } from "./voice.js";

/** School keyboards often lack these. @type {Record<string, string>} */
const ACCENTS = { es: "áéíóúüñ", fr: "àâçéèêëîïôùû", de: "äöüß" };

/** The clip that has begun by itself. */
let begun = "";

/** @param {BoardView} board */
function spoken({ spelling, language }) {
  return {
    audio: spelling?.audio,
    say: spelling?.prompt === "speak" ? (spelling.say ?? spelling.word) : "",
    language,
  };
}

/** @param {BoardView} board */
function speaks(board) {
  return canSay(spoken(board));
}

function typingBox() {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(".solve input"));
}

/** In place of the Solve box, until the player has looked at the word. @param {BoardView} board */
function wordToCover(board) {
  const untried = board.status === "open" && board.left === board.allowance;
  if (board.clue || board.picture) return undefined;
  if (!board.spelling?.word || !untried || speaks(board) || settings.get("covered", "") === board.id)
    return undefined;
  if (board.spelling.prompt === "speak" && voicesLoad())
    return html`<p class="muted look" role="status">${t("spell.voiceLoads")}</p>`;
  const cover = async () => {
    settings.set("covered", board.id);
    await redraw();
    typingBox()?.focus();
  };
  return html`<div class="stack look">
    <p class="to-cover" dir="auto" translate="no" lang=${board.language}>${board.spelling.word}</p>
    <button class="primary" data-focus @click=${cover}>${t("spell.cover")}</button>
  </div>`;
}

/** In place of the keyboard. @param {BoardView} board */
function spellingAids(board) {
  const hear = () => {
    say(spoken(board));
    typingBox()?.focus();
  };
  if (
    board.status === "open" &&
    (board.spelling?.audio || session.pupil) &&
    speaks(board) &&
    begun !== board.id
  ) {
    begun = board.id;
    say(spoken(board));
  }
  const key = (/** @type {string} */ letter) => {
    const type = () => {
      const box = typingBox();
      box?.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      box?.dispatchEvent(new Event("input", { bubbles: true }));
      box?.focus();
    };
    return html`<button class="small" translate="no" @click=${type}>${letter}</button>`;
  };
  return html`<div class="actions accents">
    ${[...(ACCENTS[board.language] ?? "")].map(key)}
    ${board.status === "open" && speaks(board) ? html`<button class="primary hear" @click=${hear}>${icon("speaker")} ${t("spell.hear")}</button>` : nothing}
  </div>`;
}

/** For a pupil who has that help. A tile is spent while its letter is in the box. @param {BoardView} board */
function letterTiles({ spelling, language }) {
  if (!spelling?.tiles) return nothing;
  let typed = typingBox()?.value ?? "";
  const write = (/** @type {(text: string) => string} */ change) => () => {
    const box = typingBox();
    if (box) box.value = change(box.value);
    box?.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const tile = (/** @type {string} */ letter) => {
    const spent = typed.includes(letter);
    typed = typed.replace(letter, "");
    return html`<button ?disabled=${spent} aria-label=${letter.trim() || t("spell.space")} @click=${write((text) => text + letter)}>${letter}</button>`;
  };
  return html`<div class="actions letter-tiles" role="group" aria-label=${t("spell.tiles")} translate="no" lang=${language}>
    ${spelling.tiles.map(tile)}
    <button aria-label=${t("spell.takeBack")} @click=${write((text) => [...text].slice(0, -1).join(""))}>${icon("undo")}</button>
  </div>`;
}

/** For a board of either style. @param {BoardView} board */
export function anyControls(board, playable = board.status === "open", typed = "") {
  if (!board.style) return controls(board, playable);
  const typing = [keyed(board.id, solveBox(board, playable, typed)), letterTiles(board), spellingAids(board)];
  return html`<div class="controls spelling" @input=${() => board.spelling?.tiles && redraw()}>${wordToCover(board) ?? typing}</div>`;
}
