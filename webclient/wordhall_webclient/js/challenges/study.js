/** Before a practice: its words, to look at and to hear. */

import { html, nothing } from "../../vendor/lit-html.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { speak, voiceFor } from "../ui/voice.js";
import { redraw } from "../view.js";

/** Nothing once the player has begun. @param {ChallengeView | DailyView} game */
export function toStudy(game) {
  const { id, language } = game.board;
  if (!("study" in game) || !game.study || settings.get("studied", "") === id) return undefined;
  const begin = () => {
    settings.set("studied", id);
    redraw();
  };
  const hears = Boolean(voiceFor(language));
  const row = (/** @type {StudyWord} */ { word, clue }) =>
    html`<li class="word-result">
      <span translate="no"><b lang=${language}><bdi>${word}</bdi></b> <small><bdi>${clue}</bdi></small></span>
      ${hears ? html`<button class="small" aria-label=${t("practice.hearWord", { word })} @click=${() => speak(word, language)}>${t("practice.hear")}</button>` : nothing}
    </li>`;
  return html`<div class="resting study">
    <div class="outlook" tabindex="-1" data-focus><h2>${t("practice.study")}</h2><p>${t("practice.rule")}</p></div>
    <ul class="card rows">${game.study.map(row)}</ul>
    <button class="primary wide" @click=${begin}>${t("practice.ready")}</button>
  </div>`;
}
