/** Before a practice: its words, to look at and to hear. */

import { html, nothing } from "../../vendor/lit-html.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { picture, speaker } from "../ui/clue.js";
import { icon } from "../ui/icons.js";
import { canSay, say } from "../ui/voice.js";
import { redraw } from "../view.js";

/** Nothing once the player has begun. @param {ChallengeView | DailyView} game */
export function toStudy(game) {
  const { id, language } = game.board;
  if (!("study" in game) || !game.study || settings.get("studied", "") === id) return undefined;
  const begin = () => {
    settings.set("studied", id);
    redraw();
  };
  const row = (/** @type {StudyWord} */ each) => {
    const { word, clue, audio } = each;
    const spoken = { audio, say: each.say ?? word, language };
    return html`<li class="word-result">${picture(each.picture)}
      <span translate="no"><b lang=${language}><bdi>${word}</bdi></b> <small><bdi>${clue}</bdi></small></span>
      ${canSay(spoken) ? speaker(t("practice.hearWord", { word }), () => say(spoken)) : nothing}
    </li>`;
  };
  return html`<div class="resting study">
    <div class="outlook" tabindex="-1" data-focus><h2>${t("practice.study")}</h2><p>${t("practice.rule")}</p></div>
    <ul class="card rows">${game.study.map(row)}</ul>
    <button class="primary wide" @click=${begin}>${t("practice.ready")} ${icon("next")}</button>
  </div>`;
}
