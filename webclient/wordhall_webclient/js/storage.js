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
          fallback.get(key) ?? JSON.parse(window[area].getItem(`wordhall.${key}`) ?? "null") ?? otherwise
        );
      } catch {
        return /** @type {T} */ (fallback.get(key) ?? otherwise);
      }
    },
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        window[area].setItem(`wordhall.${key}`, JSON.stringify(value));
        fallback.delete(key);
      } catch {
        fallback.set(key, value);
      }
    },
    lasts: (/** @type {string} */ key) => !fallback.has(key),
  };
}

export const inBrowser = storageIn("localStorage");
export const inTab = storageIn("sessionStorage");

// Tabs share one player, except that a host who tries her own join link becomes a guest.
const invitedTo = location.hash.match(/^#\/join\/(\w+)/)?.[1].toUpperCase();
if (invitedTo === inBrowser.get("hosting", "")) inTab.set("separate", true);
export const playerStorage = inTab.get("separate", false) ? inTab : inBrowser;

export function keptToken() {
  return playerStorage.get("token", "");
}

/** @param {string} token */
export function keepToken(token) {
  playerStorage.set("token", token);
  playerStorage.set("hosting", "");
  playerStorage.set("settings", {});
  playerStorage.set("drafts", {});
}

/** Whether the player would outlast a reload. */
export function storageLasts() {
  return playerStorage.lasts("token");
}

/** Hear of a login or logout in another tab. @param {(token: string) => void} follow */
export function onTokenChange(follow) {
  // A page that comes back from the browser's cache has missed its events.
  addEventListener("pageshow", ({ persisted }) => persisted && follow(keptToken()));
  addEventListener(
    "storage",
    ({ key, newValue }) => key === "wordhall.token" && newValue && follow(keptToken()),
  );
}

/** The player's choices in forms. The next player starts afresh. */
export const settings = {
  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  get: (key, otherwise) =>
    playerStorage.get("settings", /** @type {Record<string, T>} */ ({}))[key] ?? otherwise,
  /** @param {string} key @param {unknown} value */
  set: (key, value) => playerStorage.set("settings", { ...playerStorage.get("settings", {}), [key]: value }),
};

/** @param {string} code */
export function noteHosting(code) {
  playerStorage.set("hosting", code);
}
