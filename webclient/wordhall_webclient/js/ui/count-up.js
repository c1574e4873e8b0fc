/** A number that climbs or falls to its new value. */

import { html } from "../../vendor/lit-html.js";
import { number } from "../text.js";

const CLIMB_MS = 800;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {number} value @param {number} [first]  where it starts when it first appears */
export function countUp(value, first = value) {
  return html`<count-up .course=${[first, value]}></count-up>`;
}

customElements.define(
  "count-up",
  class extends HTMLElement {
    /** @type {number | undefined} */
    #target;
    #shown = 0;

    /** @param {number[]} course */
    set course([first, value]) {
      if (value === this.#target) return;
      const [from, began] = [this.#target === undefined ? first : this.#shown, performance.now()];
      this.#target = value;
      const step = () => {
        if (this.#target !== value) return;
        const part = wantsStillness() ? 1 : Math.min(1, (performance.now() - began) / CLIMB_MS);
        this.#shown = Math.round(from + (value - from) * part);
        this.textContent = number(this.#shown);
        if (this.#shown !== value) requestAnimationFrame(step);
      };
      step();
    }
  },
);
