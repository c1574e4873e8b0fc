/** One word's wrong tries, of which a teacher can accept any as right. */

import { html } from "../../vendor/lit-html.js";
import { number, t } from "../text.js";
import { ask } from "./dialog.js";

/** @typedef {(fields: {word: number, text: string, accept: boolean}) => Promise<unknown>} Accept */

/** Tries that differ only in these are accepted together. @param {string} text */
const plainly = (text) =>
  text
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/^[ .!?¿¡]+|[ .!?¿¡]+$/g, "");

/** @param {ReportMessage} report @param {number} word @param {Accept} accept */
export function acceptAnswers({ words, rows }, word, accept) {
  const { accepted } = words[word];
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { entry } of rows.filter(({ entry }) => entry.status !== "earlier"))
    for (const text of new Set(entry.wrong[word].map(plainly))) counts.set(text, (counts.get(text) ?? 0) + 1);
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).map(([text]) => text);
  const texts = [...new Set([...accepted, ...commonest])];
  const row = (/** @type {string} */ text, /** @type {number} */ index) => {
    const note = accepted.includes(text) ? t("accept.accepted") : `× ${number(counts.get(text) ?? 0)}`;
    return html`<li><label class="choice">
      <input type="checkbox" name="try${index}" aria-label=${t("accept.this", { text })} .checked=${accepted.includes(text)}>
      <span><bdi translate="no">${text}</bdi> <small>${note}</small></span>
    </label></li>`;
  };
  const save = async (/** @type {Record<string, string>} */ fields) => {
    for (const [index, text] of texts.entries())
      if (`try${index}` in fields !== accepted.includes(text))
        await accept({ word, text, accept: `try${index}` in fields });
  };
  const body = html`<p>${t("accept.what")}</p><ul class="rows scroller">${texts.map(row)}</ul>`;
  ask({ title: t("accept.title", { word: words[word].word }), body, yes: t("common.save"), action: save });
}
