/** A board's clue, as text or a picture, and buttons that say it or the finished word. */

import { html, nothing } from "../../vendor/lit-html.js";
import { pageLanguage, t } from "../text.js";
import { redraw } from "../view.js";
import { icon } from "./icons.js";

const ONE_EMOJI =
  /^(\p{Extended_Pictographic}(\p{Emoji_Modifier}|\ufe0f)?\u200d?){1,4}$|^\p{Regional_Indicator}{2}$/u;

/** It comes after the first load. @type {typeof import("./voice.js") | null | undefined} */
let voice;

function voices() {
  if (voice === undefined) {
    voice = null;
    const take = (/** @type {typeof voice} */ loaded) => {
      voice = loaded;
      redraw();
    };
    import("./voice.js").then(take, () => take(null));
  }
  return voice;
}

/** The page may stand under a prefix. @param {string | null | undefined} path */
export function picture(path) {
  return path ? html`<img class="picture" src=${`.${path}`} alt=${t("board.picture")}>` : nothing;
}

/** @param {BoardView} board */
export function clue(board, look = "clue") {
  const text = board.clue ?? "";
  const size = ONE_EMOJI.test(text) ? "emoji" : text.length > 120 ? "long" : "";
  const language = (!text.includes("____") && board.clue_language) || board.language;
  const sayable = look === "clue" && /\p{L}/u.test(text) && voices()?.voiceFor(language);
  const read = () => voice?.speak(text.replaceAll("____", ", , "), language);
  return html`${picture(board.picture)}
    ${text ? html`<div class="clue-line"><p class="${look} ${size}" dir="auto" translate="no" tabindex="0">${text}</p>${sayable ? speaker(t("board.readClue"), read) : nothing}</div>` : nothing}`;
}

/** For a word that has been revealed, if it is in another language or has a clip. @param {BoardView} board */
export function hearAnswer({ answer, status, cells, language, spelling }) {
  const word = answer ?? (status === "solved" ? cells.join("") : "");
  const spoken = { audio: spelling?.audio, say: word, language };
  const wanted = word && (spoken.audio || !pageLanguage.startsWith(language));
  return wanted && voices()?.canSay(spoken)
    ? speaker(t("board.hearWord"), () => voice?.say(spoken))
    : nothing;
}

/** @param {string} label @param {() => unknown} action */
export function speaker(label, action) {
  return html`<button type="button" class="quiet round" aria-label=${label} @click=${action}>${icon("speaker")}</button>`;
}
