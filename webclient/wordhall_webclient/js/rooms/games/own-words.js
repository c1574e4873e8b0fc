/** In the lobby of a game on the players' own words: offering one. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { request } from "../../session.js";
import { t } from "../../text.js";
import { formError, submitting } from "../../ui/forms.js";

/** @param {RoomView} room @param {boolean} plays */
export function offerLobby({ own_words }, plays) {
  return own_words ? offerForm(own_words, plays) : nothing;
}

/** @param {OwnWords} own @param {boolean} plays */
function offerForm({ word, clue, offers, language }, plays) {
  const count = html`<p class="muted" role="status">${word ? t("offer.yours") : nothing} ${t("offer.count", { count: offers })}</p>`;
  if (!plays) return count;
  const offer = submitting((fields) => request("offer_word", { word: fields.word, clue: fields.clue }));
  return html`<form class="card stack offer" @submit=${offer}>
    <label class="field">${t("offer.word")}
      <input name="word" required maxlength="64" autocomplete="off" autocapitalize="off" dir="auto" lang=${language} value=${word ?? ""}>
    </label>
    <label class="field">${t("offer.clue")}<input name="clue" maxlength="300" autocomplete="off" dir="auto" value=${clue ?? ""}></label>
    ${formError()}
    <button class=${word ? "" : "primary"}>${t(word ? "offer.change" : "offer.send")}</button>
    ${count}
  </form>`;
}
