/** The list that is being written or uploaded, and its preview as the server reads it. */

import { query, request, session } from "../session.js";
import { redraw } from "../view.js";

const MOST_BYTES = 2 ** 20;
const TYPING_PAUSE_MS = 400;

export class Draft {
  text = "";
  /** @type {{name: string, data: Uint8Array} | undefined} */
  file;
  title = "";
  /** Empty until the player chooses one: then the reader decides. */
  language = "";
  swap = false;
  exact_accents = false;
  /** @type {Frame | undefined} */
  preview;
  error = "";
  reading = false;
  owner = session.player?.id;
  #timer = 0;
  #revision = 0;

  /** @param {ListView | undefined} list  the saved list that this draft will replace */
  constructor(list) {
    this.id = list?.id;
    if (list) this.#load(list);
  }

  /** Change something that the reading depends on. @param {Partial<Draft>} changes */
  change(changes) {
    Object.assign(this, changes, { reading: true });
    const revision = ++this.#revision;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#read(revision), "text" in changes ? TYPING_PAUSE_MS : 0);
    redraw();
  }

  /** @param {File} file */
  async take(file) {
    // One byte over the limit is enough for the refusal, however large the file is.
    const data = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    this.change({ file: { name: file.name, data }, swap: false });
  }

  get suggestedTitle() {
    return this.preview?.title ?? this.file?.name.split(".")[0].slice(0, 60) ?? "";
  }

  async save() {
    const source = this.#source();
    if (!source.data.length) throw new Error("Paste some words or choose a file first.");
    await request("save_list", {
      ...source,
      list: this.id,
      title: this.title || this.suggestedTitle || "My list",
    });
  }

  /** @param {ListView} list */
  async #load(list) {
    Object.assign(this, { title: list.title, language: list.language, reading: true });
    try {
      const { data, exact_accents } = await query("export_list", { list: list.id, format: "text" });
      this.change({ text: new TextDecoder().decode(data), exact_accents });
    } catch (refusal) {
      Object.assign(this, { error: /** @type {Error} */ (refusal).message, reading: false });
      redraw();
    }
  }

  #source() {
    const { name, data } = this.file ?? { name: "", data: new TextEncoder().encode(this.text) };
    if (data.length > MOST_BYTES) {
      throw new Error("That is more than 1 MiB. Keep just the words and clues, or split the list.");
    }
    return {
      name,
      data,
      language: this.language || undefined,
      swap: this.swap,
      exact_accents: this.exact_accents,
    };
  }

  /** @param {number} revision */
  async #read(revision) {
    let preview;
    let error = "";
    try {
      if (this.file || this.text.trim()) preview = await query("preview_list", this.#source());
    } catch (refusal) {
      error = /** @type {Error} */ (refusal).message;
    }
    if (revision === this.#revision) Object.assign(this, { preview, error, reading: false });
    redraw();
  }
}
