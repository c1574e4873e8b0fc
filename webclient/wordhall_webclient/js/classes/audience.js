/** For whom work is set: anyone with its link, some classes, or some pupils of one. */

import { html, nothing } from "../../vendor/lit-html.js";
import { taughtClasses } from "../screens/lobby.js";
import { t } from "../text.js";
import { fetched } from "../ui/loading.js";
import { chip } from "../ui/selection.js";
import { named } from "./badge.js";

/** @type {Fetched<ClassDetailsMessage>} */
const details = fetched("class", 60_000);

export class Audience {
  /** @type {Set<string>} */
  #pupils = new Set();

  /** @param {string} [linked]  a class to begin with */
  constructor(linked) {
    this.classes = new Set(linked ? [linked] : []);
  }

  /** The fields of a request for each class; or of one, for a link. */
  get requests() {
    const pupils = this.classes.size === 1 && this.#pupils.size ? [...this.#pupils] : undefined;
    return this.classes.size ? [...this.classes].map((id) => ({ class: id, pupils })) : [{}];
  }

  draw() {
    const all = taughtClasses() ?? [];
    if (!all.length) return nothing;
    const flip = (/** @type {string} */ id) => {
      this.#pupils.clear();
      return id ? this.classes.delete(id) || this.classes.add(id) : this.classes.clear();
    };
    return html`<div class="field">${t("class.for")}<div class="chips" role="group" aria-label=${t("class.for")}>
        ${chip(t("class.anyone"), !this.classes.size, () => flip(""))}
        ${all.map(({ id, name }) => chip(html`<bdi>${name}</bdi>`, this.classes.has(id), () => flip(id)))}
      </div></div>${this.classes.size === 1 ? this.#somePupils([...this.classes][0]) : nothing}`;
  }

  /** @param {string} id */
  #somePupils(id) {
    const [answer, chosen] = [details({ class: id }), this.#pupils];
    const pupils = answer?.type === "class" ? answer.class.pupils : [];
    return html`<details><summary>${chosen.size ? t("class.onlySome", { count: chosen.size }) : t("class.whole")}</summary>
      <div class="chips">${pupils.map((each) => chip(named(each), chosen.has(each.id), () => chosen.delete(each.id) || chosen.add(each.id)))}</div></details>`;
  }
}
