/** Pasted text or a file, and what the server's reader makes of it. */

import { query } from "../session.js";
import { t } from "../text.js";
import { chosenLanguage } from "../ui/lists.js";
import { redraw } from "../view.js";

const MOST_BYTES = 2 ** 20;
const TYPING_PAUSE_MS = 400;

/** @typedef {{header?: boolean, word_column?: number, clue_column?: number, swap?: boolean}} Choices */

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
  reading = false;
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

  /** The file's name, without its type and its language. */
  get name() {
    return this.file?.name.replace(/(\.[a-z]{2}([-_][a-z]{2})?)?\.[a-z]{2,4}$/i, "").slice(0, 60);
  }

  /** Change something that the reading depends on. @param {Partial<Source>} changes */
  change(changes = {}) {
    if ("file" in changes) Object.assign(this, { choices: {}, layout: undefined, preview: undefined });
    Object.assign(this, changes);
    if (this.empty) Object.assign(this, { choices: {}, layout: undefined });
    this.#changed(this);
    if (this.empty) Object.assign(this, { preview: undefined, error: "" });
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
    return this.preview;
  }

  async #read() {
    const revision = this.#revision;
    // With its mark, typed text leaves no encoding to be guessed.
    const { name, data } = this.file ?? { name: "", data: new TextEncoder().encode(`\ufeff${this.text}`) };
    let preview;
    let error = "";
    try {
      if (data.length > MOST_BYTES) throw new Error(t("editor.tooLarge"));
      const fields = {
        name,
        data,
        language: this.#language(),
        usual_language: chosenLanguage(),
        with_rows: true,
        ...this.choices,
      };
      preview = await query("preview_list", fields);
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message || t("editor.notRead");
    }
    if (revision === this.#revision)
      Object.assign(this, { preview, error, layout: preview?.layout ?? this.layout, reading: false });
    redraw();
  }
}
