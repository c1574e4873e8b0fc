/** A register, pasted or dropped, for a new class or for more pupils. */

import { html, keyed, live, nothing } from "../../vendor/lit-html.js";
import { query, register, request, session } from "../session.js";
import { pageLanguage, t } from "../text.js";
import { accountFields, formError, keepToggle, menu, submitting } from "../ui/forms.js";
import { chip } from "../ui/selection.js";
import { redraw } from "../view.js";

const MOST_BYTES = 2 ** 20;
const TYPING_PAUSE_MS = 400;

/** What has been entered. No child's name is kept in the browser's storage. */
class Register {
  text = "";
  /** @type {File | undefined} */
  file;
  /** @type {{first_column?: number, last_column?: number}} */
  columns = {};
  /** @type {Set<number>} */
  unticked = new Set();
  /** @type {RegisterPreviewMessage | undefined} */
  preview;
  error = "";
  #timer = 0;
  #revision = 0;
  #read = 0;

  /** @param {Partial<Register>} changes */
  change(changes) {
    Object.assign(this, { columns: {}, unticked: new Set() }, changes);
    this.#revision++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), "text" in changes ? TYPING_PAUSE_MS : 0);
    redraw();
  }

  async names() {
    clearTimeout(this.#timer);
    if (this.#read !== this.#revision || !this.preview) await this.#ask();
    if (!this.preview) throw new Error(this.error || t("classError.noPupils"));
    return this.preview.names.filter((_, at) => !this.unticked.has(at));
  }

  async #ask() {
    const [revision, blob] = [this.#revision, this.file ?? new Blob([`\ufeff${this.text}`])];
    const data = new Uint8Array(await blob.slice(0, MOST_BYTES + 1).arrayBuffer());
    let [preview, error] = [/** @type {Frame | undefined} */ (undefined), ""];
    try {
      if (this.file || this.text.trim()) preview = await query("preview_register", { data, ...this.columns });
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message;
    }
    if (revision === this.#revision) Object.assign(this, { preview, error });
    this.#read = revision;
    redraw();
  }
}

let [entered, enteredFor] = [new Register(), ""];

/** @param {ClassView} [group]  to add pupils to */
export function registerForm(group) {
  const subject = `${session.player?.id} ${group?.id}`;
  if (subject !== enteredFor) [entered, enteredFor] = [new Register(), subject];
  const save = submitting(async (fields) => {
    const given = { pupils: await entered.names(), language: pageLanguage.slice(0, 2) };
    if (!session.player?.account) await register(fields);
    const reply = await (group
      ? request("add_pupils", { ...given, class: group.id })
      : request("create_class", { ...given, name: fields.class_name }));
    enteredFor = "";
    /** @type {ClassView | undefined} */
    const made = reply.class;
    const newcomers = group ? `/${made?.pupils.slice(-given.pupils.length).map(({ id }) => id)}` : "";
    location.replace(made ? `#/classes/${made.id}/cards${newcomers}` : "#/classes");
  });
  const take = (/** @type {File | undefined} */ file) => file && entered.change({ file });
  const drop = (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  const source = entered.file
    ? html`<p class="note"><bdi>${entered.file.name}</bdi> <button type="button" class="link" @click=${() => entered.change({ file: undefined })}>${t("register.dropFile")}</button></p>`
    : html`<label class="field">${t("register.names")}
        <textarea rows="9" dir="auto" spellcheck="false" autocomplete="off" placeholder=${t("register.how")} .value=${live(entered.text)}
          @input=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => entered.change({ text: target.value })}></textarea></label>
      <label class="field">${t("register.file")}<input type="file" @change=${(/** @type {{target: HTMLInputElement}} */ { target }) => take(target.files?.[0])}></label>`;
  return html`<form class="halves" @submit=${save} @dragover=${(/** @type {Event} */ event) => event.preventDefault()} @drop=${drop}>
    <div class="card stack">
      ${
        group
          ? html`<h2>${t("class.addPupils")}</h2>`
          : html`<h1 tabindex="-1">${t("class.new")}</h1><p class="muted">${t("register.about")}</p>
        <label class="field">${t("register.className")}<input name="class_name" required maxlength="60" dir="auto" autocomplete="off" data-focus></label>`
      }
      ${source}
    </div>
    <div class="card stack">
      ${preview(group)}
      ${session.player?.account ? nothing : [html`<h2>${t("homework.password")}</h2><p class="muted">${t("register.passwordWhy")}</p>`, accountFields(), keepToggle()]}
      ${formError()}
      <button class="primary wide">${t(group ? "class.addPupils" : "register.make")}</button>
    </div>
  </form>`;
}

/** @param {ClassView} [group] */
function preview(group) {
  const { preview, error, unticked } = entered;
  if (!preview)
    return html`<h2>${t("class.pupils")}</h2><p class=${error ? "error" : "muted"} role="status">${error || t("register.empty")}</p>`;
  const { names, skipped, columns, first_column, last_column } = preview;
  const kept = names.filter((_, at) => !unticked.has(at));
  const all = [...(group?.pupils.map(({ name }) => name) ?? []), ...kept];
  const twins = [...new Set(kept.filter((name) => all.indexOf(name) !== all.lastIndexOf(name)))];
  const pupil = (/** @type {string} */ name, /** @type {number} */ at) =>
    chip(html`<bdi>${name}</bdi>`, !unticked.has(at), () => unticked.delete(at) || unticked.add(at));
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    entered.change({ columns: { first_column, last_column, [target.name]: Number(target.value) } });
  const choices = columns.map((text, at) => [at + 1, text || `${at + 1}`]);
  const menus = html`<div class="fields" @change=${choose}>
    ${menu("first_column", t("register.firstNames"), choices, first_column)}
    ${menu("last_column", t("register.surnames"), [[0, t("common.none")], ...choices], last_column)}</div>`;
  return html`<h2 aria-live="polite">${t("common.pupils", { count: kept.length })}</h2>
    ${columns.length > 1 ? keyed(preview, menus) : nothing}
    <div class="chips" role="group" aria-label=${t("class.pupils")}>${names.map(pupil)}</div>
    <small>${t("register.onlyNames")}</small>
    ${twins.length ? html`<p class="note">${t("register.twins", { names: twins.join(", ") })}</p>` : nothing}
    ${skipped.length ? html`<p class="note">${t("register.skipped", { lines: skipped.join(" · ") })}</p>` : nothing}`;
}
