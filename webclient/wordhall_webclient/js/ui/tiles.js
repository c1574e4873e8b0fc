/** A word as tiles, as large as its space allows and wrapped between words. */

import { html } from "../../vendor/lit-html.js";
import { comfort } from "../comfort.js";
import "./measured-box.js";
import { isRightToLeft, t } from "../text.js";

const MOST_ROWS = 6;
const LONGEST_UNBROKEN = 16; // a longer word breaks rather than shrink past reading

/** @typedef {Pick<BoardView, "cells" | "language" | "keyboard"> & Partial<BoardView>} Shape */

/** A letter as tiles and keys show it. @param {string} letter @param {string} language */
export function cased(letter, language) {
  if (comfort.lowerCase) return letter.toLocaleLowerCase(language);
  const upper = letter.toLocaleUpperCase(language);
  return upper.length === letter.length ? upper : letter; // ß has to stay one tile
}

/** @param {string} cell */
const isLetter = (cell) => cell === "" || /^[\p{Ll}\p{Lu}\p{Lt}\p{Lo}ーゝゞヽヾ々ๆໆៗ]/u.test(cell);

/** Such as "7 letters" or "8 letters (5, 3)". @param {string[]} cells */
export function letterCount(cells) {
  const lengths = wordsOf(cells).map((word) => word.filter((index) => isLetter(cells[index])).length);
  const total = t("board.letters", { count: cells.filter(isLetter).length });
  return lengths.length > 1 ? `${total} (${lengths.join(", ")})` : total;
}

/** The board as it is read aloud. @param {string[]} cells */
export function spelled(cells) {
  return cells.map((cell) => (cell === " " ? t("board.space") : cell || t("board.blank"))).join(", ");
}

/** @param {Shape} board */
export function tiles({ cells: guessed, language, keyboard, answer, hits = [], status = "open" }) {
  const answerCells = answer ? graphemes(answer) : [];
  // Korean is guessed by jamo, and ends as the syllables that they make.
  const joins = answer && answerCells.length !== guessed.length;
  const cells = joins ? answerCells.map((cell) => (isLetter(cell) ? "" : cell)) : guessed;
  const answered = status === "failed" ? "missed" : "found";
  const words = wordsOf(cells);
  /** @param {number} index */
  const tile = (index) => {
    const cell = cells[index];
    const kind = cell ? (isLetter(cell) ? "found" : "mark") : answer ? answered : "hidden";
    const text = cased(cell || answerCells[index] || "", language);
    return html`<span class="tile ${kind}" .style=${`--place: ${index}; --order: ${Math.max(0, hits.indexOf(index))}`}>${text}</span>`;
  };
  const label = `${letterCount(guessed)}: ${answer ?? spelled(cells)}`;
  return html`<measured-box class="tiles-area ${words.length === 1 && cells.length <= LONGEST_UNBROKEN ? "one-row" : ""}">
    <div class="tiles ${status}" role="img" aria-label=${label} lang=${language} translate="no"
      dir=${isRightToLeft(keyboard[0] ?? "") ? "rtl" : "ltr"} .style=${`--fit: ${fit(words)}`}>
      ${words.map((word) => html`<span class="word ${word.length > LONGEST_UNBROKEN ? "broken" : ""}">${word.map(tile)}</span>`)}
    </div>
  </measured-box>`;
}

/** @param {string} text */
function graphemes(text) {
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The indexes of the cells, word by word. @param {string[]} cells */
function wordsOf(cells) {
  /** @type {number[][]} */
  const words = [[]];
  for (const [index, cell] of cells.entries()) {
    if (cell === " ") words.push([]);
    else words[words.length - 1].push(index);
  }
  return words;
}

/** A CSS length: the largest tile pitch over all ways to wrap. @param {number[][]} words */
function fit(words) {
  const lengths = words.map((word) => word.length);
  const options = [];
  let columns = lengths.reduce((sum, length) => sum + length + 1, -1);
  const longest = Math.max(...lengths);
  const fewest = Math.ceil(longest / Math.ceil(longest / LONGEST_UNBROKEN)); // so a broken word's rows are even
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    while (columns > fewest && rowsNeeded(lengths, columns - 1) <= rows) columns--;
    options.push(`min(var(--width) * 0.99 / ${columns}, var(--height) * 0.78 / ${rows})`);
  }
  return `max(${options.join(", ")})`;
}

/** @param {number[]} lengths @param {number} columns */
function rowsNeeded(lengths, columns) {
  let rows = 0;
  let used = columns;
  for (const length of lengths) {
    const fits = used + 1 + length <= columns;
    if (!fits) rows += Math.ceil(length / columns);
    used = fits ? used + 1 + length : Math.min(length, columns);
  }
  return rows;
}
