/** How pasted text or a file was read, and the choices that correct it. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { dotted, languageName, pageLanguage, said, t } from "../text.js";
import { toggle } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../view.js";
import { byUnit } from "./rows.js";

const SHOWN_ROWS = 300;
const MOST_COLUMNS = 12; // a line of many words side by side has no columns to choose from

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("./rows.js").Row} Row */

/** @param {Source} source */
export function preview(source) {
  const { preview, error, reading } = source;
  const read = preview && !preview.unsure ? preview : undefined;
  const hasClues = source.rows.some((row) => row.clue);
  const { column } = source;
  const other = () => source.choose({ swap: false, word_column: column });
  return html`<div class="heading"><h2>${t("preview.heading")}</h2><p class="muted" role="status">${reading ? t("preview.reading") : read ? summary(source, read) : ""}</p></div>
    <p class="error" role="alert">${error || nothing}</p>
    ${column ? html`<button type="button" @click=${other}>${t("preview.useColumn", { column })}</button>` : nothing}
    ${preview || error ? nothing : html`<p class="muted">${t("preview.blank")}</p>`}
    ${preview?.unsure ? question(source, preview) : nothing}
    ${source.layout && !preview?.unsure ? choices(source, source.layout, hasClues) : nothing}
    ${read ? entries(source, read.language, hasClues) : nothing}
    ${read?.note_keys.map((note) => html`<p class="note">${said(withLanguageName(note))}</p>`)}
    ${read?.skipped_count ? skipped(read) : nothing}`;
}

/** @param {Source} source @param {ListPreviewMessage} preview */
function summary({ kept }, { skipped_count }) {
  const units = new Set(kept.map(({ unit }) => unit).filter(Boolean)).size;
  const words = t(skipped_count ? "preview.summary" : "common.words", {
    count: kept.length,
    skipped: skipped_count,
  });
  return dotted([units && t("lists.units", { count: units }), words]);
}

/** @param {Source} source @param {ListPreviewMessage} preview */
function question(source, { note_keys: [doubt], readings }) {
  const entry = (
    /** @type {EntryView} */ { word, clue, unit },
    /** @type {number} */ at,
    /** @type {EntryView[]} */ all,
  ) =>
    html`${unit && unit !== all[at - 1]?.unit ? html`<span class="unit"><bdi>${unit}</bdi></span>` : nothing}
      <span><b><bdi>${word}</bdi></b>${clue ? " – " : ""}<bdi>${clue}</bdi></span>`;
  const option = (/** @type {ReadingView} */ { label, choices, size, entries }) =>
    html`<button type="button" class="reading" @click=${() => source.choose(choices)}>
      <span class="heading"><strong>${said(withLanguageName(label))}</strong> <small>${t("common.words", { count: size })}</small></span>
      <span class="sample" translate="no">${entries.map(entry)}${size > entries.length ? "…" : ""}</span>
    </button>`;
  return html`<div class="stack doubt" role="group" aria-labelledby="doubt">
    <p class="note" id="doubt" role="status" tabindex="-1">${said(doubt)}</p>${readings.map(option)}</div>`;
}

/** @param {Source} source @param {LayoutView} layout @param {boolean} hasClues */
function choices(source, { header, columns, word_column, clue_column }, hasClues) {
  const { choices } = source;
  const read = [choices.word_column ?? word_column, choices.clue_column ?? clue_column];
  const [words, clues] = choices.swap && read[1] ? read.reverse() : read;
  const flip = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    source.choose({ [target.name]: target.checked });
  /** @param {string} legend @param {number} chosen @param {string[]} labels @param {(column: number) => (number | undefined)[]} pick */
  const chips = (legend, chosen, labels, pick) => {
    const chip = (/** @type {string} */ label, /** @type {number} */ column) => {
      const [word_column, clue_column] = pick(column);
      const choose = () => source.choose({ swap: false, reading: "columns", word_column, clue_column });
      return html`<label class="chip ${column === chosen ? "chosen" : ""}">
        <input type="radio" name=${legend} .checked=${live(column === chosen)} @change=${choose}><bdi>${label}</bdi></label>`;
    };
    return html`<div class="chips column-choice" role="radiogroup" aria-label=${legend}><b aria-hidden="true">${legend}</b>
      ${labels.map((label, column) => (label ? chip(label, column) : nothing))}</div>`;
  };
  // A column that is given the other's job hands over its own.
  const pickers = html`${chips(t("preview.wordColumn"), words, ["", ...columns], (n) => [n, n === clues ? words : words && clues])}
    ${words ? chips(t("preview.clueColumn"), clues, [t("common.none"), ...columns], (n) => [n === words ? clues || undefined : words, n]) : nothing}`;
  const anew = html`<button type="button" class="link" @click=${() => source.change({ choices: {} })}>${t("preview.undoChoices")}</button>`;
  return html`<div class="stack" @change=${flip}>
      ${toggle("header", t("preview.header"), "", choices.header ?? header)}
      ${hasClues || choices.swap ? toggle("swap", t("preview.swap"), "", Boolean(choices.swap)) : nothing}
    </div>
    ${columns.filter(Boolean).length > 1 && (words || columns.length <= MOST_COLUMNS) ? pickers : nothing}
    ${Object.keys(choices).length ? anew : nothing}`;
}

/** @param {Source} source @param {string} language @param {boolean} hasClues */
function entries(source, language, hasClues) {
  const units = byUnit(source.rows);
  const most = Math.ceil((SHOWN_ROWS * source.pages) / units.size);
  /** @param {Row[]} rows @param {string} label */
  const tick = (rows, label) => {
    const flip = (/** @type {{target: HTMLInputElement}} */ { target }) => source.tick(rows, target.checked);
    const ticked = rows.filter((row) => source.isTicked(row)).length;
    return html`<td class="tick"><input type="checkbox" aria-label=${t("preview.keep", { text: label })}
      .checked=${live(ticked > 0)} .indeterminate=${ticked > 0 && ticked < rows.length} @change=${flip}></td>`;
  };
  const line = (/** @type {Row} */ row) =>
    html`<tr class=${source.isTicked(row) ? "" : "unticked"}>${tick([row], row.word)}
      <th scope="row" lang=${language}><bdi>${row.word}</bdi></th>${hasClues ? html`<td><bdi>${row.clue}</bdi></td>` : nothing}</tr>`;
  const unit = (/** @type {[string, Row[]]} */ [name, rows], /** @type {number} */ at) => {
    const rename = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      source.rename(name, target.value);
    const heading = html`<tr class="unit">${tick(rows, name || t("selection.noUnit"))}<td colspan="2">
      <input aria-label=${t("editor.unitAt", { number: at + 1 })} placeholder=${t("selection.noUnit")} maxlength="60" dir="auto" autocomplete="off" .value=${live(source.nameOf(name))} @input=${rename}></td></tr>`;
    return html`<tbody translate="no">${units.size > 1 ? heading : nothing}${rows.slice(0, most).map(line)}</tbody>`;
  };
  const hidden = [...units.values()].reduce((sum, rows) => sum + Math.max(0, rows.length - most), 0);
  const showMore = () => [source.pages++, redraw()];
  return html`<div class="scroller shaded" tabindex="0" role="region" aria-label=${t("preview.entries")}>
    <table class="previewed">
      <thead><tr><th scope="col">${icon("check")}<span class="visually-hidden">${t("preview.keep", { text: "" })}</span></th><th scope="col">${t("editor.word")}</th>${hasClues ? html`<th scope="col">${t("editor.clue")}</th>` : nothing}</tr></thead>
      ${[...units].map(unit)}
    </table>
    ${hidden ? html`<button type="button" class="link" @click=${showMore}>${t("common.more", { count: hidden })}</button>` : nothing}
  </div>`;
}

/** @param {ListPreviewMessage} preview */
function skipped({ skipped, skipped_count }) {
  const count = skipped_count - skipped.length;
  return html`<h3>${t("preview.skipped")}</h3>
    <div class="scroller" tabindex="0" role="region" aria-label=${t("preview.skipped")}>
      <ul class="rows">${skipped.map((each) => html`<li><span><b>${t("preview.line", { line: each.line })}</b> ${said(each)}</span></li>`)}</ul>
      ${count ? html`<p class="muted">${t("common.more", { count })}</p>` : nothing}
    </div>`;
}

/** The server knows a language only by its code. @param {SentenceView} note */
function withLanguageName({ key, values }) {
  return { key, values: values?.code ? { code: languageName(String(values.code), pageLanguage) } : values };
}
