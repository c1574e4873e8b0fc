/** Choosing some units of a list, further lists, and the direction in which they are asked. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { languageName, number, pageLanguage, t } from "../text.js";
import { redraw } from "../view.js";
import { icon } from "./icons.js";
import { languageMenu, listsOnOffer, listTitle } from "./lists.js";
import { fetched } from "./loading.js";

const MOST_LISTS = 10;

/** One of several that can be ticked. @param {Content} label @param {boolean} on @param {() => unknown} flip */
export function chip(label, on, flip) {
  return html`<label class="chip ${on ? "chosen" : ""}">
    <input type="checkbox" .checked=${live(on)} @change=${() => [flip(), redraw()]}>${label}</label>`;
}

class Part {
  /** @type {Set<string>} */
  chosen = new Set();
  /** @type {Fetched<ListDescriptionMessage>} */
  #describe = fetched("describe_list", 600_000);

  /** @param {string} list */
  constructor(list) {
    this.list = list;
  }

  get about() {
    const answer = this.#describe({ list: this.list }, session.lists);
    return answer?.type === "list_description" ? answer : undefined;
  }

  /** Those that are played. */
  get units() {
    return (this.about?.units ?? []).filter(({ name }) => !this.chosen.size || this.chosen.has(name));
  }

  draw() {
    const { chosen } = this;
    const units = this.about?.units ?? [];
    const unit = (/** @type {UnitView} */ { name, size }) =>
      chip(
        html`<bdi>${name || t("selection.noUnit")}</bdi> <small>(${number(size)})</small>`,
        chosen.has(name),
        () => chosen.delete(name) || chosen.add(name),
      );
    if (units.length < 2) return nothing;
    return html`<div class="chips units" role="group" aria-label=${t("selection.units")}>
      ${chip(t("selection.all"), !chosen.size, () => chosen.clear())} ${units.map(unit)}</div>`;
  }
}

export class Selection {
  /** @type {Part[]} */
  #parts = [];
  #reverse = false;
  #clueLanguage = "";

  /** Call it first whenever the form is drawn. Another list starts the choice anew. @param {string} list */
  of(list) {
    if (this.#parts[0]?.list !== list)
      [this.#parts, this.#reverse, this.#clueLanguage] = [[new Part(list)], false, ""];
    return this;
  }

  clear() {
    this.#parts = [];
  }

  /** As a request takes them. */
  get fields() {
    const [first, ...more_lists] = this.#parts.map(({ list, chosen, units }) => ({
      list,
      units: chosen.size ? units.map(({ name }) => name) : [],
    }));
    const clue_language = this.#clueLanguage || undefined;
    return { units: first?.units ?? [], more_lists, reverse: this.#reverse, clue_language };
  }

  /** The words that are chosen; 0 until that is known. */
  get size() {
    return this.#count(this.#reverse ? "reversible" : "size");
  }

  /** The chosen words that have neither a clue nor a picture. */
  get unclued() {
    return this.#reverse ? 0 : this.#count("size") - this.#count("clued");
  }

  /** Those of the first list that are chosen. */
  get units() {
    return this.#parts[0]?.units ?? [];
  }

  get isTranslation() {
    const about = this.#parts[0]?.about;
    return Boolean(about?.clue_language) && about?.clue_language !== about?.list.language;
  }

  /** Of the words that are asked for. */
  get language() {
    const about = this.#parts[0]?.about;
    return (this.#reverse ? this.#clueLanguage || about?.clue_language : about?.list.language) ?? "";
  }

  /** @param {boolean} several  whether more lists can be added */
  draw(several) {
    const [first, ...others] = this.#parts;
    const other = (/** @type {Part} */ part) => {
      const title = listTitle(part.list, listsOnOffer().find(({ id }) => id === part.list)?.title ?? "");
      const remove = () => [this.#parts.splice(this.#parts.indexOf(part), 1), redraw()];
      return html`<div class="heading"><b>+ <bdi>${title}</bdi></b>
        <button type="button" class="quiet round" aria-label=${t("selection.remove", { title })} @click=${remove}>${icon("cross")}</button>
      </div>${part.draw()}`;
    };
    return html`${first.draw()} ${others.map(other)} ${several ? this.#adder() : nothing} ${this.#direction()}`;
  }

  /** @param {"size" | "reversible" | "clued"} figure */
  #count(figure) {
    return this.#parts.flatMap(({ units }) => units).reduce((sum, unit) => sum + unit[figure], 0);
  }

  #adder() {
    const language = this.#parts[0].about?.list.language;
    const free = listsOnOffer().filter(
      (list) => list.language === language && !this.#parts.some((part) => part.list === list.id),
    );
    const add = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      if (target.value) this.#parts.push(new Part(target.value));
      target.value = "";
      redraw();
    };
    if (!free.length || this.#parts.length === MOST_LISTS) return nothing;
    return html`<select class="add-list" aria-label=${t("selection.add")} @change=${add}>
      <option value="">+ ${t("selection.add")}</option>
      ${free.map(({ id, title }) => html`<option value=${id}>${listTitle(id, title)}</option>`)}</select>`;
  }

  #direction() {
    const { about } = this.#parts[0];
    if (!about?.clue_language) return nothing;
    const [words, clues] = [about.list.language, this.#clueLanguage || about.clue_language];
    const way = (/** @type {string} */ from, /** @type {string} */ to) =>
      from === to ? "" : ` (${languageName(from, pageLanguage)} → ${languageName(to, pageLanguage)})`;
    const turn = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#reverse = Boolean(target.value);
      redraw();
    };
    const speak = (/** @type {string} */ tag) => {
      this.#clueLanguage = tag;
      redraw();
    };
    const lacking = this.#reverse ? this.#count("size") - this.size : 0;
    return html`<div class="stack">
      <label class="field">${t("selection.ask")}<select @input=${turn}>
        <option value="" .selected=${live(!this.#reverse)}>${t("selection.word")}${way(clues, words)}</option>
        <option value="reverse" .selected=${live(this.#reverse)}>${t("selection.clue")}${way(words, clues)}</option>
      </select></label>
      ${this.#reverse ? languageMenu("clue_language", t("editor.clueLanguage"), clues, speak) : nothing}
    </div>
    <p class="note" role="status">${lacking ? t("selection.leftOut", { count: lacking }) : ""}</p>`;
  }
}
