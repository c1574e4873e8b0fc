/** A board's keys, arranged as the player likes them. */

import { comfort } from "../comfort.js";

const ROW_LENGTH = 10;

/** @type {Record<string, string[]>} */
export const LAYOUTS = {
  QWERTY: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  AZERTY: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  QWERTZ: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};

/** @param {BoardView} board */
export function keyRows({ keyboard, language }) {
  const own = keyboard.map((row) => row.split(" "));
  const keys = own.flat().sort(new Intl.Collator(language).compare);
  if (comfort.keyboard === "alphabetical") return inRows(keys);
  // A list in another script keeps its own.
  const rows = LAYOUTS[comfort.keyboard]?.map((row) => [...row].filter((key) => keys.includes(key)));
  if (!rows?.every((row) => row.length)) return own;
  const extra = keys.filter((key) => !rows.flat().includes(key));
  const [top, middle, bottom] = rows;
  return bottom.length + extra.length <= ROW_LENGTH + 1
    ? [top, middle, [...bottom, ...extra]]
    : [...rows, ...inRows(extra)];
}

/** As few as will hold them, of even length. @param {string[]} keys */
function inRows(keys) {
  const count = Math.ceil(keys.length / (ROW_LENGTH + 1));
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * length, (row + 1) * length));
}
