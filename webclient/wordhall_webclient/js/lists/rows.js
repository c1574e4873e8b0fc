/** A list's rows while they are edited, and carrying their changes over to a newer version of the list. */

/**
 * @typedef {object} Row
 * @property {string} word
 * @property {string} clue
 * @property {string} [was]  Its line in the saved list; none if it was added.
 * @property {boolean} [removed]
 */

/** @param {string} line @returns {Row} */
export function rowOf(line) {
  const [word, clue = ""] = line.split("\t");
  return { word, clue };
}

/** @param {string} text  a line for each row */
export function linesIn(text) {
  return text ? text.split("\n") : [];
}

/** @param {Row} row */
export function lineOf({ word, clue, removed }) {
  return removed ? "" : `${word.replaceAll("\t", " ").trim()}\t${clue.trim()}`.trimEnd();
}

/** @param {Row} row */
export function isChanged(row) {
  return lineOf(row) !== (row.was ?? "");
}

/** @param {Row} row */
export function identity({ word }) {
  return word.split(" / ")[0].trim().toLowerCase();
}

/**
 * The saved rows with the changes made to them, whichever version those were made on. Where both sides
 * changed a clue, it gets both texts.
 * @param {string} saved @param {Row[]} changes @returns {Row[]}
 */
export function withChanges(saved, changes) {
  /** @type {Row[]} */
  const rows = linesIn(saved).map((was) => ({ ...rowOf(was), was }));
  const byWord = new Map(rows.map((row) => [identity(row), row]));
  for (const change of changes) {
    const before = rowOf(change.was ?? "");
    const row = byWord.get(identity(before));
    if (change.removed) {
      if (row && row.was === change.was) row.removed = true;
    } else if (row) {
      if (change.word !== before.word) row.word = change.word;
      const theirs = row.clue === before.clue || change.clue.includes(row.clue) ? "" : row.clue;
      if (change.clue !== before.clue) row.clue = [change.clue, theirs].filter(Boolean).join("; ");
    } else if (byWord.get(identity(change))?.was !== lineOf(change)) {
      rows.push({ word: change.word, clue: change.clue });
    }
  }
  return rows;
}
