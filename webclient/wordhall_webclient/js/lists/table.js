/** The editor's table. Only the rows in sight are drawn, so 20,000 open as fast as twenty. */

import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { appeared } from "../guard.js";
import { t } from "../text.js";
import { picture, speaker } from "../ui/clue.js";
import { ask, succeeds } from "../ui/dialog.js";
import { menu, tell, toggle } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { hush } from "../ui/voice.js";
import { redraw } from "../view.js";
import { canListen, listen, pictureIn, uploaded } from "./row-media.js";
import { byUnit, lineOf } from "./rows.js";

const NARROW = matchMedia("(max-width: 34rem)"); // as in lists.css, where a clue then stands beneath its word
const SPARE_ROWS = 10;
const FEWEST_TO_SEARCH = 10;
const WORD_AND_CLUE = /^(.+?)(?:\t|\s[-–—=]\s)(.+)$/;

/** @typedef {import("./rows.js").Row} Row */

addEventListener("resize", redraw); // which changes the rows' height, and how many are in sight

const rowRem = () => (NARROW.matches ? 6.25 : 3);
const rowPixels = () => rowRem() * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

export class Table {
  #draft;
  #top = 0;
  #sought = "";
  /** Fixed at the search, so that a row doesn't vanish as it is retyped. @type {Set<Row> | undefined} */
  #found;
  /** @type {symbol | undefined} */
  #listening;
  /** @type {Row | undefined} */
  #heard;

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  draw() {
    const { rows } = this.#draft;
    const shown = this.#lines();
    const inSight = Math.ceil(innerHeight / rowPixels());
    const first = Math.max(0, Math.min(this.#top, shown.length - inSight) - SPARE_ROWS);
    const drawn = shown.slice(first, first + inSight + 2 * SPARE_ROWS);
    const [above, below] = [first, shown.length - first - drawn.length].map((n) => n * rowRem());
    const add = () => this.add().then(() => appeared()); // the new row is where the button was
    const scrolled = (/** @type {{target: HTMLElement}} */ { target }) => {
      this.#top = Math.floor(target.scrollTop / rowPixels());
      redraw();
    };
    return html`<div class="heading"><h2>${t("editor.table")}</h2><p class="muted">${t("common.words", { count: rows.filter(lineOf).length })}</p></div>
      ${rows.length < FEWEST_TO_SEARCH ? nothing : this.#search()}
      <div class="entry-rows" @scroll=${scrolled}>
        <ol aria-label=${t("editor.table")} .style=${`--row: ${rowRem()}rem; padding-block: ${above}rem ${below}rem`}>
          ${repeat(
            drawn,
            ({ row, heads }) => heads ?? row,
            ({ index, row, heads }) => (heads ? this.#heading(heads, row) : this.#row(index, row)),
          )}
        </ol>
      </div>
      ${this.#found?.size === 0 ? html`<p class="muted">${t("editor.notFound")}</p>` : nothing}
      <div class="actions">
        <button type="button" @click=${add}>${t("editor.addWord")}</button>
        <button type="button" @click=${() => this.#addUnit()}>${t("editor.addUnit")}</button>
        ${canListen(this.#draft.language) ? html`<button type="button" aria-pressed=${Boolean(this.#listening)} @click=${() => this.#listen().catch(tell)}>${icon("speaker")} ${t(this.#listening ? "editor.stop" : "editor.listen")}</button>` : nothing}
      </div>`;
  }

  /** At the end of a unit; by default, of the last. @param {string} [unit] */
  add(unit = this.#draft.rows[this.#draft.rows.length - 1]?.unit ?? "") {
    const draft = this.#draft;
    let last = byUnit(draft.rows).get(unit)?.pop();
    if (!last || last.word || last.clue) {
      last = { word: "", clue: "", unit };
      draft.rows.push(last);
      draft.regroup();
    }
    return this.show(draft.rows.indexOf(last));
  }

  /** Bring a row into sight, with the focus on its word. @param {number} index */
  async show(index, focus = true) {
    [this.#sought, this.#found] = ["", undefined];
    const place = this.#lines().findIndex((line) => line.index >= index);
    this.#top = place;
    await redraw();
    document.querySelector(".entry-rows")?.scrollTo(0, (place - 2) * rowPixels());
    if (focus) fieldAt(index, "word")?.focus();
  }

  /** The rows, and a heading before each unit's first. `heads` is that unit's number. */
  #lines() {
    const { rows } = this.#draft;
    const hasUnits = rows.some((row) => row.unit);
    /** @type {{index: number, row: Row, heads?: number}[]} */
    const lines = [];
    let heads = 0;
    for (const [index, row] of rows.entries()) {
      if (this.#found && !this.#found.has(row)) continue;
      const above = lines[lines.length - 1]?.row;
      if (hasUnits && (!above || (above.unit ?? "") !== (row.unit ?? "")))
        lines.push({ index, row, heads: ++heads });
      lines.push({ index, row });
    }
    return lines;
  }

  async #addUnit() {
    await this.add(this.#newName());
    appeared();
    const name = /** @type {HTMLInputElement} */ (
      [...document.querySelectorAll(".entry-rows .unit input")].pop()
    );
    name.focus();
    name.select();
  }

  #newName() {
    const units = byUnit(this.#draft.rows);
    const [, stem, last] = /^(\D*)(\d+)$/.exec([...units.keys()].pop() ?? "") ?? [];
    let number = last ? Number(last) : units.size;
    const name = () => (last ? `${stem}${number}` : t("editor.newUnit", { number }));
    do number++;
    while (units.has(name()));
    return name();
  }

  /** @param {Row[]} rows @param {string} unit */
  #move(rows, unit) {
    for (const row of rows) row.unit = unit;
    this.#draft.regroup();
  }

  /** @param {number} number @param {Row} first */
  #heading(number, { unit = "" }) {
    const rename = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const [units, name] = [byUnit(this.#draft.rows), target.value.trim()];
      const question = {
        title: t("editor.askMerge", { text: name || t("selection.noUnit") }),
        yes: t("editor.merge"),
      };
      if (name === unit || !units.has(name) || (await ask(question))) this.#move(units.get(unit) ?? [], name);
      else target.value = unit;
    };
    return html`<li class="unit"><input aria-label=${t("editor.unitAt", { number })} placeholder=${t("selection.noUnit")} dir="auto" maxlength="60" autocomplete="off" .value=${unit} @change=${rename}>
      <button type="button" class="quiet" aria-label=${t("editor.addTo", { text: unit })} @click=${() => this.add(unit)}>${icon("plus")}</button></li>`;
  }

  /** @param {Row} row */
  #more(row) {
    const draft = this.#draft;
    const units = byUnit(draft.rows);
    const [names, own] = [[...units.keys()], units.get(row.unit ?? "") ?? []];
    const choices = [
      ...names.map((name, at) => [at, name || t("selection.noUnit")]),
      ["new", t("editor.unitFromHere")],
    ];
    const action = (/** @type {Record<string, string>} */ { unit, say, remove }) => {
      Object.assign(row, { say }, remove && { picture: "" });
      if (unit === "new") return this.#move(own.slice(own.indexOf(row)), this.#newName());
      if (names[Number(unit)] !== (row.unit ?? ""))
        draft.rows = [...draft.rows.filter((each) => each !== row), row];
      this.#move([row], names[Number(unit)]);
    };
    const formOf = (/** @type {Event} */ event) =>
      /** @type {HTMLFormElement} */ (/** @type {HTMLInputElement} */ (event.currentTarget).form);
    const hear = (/** @type {Event} */ event) =>
      succeeds(({ say }) => void listen({ ...row, say }, draft.language).catch(tell), formOf(event));
    const choose = async (/** @type {Event & {target: HTMLInputElement}} */ event) => {
      const [file, form] = [event.target.files?.[0], formOf(event)];
      if (file && (await succeeds(() => this.#picture(row, file), form)))
        form.querySelector("button[value=yes]")?.dispatchEvent(new MouseEvent("click"));
    };
    const body = html`<div class="stack">${picture(row.picture)}
      <label class="drop"><input type="file" accept="image/*" @change=${choose}>
        <b>${t("editor.choosePicture")}</b> <small>${t("editor.pictureHint")}</small></label>
      ${row.picture ? toggle("remove", t("editor.removePicture"), "", false) : nothing}
      <div class="with-speaker">
        <label class="field">${t("editor.sayAs")}<input name="say" maxlength="100" dir="auto" autocomplete="off" autocapitalize="off" placeholder=${row.word} value=${row.say ?? ""}></label>
        ${row.word && canListen(draft.language) ? speaker(t("editor.listen"), /** @type {() => unknown} */ (hear)) : nothing}
      </div>
      ${menu("unit", t("editor.unit"), choices, names.indexOf(row.unit ?? ""))}</div>`;
    ask({ title: row.word || t("editor.word"), body, yes: t("common.done"), action });
  }

  /** @param {Row} row @param {Blob} file */
  async #picture(row, file) {
    row.picture = await uploaded(file);
    this.#draft.keep();
  }

  /** Word after word from the first in sight, until it is tapped again. */
  async #listen() {
    hush();
    const turn = this.#listening ? undefined : Symbol();
    this.#listening = turn;
    const [draft, from] = [this.#draft, this.#lines()[this.#top]?.index ?? 0];
    try {
      for (const row of draft.rows.slice(from).filter((each) => each.word && !each.removed)) {
        if (!turn || this.#listening !== turn || !document.querySelector(".entry-rows")) break;
        this.#heard = row;
        await this.show(draft.rows.indexOf(row), false);
        await listen(row, draft.language);
      }
    } finally {
      if (this.#listening === turn) [this.#listening, this.#heard] = [undefined, undefined];
      redraw();
    }
  }

  #search() {
    const search = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const wanted = target.value.trim().toLowerCase();
      const found = this.#draft.rows.filter(({ word, clue }) =>
        `${word}\t${clue}`.toLowerCase().includes(wanted),
      );
      [this.#sought, this.#found] = [target.value, wanted ? new Set(found) : undefined];
      document.querySelector(".entry-rows")?.scrollTo(0, 0);
      redraw();
    };
    return html`<input type="search" aria-label=${t("editor.find")} placeholder=${t("editor.find")} dir="auto" .value=${live(this.#sought)} @input=${search}>`;
  }

  /** @param {number} index @param {Row} row */
  #row(index, row) {
    const draft = this.#draft;
    const change = (/** @type {Partial<Row>} */ changes) => {
      Object.assign(row, changes);
      draft.keep();
    };
    /** Whoever types "caballo - horse" means a word and its clue. */
    const part = () => {
      const [, word, clue] = WORD_AND_CLUE.exec(row.word) ?? [];
      if (word && !row.clue) change({ word, clue });
    };
    /** Several lines are a list, for the reader. @param {ClipboardEvent} event */
    const paste = async (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!text.trim().includes("\n")) return;
      event.preventDefault();
      if (draft.source.file) await draft.addSource().catch(() => draft.source.change({ file: undefined }));
      draft.source.change({ text: [draft.source.text, text].filter(Boolean).join("\n") });
      draft.keep();
      /** @type {HTMLElement | null} */ (document.querySelector(".editor textarea"))?.focus();
    };
    /** @param {"word" | "clue"} name @param {string} label */
    const field = (name, label) => {
      /** @param {KeyboardEvent} event */
      const goOn = (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        const clueless = !row.clue;
        part();
        const next =
          name === "word" && (!row.clue || !clueless) ? fieldAt(index, "clue") : fieldAt(index + 1, "word");
        if (next) next.focus();
        else if (!this.#found) this.add();
      };
      return html`<input data-field=${name} aria-label=${t(name === "word" ? "editor.wordAt" : "editor.clueAt", { row: index + 1 })} placeholder=${label} dir="auto" maxlength="600"
        autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="next"
        .value=${live(row[name])} ?disabled=${row.removed} @keydown=${goOn} @change=${part}
        @paste=${name === "word" ? paste : nothing}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => change({ [name]: target.value })}>`;
    };
    /** @param {DragEvent | ClipboardEvent} event */
    const take = (event) => {
      const file = pictureIn("dataTransfer" in event ? event.dataTransfer : event.clipboardData);
      if (!file) return;
      event.preventDefault();
      event.stopPropagation(); // or the editor would read it as a list
      this.#picture(row, file).catch(tell);
    };
    // A deleted row stays until the save, so that a second tap can't delete its neighbour.
    return html`<li data-row=${index} class=${row === this.#heard ? "heard" : ""} @drop=${take} @paste=${take}>${field("word", t("editor.word"))}${field("clue", t("editor.clue"))}
      <button type="button" class="quiet" aria-label=${t("editor.moreAt", { row: index + 1 })} ?disabled=${row.removed} @click=${() => this.#more(row)}>${row.picture ? html`<img src=${`.${row.picture}`} alt="">` : icon("more")}</button>
      <button type="button" class="quiet" aria-label=${t(row.removed ? "editor.undoRow" : "editor.deleteRow", { row: index + 1 })}
        @click=${() => change({ removed: !row.removed })}>${icon(row.removed ? "undo" : "cross")}</button></li>`;
  }
}

/** @param {number} index @param {string} name @returns {HTMLElement | null} */
function fieldAt(index, name) {
  return document.querySelector(`.entry-rows [data-row="${index}"] [data-field=${name}]:enabled`);
}
