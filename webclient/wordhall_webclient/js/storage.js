/** What the browser remembers, such as its player. Where storage is blocked, things last as long as the page. */

/** @param {"localStorage" | "sessionStorage"} area */
function storageIn(area) {
  /** @type {Map<string, unknown>} */
  const fallback = new Map();
  return {
    /** @template T @param {string} key @param {T} otherwise @returns {T} */
    get(key, otherwise) {
      try {
        return (
          JSON.parse(window[area].getItem(`wordhall.${key}`) ?? "null") ?? fallback.get(key) ?? otherwise
        );
      } catch {
        return /** @type {T} */ (fallback.get(key) ?? otherwise);
      }
    },
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        window[area].setItem(`wordhall.${key}`, JSON.stringify(value));
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const inBrowser = storageIn("localStorage");
export const inTab = storageIn("sessionStorage");

// Tabs share one player, except that a host who tries her own join link becomes a guest.
const invitedTo = location.hash.match(/^#\/join\/(\w+)/)?.[1].toUpperCase();
if (invitedTo === inBrowser.get("hosting", "")) inTab.set("separate", true);
const playerStorage = inTab.get("separate", false) ? inTab : inBrowser;

export function keptToken() {
  return playerStorage.get("token", "");
}

/** @param {string} token */
export function keepToken(token) {
  playerStorage.set("token", token);
  playerStorage.set("hosting", "");
}

/** @param {string} code */
export function noteHosting(code) {
  playerStorage.set("hosting", code);
}
