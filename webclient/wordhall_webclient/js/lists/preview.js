/** How pasted text or a file was read, and the choices that correct it. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { languageName, pageLanguage, said, t } from "../text.js";
import { toggle } from "../ui/forms.js";
import { rowOf } from "./rows.js";

const SHOWN_ROWS = 300;
const MOST_COLUMNS = 12; // a line of many words side by side has no columns to choose from

/** @typedef {import("./source.js").Source} Source */

/** @param {Source} source */
export function preview(source) {
  const { preview, error, reading } = source;
  const counts = { count: preview?.size, skipped: preview?.skipped_count };
  const summary = preview ? t(counts.skipped ? "preview.summary" : "common.words", counts) : "";
  const rows = preview?.rows?.split("\n", SHOWN_ROWS).map(rowOf) ?? [];
  const hasClues = rows.some((row) => row.clue);
  return html`<div class="heading"><h2>${t("preview.heading")}</h2><p class="muted" role="status">${reading ? t("preview.reading") : summary}</p></div>
    <p class="error" role="alert">${error || nothing}</p>
    ${preview || error ? nothing : html`<p class="muted">${t("preview.blank")}</p>`}
    ${source.layout ? choices(source, source.layout, hasClues) : nothing}
    ${preview ? entries(preview, rows, hasClues) : nothing}
    ${preview?.note_keys.map((note) => html`<p class="note">${said(withLanguageName(note))}</p>`)}
    ${preview?.skipped_count ? skipped(preview) : nothing}`;
}

/** @param {Source} source @param {LayoutView} layout @param {boolean} hasClues */
function choices(source, { header, columns, word_column, clue_column }, hasClues) {
  const { choices } = source;
  const read = [choices.word_column ?? word_column, choices.clue_column ?? clue_column];
  const [words, clues] = choices.swap && read[1] ? read.reverse() : read;
  const flip = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    source.change({ choices: { ...choices, [target.name]: target.checked } });
  /** @param {string} legend @param {number} chosen @param {string[]} labels @param {(column: number) => (number | undefined)[]} pick */
  const chips = (legend, chosen, labels, pick) => {
    const chip = (/** @type {string} */ label, /** @type {number} */ column) => {
      const [word_column, clue_column] = pick(column);
      const choose = () => source.change({ choices: { header: choices.header, word_column, clue_column } });
      return html`<label class="chip ${column === chosen ? "chosen" : ""}">
        <input type="radio" name=${legend} .checked=${live(column === chosen)} @change=${choose}><bdi>${label}</bdi></label>`;
    };
    return html`<div class="chips column-choice" role="radiogroup" aria-label=${legend}><b aria-hidden="true">${legend}</b>
      ${labels.map((label, column) => (label ? chip(label, column) : nothing))}</div>`;
  };
  // A column that is given the other's job hands over its own.
  const pickers = html`${chips(t("preview.wordColumn"), words, ["", ...columns], (n) => [n, n === clues ? words : words && clues])}
    ${words ? chips(t("preview.clueColumn"), clues, [t("common.none"), ...columns], (n) => [n === words ? clues || undefined : words, n]) : nothing}`;
  return html`<div class="stack" @change=${flip}>
      ${toggle("header", t("preview.header"), "", choices.header ?? header)}
      ${hasClues || choices.swap ? toggle("swap", t("preview.swap"), "", Boolean(choices.swap)) : nothing}
    </div>
    ${columns.length > 1 && (words || columns.length <= MOST_COLUMNS) ? pickers : nothing}`;
}

/** @param {ListPreviewMessage} preview @param {import("./rows.js").Row[]} rows @param {boolean} hasClues */
function entries({ size, language }, rows, hasClues) {
  return html`<div class="scroller" tabindex="0" role="region" aria-label=${t("preview.entries")}>
    <table>
      <thead><tr><th scope="col">${t("editor.word")}</th>${hasClues ? html`<th scope="col">${t("editor.clue")}</th>` : nothing}</tr></thead>
      <tbody translate="no">${rows.map(
        ({ word, clue }) =>
          html`<tr><th scope="row" lang=${language}><bdi>${word}</bdi></th>${hasClues ? html`<td><bdi>${clue}</bdi></td>` : nothing}</tr>`,
      )}</tbody>
    </table>
    ${more(size - rows.length)}
  </div>`;
}

/** @param {ListPreviewMessage} preview */
function skipped({ skipped, skipped_count }) {
  return html`<h3>${t("preview.skipped")}</h3>
    <div class="scroller" tabindex="0" role="region" aria-label=${t("preview.skipped")}>
      <ul class="rows">${skipped.map((each) => html`<li><span><b>${t("preview.line", { line: each.line })}</b> ${said(each)}</span></li>`)}</ul>
      ${more(skipped_count - skipped.length)}
    </div>`;
}

/** @param {number} count */
function more(count) {
  return count ? html`<p class="muted">${t("common.more", { count })}</p>` : nothing;
}

/** The server knows a language only by its code. @param {SentenceView} note */
function withLanguageName({ key, values }) {
  return { key, values: values?.code ? { code: languageName(String(values.code), pageLanguage) } : values };
}
