/** Pasted text or a file, and what the server's reader makes of it. */

import { query } from "../session.js";
import { t } from "../text.js";
import { chosenLanguage } from "../ui/lists.js";
import { redraw } from "../view.js";
import { lineOf, linesIn, rowOf } from "./rows.js";

const MOST_BYTES = 2 ** 20;
const TYPING_PAUSE_MS = 400;

/** @typedef {{header?: boolean, word_column?: number, clue_column?: number, swap?: boolean, reading?: string}} Choices */
/** @typedef {import("./rows.js").Row} Row */

export class Source {
  text = "";
  /** @type {{name: string, data: Uint8Array} | undefined} */
  file;
  /** @type {Choices} */
  choices = {};
  /** @type {ListPreviewMessage | undefined} */
  preview;
  /** It outlasts a refusal, so that the choice which led to that can be taken back. @type {LayoutView | undefined} */
  layout;
  error = "";
  /** One that a refusal says would do for the words. */
  column = 0;
  reading = false;
  /** As they were read. @type {Row[]} */
  rows = [];
  /** Of the preview. */
  pages = 1;
  /** @type {Set<string>} */
  #unticked = new Set();
  /** New names of units. @type {Map<string, string>} */
  #names = new Map();
  #timer = 0;
  #revision = 0;
  #language;
  #changed;

  /**
   * @param {() => string | undefined} language  the list's, if it has one yet
   * @param {(source: Source) => void} changed
   */
  constructor(language, changed) {
    this.#language = language;
    this.#changed = changed;
  }

  get empty() {
    return !this.file && !this.text.trim();
  }

  /** The rows that are ticked, in their units as those are now named. */
  get kept() {
    return this.rows
      .filter((row) => this.isTicked(row))
      .map((row) => ({ ...row, unit: this.nameOf(row.unit).trim() }));
  }

  /** What a person has changed about the reading, in a form that can be stored. */
  get corrections() {
    return { choices: this.choices, unticked: [...this.#unticked], names: [...this.#names] };
  }

  set corrections({ choices, unticked, names }) {
    [this.choices, this.#unticked, this.#names] = [choices, new Set(unticked), new Map(names)];
  }

  /** @param {Row} row */
  isTicked(row) {
    return !this.#unticked.has(lineOf(row));
  }

  /** @param {Row[]} rows @param {boolean} on */
  tick(rows, on) {
    for (const row of rows) this.#unticked[on ? "delete" : "add"](lineOf(row));
    this.#changed(this);
  }

  nameOf(unit = "") {
    return this.#names.get(unit) ?? unit;
  }

  /** @param {string} unit @param {string} name */
  rename(unit, name) {
    this.#names.set(unit, name);
    this.#changed(this);
  }

  /** @param {Choices} choices  in addition to those made before */
  choose(choices) {
    this.change({ choices: { ...this.choices, ...choices } });
  }

  /** The file's name, without its type and its language. */
  get name() {
    return this.file?.name.replace(/(\.[a-z]{2}([-_][a-z]{2})?)?\.[a-z]{2,4}$/i, "").slice(0, 60);
  }

  /** Change something that the reading depends on. @param {Partial<Source>} changes */
  change(changes = {}) {
    const [first] = this.text.trim().split("\n", 1);
    const isReplaced = !this.file && changes.text !== undefined && !changes.text.includes(first.slice(0, 8));
    if ("file" in changes || isReplaced) this.#forget();
    Object.assign(this, changes);
    if (this.empty) this.#forget();
    this.#changed(this);
    this.reading = !this.empty;
    this.#revision++;
    clearTimeout(this.#timer);
    if (this.reading) this.#timer = setTimeout(() => this.#read(), "text" in changes ? TYPING_PAUSE_MS : 0);
    redraw();
  }

  /** @param {File} file */
  async take(file) {
    // One byte over the limit is enough for the refusal, however large the file is.
    const data = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    this.change({ file: { name: file.name, data } });
  }

  /** The preview of what is here now. */
  async current() {
    clearTimeout(this.#timer);
    while (!this.empty && (this.reading || !this.preview)) {
      await this.#read();
      if (this.error) throw new Error(this.error);
    }
    if (!this.preview?.unsure) return this.preview;
    await redraw();
    document.getElementById("doubt")?.focus();
    throw new Error(t("editor.chooseFirst"));
  }

  #forget() {
    Object.assign(this, {
      choices: {},
      layout: undefined,
      preview: undefined,
      error: "",
      column: 0,
      rows: [],
      pages: 1,
    });
    this.#unticked.clear();
    this.#names.clear();
  }

  async #read() {
    const revision = this.#revision;
    // With its mark, typed text leaves no encoding to be guessed.
    const { name, data } = this.file ?? { name: "", data: new TextEncoder().encode(`\ufeff${this.text}`) };
    let preview;
    let [error, column] = ["", 0];
    try {
      if (data.length > MOST_BYTES) throw new Error(t("editor.tooLarge"));
      const fields = {
        name,
        data,
        usual_language: chosenLanguage(),
        with_rows: true,
        ...this.choices,
        ...(this.#language() && { language: this.#language() }),
      };
      preview = await query("preview_list", fields);
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message || t("editor.notRead");
      column = Number(/** @type {ErrorMessage} */ (refusal).values?.column ?? 0);
    }
    const rows = linesIn(preview?.rows ?? "").map(rowOf);
    if (revision === this.#revision)
      Object.assign(this, {
        preview,
        error,
        column,
        rows,
        layout: preview?.layout ?? this.layout,
        reading: false,
      });
    redraw();
  }
}
