/** A list's rows while they are edited, and carrying their changes over to a newer version of the list. */

/**
 * @typedef {object} Row
 * @property {string} word
 * @property {string} clue
 * @property {string} [unit]
 * @property {string} [picture]  Its path.
 * @property {string} [say]  Another spelling, for a voice.
 * @property {string} [was]  Its line in the saved list; none if it was added.
 * @property {boolean} [removed]
 */

/** @param {string} line @returns {Row} */
export function rowOf(line) {
  const [word, clue = "", unit = "", picture = "", say = ""] = line.split("\t");
  return { word, clue, unit, picture, say };
}

/** @param {string} text  a line for each row */
export function linesIn(text) {
  return text ? text.split("\n") : [];
}

/** @param {Row} row */
export function lineOf({ word, clue, unit = "", picture = "", say = "", removed }) {
  const cells = [word, clue, unit, picture, say].map((text) => text.replaceAll("\t", " ").trim());
  return removed || !(cells[0] || cells[1] || picture) ? "" : cells.join("\t").trimEnd();
}

/** In the order in which the units first come. @param {Row[]} rows */
export function byUnit(rows) {
  /** @type {Map<string, Row[]>} */
  const units = new Map();
  for (const row of rows) units.get(row.unit ?? "")?.push(row) ?? units.set(row.unit ?? "", [row]);
  return units;
}

/** @param {Row} row */
export function isChanged(row) {
  return lineOf(row) !== (row.was ?? "");
}

/** @param {Row} row */
export function identity({ word, unit = "" }) {
  return `${word.split(" / ")[0].trim().toLowerCase()}\t${unit}`;
}

/**
 * The saved rows with the changes made to them, whichever version those were made on. No text that either
 * side wrote is lost: a clue that both changed gets both texts, and a word that both changed gets two rows.
 * @param {string} saved @param {Row[]} changes @returns {Row[]}
 */
export function withChanges(saved, changes) {
  /** @type {Row[]} */
  const rows = linesIn(saved).map((was) => ({ ...rowOf(was), was }));
  const byWord = new Map(rows.map((row) => [identity(row), row]));
  const byLine = new Map(rows.map((row) => [row.was, row])); // a word may stand twice, with two clues
  const rowFor = (/** @type {Row} */ { was }) =>
    was ? (byLine.get(was) ?? byWord.get(identity(rowOf(was)))) : undefined;
  /** @type {Row[]} */
  const added = [];
  for (const change of changes.filter(lineOf)) {
    const row = rowFor(change);
    if (!(row && edited(row, change))) added.push(rowOf(lineOf(change)));
  }
  for (const change of changes.filter((each) => !lineOf(each))) {
    const row = rowFor(change);
    if (row && lineOf(row) === change.was) row.removed = true;
  }
  // Last, since a row that is being deleted must not pass for the same word added again.
  const shown = new Set(rows.map(lineOf));
  return [...rows, ...added.filter((row) => !shown.has(lineOf(row)) && shown.add(lineOf(row)))];
}

/** False if the row's word has been changed to another meanwhile. @param {Row} row @param {Row} change */
function edited(row, change) {
  const before = rowOf(change.was ?? "");
  if (change.word !== before.word) {
    if (![before.word, change.word].includes(row.word)) return false;
    row.word = change.word;
  }
  for (const name of /** @type {const} */ (["unit", "picture", "say"]))
    if ((change[name] ?? "") !== before[name]) row[name] = change[name];
  const theirs = row.clue === before.clue || change.clue.includes(row.clue) ? "" : row.clue;
  if (change.clue !== before.clue) row.clue = [change.clue, theirs].filter(Boolean).join("; ");
  return true;
}
