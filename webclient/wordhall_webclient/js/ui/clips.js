/** What a teacher is told about the server's voice. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { languageName, pageLanguage, rich, t } from "../text.js";
import { fetched } from "./loading.js";

/** @type {Fetched<ClipsMessage>} */
const progress = fetched("clips", 2000);

/** @param {string} language */
export function hasVoice(language) {
  return session.voices.includes(language);
}

/** @param {string} language */
export function howToGetVoice(language) {
  const command = html`<code translate="no">wordhall voice add ${language === "en" ? "en_GB" : language}</code>`;
  const values = { command, language: languageName(language, pageLanguage) };
  return hasVoice(language) ? nothing : html`<p class="muted">${rich("spell.getVoice", values)}</p>`;
}

/** @param {string} [code]  a challenge's; without one, for this room */
export function clipsNote(code) {
  const answer = progress({ code });
  const { ready = 0, waiting = 0, failed = 0 } = answer?.type === "clips" ? answer : {};
  const text = failed
    ? t("spell.clipsFailed", { count: failed })
    : waiting && t("spell.clipsWaiting", { ready, count: ready + waiting });
  return html`<p class="note" role="status">${text || ""}</p>`;
}
