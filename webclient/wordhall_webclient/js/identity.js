/** Which player this tab is. Tabs share one, except that a host who tries her own join link becomes a guest. */

import { inBrowser, inTab } from "./storage.js";

const invitedTo = location.hash.match(/^#\/join\/(\w+)/)?.[1].toUpperCase();
if (invitedTo === inBrowser.get("hosting", "")) inTab.set("separate", true);
const shelf = inTab.get("separate", false) ? inTab : inBrowser;

export function keptToken() {
  return shelf.get("token", "");
}

/** @param {string} token */
export function keepToken(token) {
  shelf.set("token", token);
  shelf.set("hosting", "");
}

/** @param {string} code */
export function noteHosting(code) {
  shelf.set("hosting", code);
}
