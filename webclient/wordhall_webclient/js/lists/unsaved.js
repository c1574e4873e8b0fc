/** What is unsaved of the player's lists. It stays when the editor is left, and is never dropped unasked. */
import { playerStorage } from "../storage.js";

/** @typedef {{title?: string, language?: string, clue_language?: string, exact_accents?: boolean}} Settings */
/** @typedef {{version?: number, settings: Settings, rows: import("./rows.js").Row[], text: string, corrections?: import("./source.js").Source["corrections"]}} Unsaved */

/**
 * By player and list. A file is too large for the browser's storage, so it lasts as long as the page.
 * @type {Map<string, Partial<import("./source.js").Source>>}
 */
export const chosenFiles = new Map();

/** By list, and then by page. */
export function storedDrafts() {
  return playerStorage.get("drafts", /** @type {Record<string, Record<string, Unsaved>>} */ ({}));
}

export function hasUnsaved() {
  return Object.values(storedDrafts()).some((drafts) => Object.values(drafts).some(Boolean));
}

addEventListener("beforeunload", (event) => {
  if (chosenFiles.size || (!playerStorage.lasts("drafts") && hasUnsaved())) event.preventDefault();
});
