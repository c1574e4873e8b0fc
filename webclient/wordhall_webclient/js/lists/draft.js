/** A list that is being made or edited. What is unsaved of it outlasts a reload. */

import { query, request, session } from "../session.js";
import { inTab, playerStorage } from "../storage.js";
import { redraw } from "../view.js";
import { identity, isChanged, lineOf, linesIn, rowOf, withChanges } from "./rows.js";
import { Source } from "./source.js";

const NEW = "new";
const MOST_BYTES = 2 ** 20 + 40_000; // with a tab and a line end for each row
const OVERTAKEN =
  "This list was changed elsewhere. It now shows those changes together with yours; look it over, then save.";
const DELETED = "This list was deleted elsewhere. Saving makes a new list of what is here.";

/** @typedef {import("./rows.js").Row} Row */
/** @typedef {{title?: string, language?: string, exact_accents?: boolean}} Settings */
/** @typedef {{version?: number, settings: Settings, rows: Row[], text: string}} Unsaved */

/** The browser keeps the latest of each list, and each tab its own, which no other tab writes over. */
const unsaved = {
  key: (/** @type {string} */ id) => `draft.${session.player?.id}.${id}`,
  all: () => playerStorage.get("drafts", /** @type {Record<string, Unsaved | undefined>} */ ({})),
  get: (/** @type {string} */ id) => inTab.get(unsaved.key(id), unsaved.all()[id]),
  /** @param {string} id @param {Unsaved} [draft] */
  set(id, draft) {
    const all = unsaved.all();
    if (draft || JSON.stringify(all[id]) === JSON.stringify(unsaved.get(id)))
      playerStorage.set("drafts", { ...all, [id]: draft });
    inTab.set(unsaved.key(id), draft ?? null);
  },
};

export function hasDraft(id = NEW) {
  return Boolean(unsaved.get(id));
}

export class Draft {
  owner = session.player?.id;
  /** @type {ListRowsMessage | undefined} */
  saved;
  /** Only those that the player has chosen. @type {Settings} */
  settings = {};
  /** @type {Row[]} */
  rows = [];
  source = new Source(() => this.settings.language ?? this.saved?.language);
  opened = false;
  notice = "";

  constructor(id = NEW) {
    this.id = id;
  }

  get title() {
    return this.settings.title ?? this.saved?.title ?? "";
  }

  get suggestedTitle() {
    return this.source.preview?.title || this.source.name || "My list";
  }

  get language() {
    return this.settings.language ?? this.saved?.language ?? this.source.preview?.language ?? "en";
  }

  get exactAccents() {
    return this.settings.exact_accents ?? (this.saved ?? this.source.preview)?.exact_accents ?? false;
  }

  /** Whether a reload would lose something: a file, or what the browser had no room for. */
  get atRisk() {
    return Boolean(this.source.file) || (hasDraft(this.id) && !inTab.lasts(unsaved.key(this.id)));
  }

  /** Start from what is saved now, with whatever was unsaved on top. */
  async open() {
    const { version, settings = {}, rows = [], text = "" } = unsaved.get(this.id) ?? {};
    [this.opened, this.saved, this.notice] = [false, undefined, ""];
    try {
      if (this.id !== NEW)
        this.saved = /** @type {ListRowsMessage} */ (await query("open_list", { list: this.id }));
      if (version && version !== this.saved?.version) this.notice = OVERTAKEN;
    } catch (refusal) {
      const { code, message } = /** @type {ErrorMessage} */ (refusal);
      this.notice = code === "unknown_list" ? DELETED : message;
      if (code !== "unknown_list") return redraw();
    }
    Object.assign(this, { settings, rows: withChanges(this.saved?.rows ?? "", rows), opened: true });
    this.source.change({ text });
    this.keep();
  }

  /** Call after every change. */
  keep() {
    const { settings, source, saved } = this;
    const rows = this.rows.filter(isChanged);
    const changed = rows.length || source.text || Object.keys(settings).length;
    unsaved.set(
      this.id,
      changed ? { version: saved?.version, settings, rows, text: source.text } : undefined,
    );
    redraw();
  }

  discard() {
    unsaved.set(this.id);
    this.source.change({ file: undefined, text: "" });
    return this.open();
  }

  /** Move the pasted or uploaded words into the rows. Returns how many of them were there already. */
  async addSource() {
    const preview = await this.source.current();
    if (!preview) return 0;
    if (!this.saved) {
      const title = this.title || this.suggestedTitle;
      this.settings = { title, language: this.language, exact_accents: this.exactAccents };
    }
    this.rows = this.rows.filter((row) => row.was || lineOf(row));
    const present = new Map(this.rows.filter(lineOf).map((row) => [identity(row), row]));
    let repeats = 0;
    for (const row of linesIn(preview.rows ?? "").map(rowOf)) {
      const same = present.get(identity(row));
      if (same && (!row.clue || !same.clue || row.clue === same.clue)) {
        same.clue ||= row.clue;
        repeats++;
      } else this.rows.push(row); // with two clues for one word, the player has to choose
    }
    this.source.change(this.source.file ? { file: undefined } : { text: "" });
    this.keep();
    return repeats;
  }

  async save() {
    while (!this.source.empty) await this.addSource();
    const rows = this.rows.map(lineOf).join("\n");
    if (!rows.trim()) throw new Error("Paste some words or choose a file first.");
    if (new Blob([rows]).size > MOST_BYTES)
      throw new Error("The words and clues come to more than 1 MiB. Split the list into smaller ones.");
    const { saved, language, exactAccents: exact_accents } = this;
    const replaced = saved && { list: this.id, version: saved.version };
    try {
      await request("save_rows", {
        rows,
        title: this.title || "My list",
        language,
        exact_accents,
        ...replaced,
      });
    } catch (refusal) {
      const { code } = /** @type {ErrorMessage} */ (refusal);
      if (code === "unknown_list") this.#detach();
      else if (code === "list_changed") await this.open();
      else throw refusal;
      throw new Error(`Not saved yet. ${code === "unknown_list" ? DELETED : OVERTAKEN}`);
    }
    unsaved.set(this.id);
  }

  /** The saved list is gone, so every row is now unsaved. */
  #detach() {
    this.settings = { title: this.title, language: this.language, exact_accents: this.exactAccents };
    this.rows = this.rows.filter(lineOf).map(({ word, clue }) => ({ word, clue }));
    [this.saved, this.notice] = [undefined, DELETED];
    this.keep();
  }
}
