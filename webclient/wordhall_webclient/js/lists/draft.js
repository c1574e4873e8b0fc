/** A list that is being made or edited. What is unsaved of it outlasts a reload. */

import { query, request, session } from "../session.js";
import { playerStorage } from "../storage.js";
import { t } from "../text.js";
import { chosenLanguage } from "../ui/lists.js";
import { redraw } from "../view.js";
import { byUnit, identity, isChanged, lineOf, rowOf, withChanges } from "./rows.js";
import { Source } from "./source.js";
import { chosenFiles, storedDrafts } from "./unsaved.js";

const NEW = "new";
const MOST_BYTES = 2 ** 20 + 40_000; // with a tab and a line end for each row

/** @typedef {import("./rows.js").Row} Row */
/** @typedef {import("./unsaved.js").Settings} Settings */
/** @typedef {import("./unsaved.js").Unsaved} Unsaved */

/** Each page has a place of its own in the browser's storage, so that no tab writes over another's words. */
const PAGE = Math.random().toString(36);

const fileKey = (/** @type {string} */ id) => `${session.player?.id} ${id}`;

/** @param {string} id @param {Unsaved} [own] @param {Record<string, Unsaved>} [others] */
function store(id, own, others = storedDrafts()[id]) {
  playerStorage.set("drafts", { ...storedDrafts(), [id]: { ...others, [PAGE]: own } });
}

/** @param {string} id */
function draftsOf(id) {
  return Object.values(storedDrafts()[id] ?? {}).filter(Boolean);
}

export function hasDraft(id = NEW) {
  return draftsOf(id).length > 0 || chosenFiles.has(fileKey(id));
}

export class Draft {
  owner = session.player?.id;
  /** @type {ListRowsMessage | undefined} */
  saved;
  /** Only those that the player has chosen. @type {Settings} */
  settings = {};
  /** @type {Row[]} */
  rows = [];
  source = new Source(
    () => this.settings.language ?? this.saved?.language,
    ({ file, corrections }) => {
      if (file) chosenFiles.set(fileKey(this.id), { file, corrections });
      else chosenFiles.delete(fileKey(this.id));
      if (this.opened) this.keep();
    },
  );
  opened = false;
  notice = "";

  constructor(id = NEW) {
    this.id = id;
  }

  get title() {
    return this.settings.title ?? this.saved?.title ?? "";
  }

  get suggestedTitle() {
    return this.source.preview?.title || this.source.name || t("editor.untitled");
  }

  get language() {
    return (
      this.settings.language ?? this.saved?.language ?? this.source.preview?.language ?? chosenLanguage()
    );
  }

  get clueLanguage() {
    return (
      this.settings.clue_language ??
      this.saved?.clue_language ??
      this.source.preview?.clue_language ??
      undefined
    );
  }

  get exactAccents() {
    return this.settings.exact_accents ?? (this.saved ?? this.source.preview)?.exact_accents ?? false;
  }

  /** Start from what is saved now, with whatever any tab left unsaved on top. */
  async open() {
    [this.opened, this.saved, this.notice] = [false, undefined, ""];
    try {
      if (this.id !== NEW)
        this.saved = /** @type {ListRowsMessage} */ (await query("open_list", { list: this.id }));
      if (draftsOf(this.id).some(({ version }) => version && version !== this.saved?.version))
        this.notice = "editor.overtaken";
    } catch (refusal) {
      const { code, message } = /** @type {ErrorMessage} */ (refusal);
      this.notice = code === "unknown_list" ? "editor.deleted" : message;
      if (code !== "unknown_list") return redraw();
    }
    if (this.owner !== session.player?.id) return;
    const drafts = draftsOf(this.id);
    const changes = new Map(drafts.flatMap(({ rows }) => rows.map((row) => [JSON.stringify(row), row])));
    this.settings = Object.assign({}, ...drafts.map(({ settings }) => settings));
    [this.rows, this.opened] = [withChanges(this.saved?.rows ?? "", [...changes.values()]), true];
    const text = [...new Set(drafts.map(({ text }) => text))].filter(Boolean).join("\n");
    const corrections = drafts.find((each) => each.corrections)?.corrections;
    this.source.change({ text, ...(corrections && { corrections }), ...chosenFiles.get(fileKey(this.id)) });
    store(this.id, undefined, {}); // they are all this page's now
    this.regroup();
  }

  /** Call after rows have been added or moved, so that each unit's stand together. */
  regroup() {
    this.rows = [...byUnit(this.rows).values()].flat();
    this.keep();
  }

  /** Call after every change. */
  keep() {
    const { settings, source, saved } = this;
    const rows = this.rows.filter(isChanged);
    const changed = rows.length || source.text || Object.keys(settings).length;
    const pasted = { text: source.text, corrections: source.file ? undefined : source.corrections };
    store(this.id, changed ? { version: saved?.version, settings, rows, ...pasted } : undefined);
    redraw();
  }

  discard() {
    this.source.change({ file: undefined, text: "" });
    store(this.id, undefined, {});
    return this.open();
  }

  /** Move the pasted or uploaded words into the rows. Returns how many of them were there already. */
  async addSource() {
    const preview = await this.source.current();
    if (!preview) return 0;
    if (!this.saved) {
      const title = this.title || this.suggestedTitle;
      this.settings = { ...this.#allSettings(), title };
    }
    this.rows = this.rows.filter((row) => row.was || lineOf(row));
    const present = new Map(this.rows.filter(lineOf).map((row) => [identity(row), row]));
    let repeats = 0;
    for (const row of this.source.kept) {
      const same = present.get(identity(row));
      if (same && (!row.clue || !same.clue || row.clue === same.clue)) {
        same.clue ||= row.clue;
        repeats++;
      } else this.rows.push(row);
    }
    this.source.change(this.source.file ? { file: undefined } : { text: "" });
    this.regroup();
    return repeats;
  }

  async save() {
    const { file } = this.source;
    await this.addSource();
    if (file) this.source.change({ text: "" }); // only what was previewed is saved
    const rows = this.rows.map(lineOf).join("\n");
    if (!rows.trim()) throw new Error(t("editor.empty"));
    if (new Blob([rows]).size > MOST_BYTES) throw new Error(t("editor.tooLarge"));
    this.keep(); // another tab may have taken this page's draft over
    const { saved, language, exactAccents: exact_accents } = this;
    const replaced = saved && { list: this.id, version: saved.version };
    try {
      await request("save_rows", {
        rows,
        title: this.title || t("editor.untitled"),
        language,
        exact_accents,
        clue_language: this.clueLanguage,
        ...replaced,
      });
    } catch (refusal) {
      const { code } = /** @type {ErrorMessage} */ (refusal);
      if (code === "unknown_list") this.#detach();
      else if (code === "list_changed") await this.open();
      else throw refusal;
      throw new Error(
        t("editor.notSaved", { reason: t(code === "unknown_list" ? "editor.deleted" : "editor.overtaken") }),
      );
    }
    store(this.id);
  }

  #allSettings() {
    const { title, language, exactAccents: exact_accents, clueLanguage: clue_language } = this;
    return { title, language, exact_accents, clue_language };
  }

  /** The saved list is gone, so every row is now unsaved. */
  #detach() {
    this.settings = this.#allSettings();
    this.rows = this.rows.map(lineOf).filter(Boolean).map(rowOf);
    [this.saved, this.notice] = [undefined, "editor.deleted"];
    this.keep();
  }
}
