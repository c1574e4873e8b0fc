/** Making or editing a list: its settings, its table, and a place to paste or drop more words. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { formError, submitting, tell, toggle } from "../ui/forms.js";
import { languageMenu } from "../ui/lists.js";
import { notify } from "../ui/messages.js";
import { notice, waiting } from "../ui/shell.js";
import { Draft, hasDraft } from "./draft.js";
import { preview } from "./preview.js";
import { Table } from "./table.js";

/** @type {{draft: Draft, table: Table, address: string} | undefined} */
let open;

addEventListener("hashchange", () => {
  if (open?.address !== location.hash) open = undefined; // so that the next visit starts from what is saved
});

/** @param {string} id  a list's, or "new" */
export function editor(id) {
  if (open?.draft.id !== id || open.draft.owner !== session.player?.id) {
    const draft = new Draft(id);
    open = { draft, table: new Table(draft), address: location.hash };
    draft.open();
  }
  const { draft, table } = open;
  if (draft.opened) return form(draft, table);
  const again = html`<button class="primary" @click=${() => draft.open()}>${t("common.tryAgain")}</button>`;
  return draft.notice ? notice(t("editor.notOpened"), draft.notice, again) : waiting();
}

/** @param {Draft} draft @param {Table} table */
function form(draft, table) {
  const save = submitting(async () => {
    await draft.save().catch((refusal) => {
      if (refusal.row) table.show(refusal.row - 1);
      throw refusal;
    });
    open = undefined;
    location.hash = "#/lists";
    notify(t("editor.saved"));
  });
  /** @param {DragEvent} event */
  const drop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    draft.source.take(file);
  };
  /** Enter in a cell goes on to the next one, and must not save. @param {KeyboardEvent & {target: Element}} event */
  const holdEnter = (event) => {
    if (event.key === "Enter" && event.target.matches("input:not([name=title])")) event.preventDefault();
  };
  const discard = async () => {
    if (await ask({ title: t("editor.askDiscard"), yes: t("editor.discard"), risky: true })) draft.discard();
  };
  const tabled = Boolean(draft.saved) || draft.rows.length > 0;
  const reading = html`${preview(draft.source)} ${addButton(draft, table, tabled)}`;
  const adding = html`<h2>${t("editor.addMany")}</h2>${source(draft)} ${draft.source.empty ? nothing : reading}`;
  return html`<form class="editor halves" @submit=${save} @drop=${drop} @keydown=${holdEnter}
    @dragover=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="card stack">
      <h1 tabindex="-1">${draft.saved ? t("editor.edit") : t("editor.make")}</h1>
      <p class="note" role="status" .textContent=${t(draft.notice)}></p>
      ${tabled ? nothing : source(draft)} ${settings(draft)} ${tabled ? table.draw() : nothing}
    </div>
    <div class="card stack">${tabled ? adding : reading}</div>
    <div class="card save-bar sticky">
      ${formError()}
      ${hasDraft(draft.id) ? html`<button type="button" class="quiet" @click=${discard}>${t("editor.discardChanges")}</button>` : nothing}
      <button class="primary">${t("editor.save")}</button>
    </div>
  </form>`;
}

/** @param {Draft} draft @param {Table} table @param {boolean} tabled */
function addButton(draft, table, tabled) {
  const add = async () => {
    if (draft.source.empty) return tabled || table.add();
    const first = draft.rows.length;
    const repeats = await draft.addSource();
    if (repeats) notify(t("editor.repeats", { count: repeats }));
    table.show(first, false);
  };
  const label = tabled
    ? t("editor.addThese")
    : draft.source.empty
      ? t("editor.typeInTable")
      : t("editor.editInTable");
  return html`<button type="button" @click=${() => add().catch(tell)}>${label}</button>`;
}

/** @param {Draft} draft */
function source(draft) {
  const { source } = draft;
  if (source.file) {
    return html`<div class="heading note"><bdi>${source.file.name}</bdi>
      <button type="button" class="small" @click=${() => source.change({ file: undefined })}>${t("editor.removeFile")}</button></div>
      ${source.text.trim() ? pastedToo(draft) : nothing}`;
  }
  const type = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
    source.change({ text: target.value });
    draft.keep();
  };
  const choose = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.files?.[0] && source.take(target.files[0]);
  return html`<label class="field">${t("editor.words")}
      <textarea rows="8" dir="auto" spellcheck="false" placeholder=${t("editor.example")} .value=${live(source.text)} @input=${type}></textarea>
    </label>
    <label class="drop"><input type="file" @change=${choose}>
      <b>${t("editor.chooseFile")}</b> <small>${t("editor.dropHint")}</small>
    </label>`;
}

/** A file takes the place of pasted words, which are kept until the list is saved. @param {Draft} draft */
function pastedToo(draft) {
  return html`<div class="heading note"><span>${t("editor.fileInstead")}</span>
    <button type="button" class="small" @click=${() => draft.addSource().catch(tell)}>${t("editor.keepBoth")}</button></div>`;
}

/** @param {Draft} draft */
function settings(draft) {
  const set = (/** @type {import("./unsaved.js").Settings} */ changes) => {
    draft.settings = { ...draft.settings, ...changes };
    if (changes.language) draft.source.change(); // it may settle the file's encoding
    draft.keep();
  };
  const edit = (/** @type {{target: HTMLInputElement}} */ { target: { name, type, value, checked } }) =>
    !type.startsWith("select") && set({ [name]: type === "checkbox" ? checked : value });
  const { language, clueLanguage } = draft;
  return html`<div class="stack" @input=${edit}>
    <div class="fields">
      <label class="field">${t("editor.title")}
        <input name="title" maxlength="60" dir="auto" placeholder=${draft.suggestedTitle} .value=${live(draft.title)}>
      </label>
      ${languageMenu("language", t("editor.language"), language, (language) => set({ language }))}
      ${clueLanguage ? languageMenu("clue_language", t("editor.clueLanguage"), clueLanguage, (clue_language) => set({ clue_language })) : nothing}
    </div>
    ${toggle("exact_accents", t("editor.exact"), t("editor.exactHint"), draft.exactAccents)}
  </div>`;
}
