/** Pasting or dropping a list, with a preview of how it was read. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { count, languageName } from "../text.js";
import { formError, submitting, toggle } from "../ui/forms.js";
import { notify } from "../ui/messages.js";
import { Draft } from "./list-draft.js";

const LANGUAGES = "en ar cs da de el es fi fr he it nl no pl pt ru sv tr uk".split(" ");
const EXAMPLE =
  "Paste one word a line, or words with clues:\n\norbit - a path around a planet\ncomet - ice with a tail";

/** Kept while the player looks at other pages, so that nothing typed is lost. @type {Draft | undefined} */
let kept;

/** @param {ListView | undefined} list */
export function editor(list) {
  if (!kept || kept.id !== list?.id || kept.owner !== session.player?.id) kept = new Draft(list);
  const draft = kept;
  const save = submitting(async () => {
    await draft.save();
    kept = undefined;
    location.hash = "#/lists";
    notify("List saved.");
  });
  /** @param {DragEvent} event */
  const drop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    draft.take(file);
  };
  /** @param {Event} event */
  const edit = (event) => {
    const { name, type, value, checked, files } = /** @type {HTMLInputElement} */ (event.target);
    if (files?.[0]) draft.take(files[0]);
    else if (name === "title") draft.title = value;
    else if (name) draft.change({ [name]: type === "checkbox" ? checked : value });
  };
  return html`<form class="editor halves" @submit=${save} @input=${edit} @drop=${drop}
    @dragover=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="card stack">
      <h1 tabindex="-1">${list ? "Edit your list" : "Make a word list"}</h1>
      ${source(draft)}
      <div class="fields">
        <label class="field">Title
          <input name="title" maxlength="60" dir="auto" placeholder=${draft.suggestedTitle || "My list"} .value=${live(draft.title)}>
        </label>
        ${languageField(draft.language || draft.preview?.language || "en")}
      </div>
      ${toggle("exact_accents", "Exact accents", "For spelling lessons: é and e are different letters.", draft.exact_accents)}
    </div>
    <div class="card stack">
      ${preview(draft)} ${formError()}
      <button class="primary wide">Save list</button>
    </div>
  </form>`;
}

/** @param {Draft} draft */
function source(draft) {
  if (draft.file) {
    return html`<div class="heading note"><bdi>${draft.file.name}</bdi>
      <button type="button" class="small" @click=${() => draft.change({ file: undefined })}>Remove file</button></div>`;
  }
  return html`<label class="field">Words
      <textarea name="text" rows="8" dir="auto" spellcheck="false" placeholder=${EXAMPLE} .value=${live(draft.text)}></textarea>
    </label>
    <label class="drop"><input type="file">
      <b>Choose a file</b> or drop it here <small>Excel, CSV, text, or a Quizlet or Anki export</small>
    </label>`;
}

/** @param {string} chosen */
function languageField(chosen) {
  const option = (/** @type {string} */ tag) =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === chosen)}>${languageName(tag)}</option>`;
  return html`<label class="field narrow">Language
    <select name="language">${[...new Set([...LANGUAGES, chosen])].map(option)}</select>
  </label>`;
}

/** @param {Draft} draft */
function preview({ preview, error, reading, swap }) {
  const summary = preview
    ? count(preview.size, "word") + (preview.skipped_count ? `, ${preview.skipped_count} skipped` : "")
    : "";
  const hasClues = swap || preview?.entries.some((/** @type {Frame} */ entry) => entry.clue);
  return html`<div class="heading"><h2>Preview</h2><p class="muted" role="status">${reading ? "Reading…" : summary}</p></div>
    <p class="form-error" role="alert" .textContent=${error}></p>
    ${preview || error ? nothing : html`<p class="muted">Your words appear here as they will be played.</p>`}
    ${preview?.notes.map((/** @type {string} */ note) => html`<p class="note">${note}</p>`)}
    ${hasClues ? toggle("swap", "Swap word and clue", "Guess the other column instead.", swap) : nothing}
    ${preview ? entries(preview, hasClues) : nothing}
    ${preview?.skipped_count ? skipped(preview) : nothing}`;
}

/** @param {Frame} preview @param {boolean} hasClues */
function entries({ entries, size, language }, hasClues) {
  const row = (/** @type {Frame} */ { word, clue }) =>
    html`<tr><th scope="row" lang=${language} translate="no"><bdi>${word}</bdi></th>${hasClues ? html`<td><bdi>${clue}</bdi></td>` : nothing}</tr>`;
  return html`<div class="scroller" tabindex="0" role="region" aria-label="Entries">
    <table>
      <thead><tr><th scope="col">Word</th>${hasClues ? html`<th scope="col">Clue</th>` : nothing}</tr></thead>
      <tbody>${entries.map(row)}</tbody>
    </table>
    ${more(size - entries.length)}
  </div>`;
}

/** @param {Frame} preview */
function skipped({ skipped, skipped_count }) {
  const row = (/** @type {Frame} */ { line, reason }) =>
    html`<li><span><b>Line ${line}:</b> ${reason}</span></li>`;
  return html`<h3>Skipped lines</h3>
    <div class="scroller" tabindex="0" role="region" aria-label="Skipped lines">
      <ul class="rows">${skipped.map(row)}</ul>
      ${more(skipped_count - skipped.length)}
    </div>`;
}

/** @param {number} number */
function more(number) {
  return number ? html`<p class="muted">…and ${number.toLocaleString("en")} more</p>` : nothing;
}
