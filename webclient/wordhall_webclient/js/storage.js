/** What the browser remembers. Where storage is blocked, things last as long as the page. */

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
    /** @param {string} key @param {unknown} [value]  Without one, the key is removed. */
    set(key, value) {
      try {
        if (value === undefined) window[area].removeItem(`wordhall.${key}`);
        else window[area].setItem(`wordhall.${key}`, JSON.stringify(value));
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

const PLAYERS_KEYS = ["settings", "drafts"];
let owner = { id: "", area: inTab };

/** Each player's things are kept apart, so that nobody is shown another's. */
export const playerStorage = {
  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  get: (key, otherwise) => owner.area.get(`${key}.${owner.id}`, otherwise),
  /** @param {string} key @param {unknown} value */
  set: (key, value) => owner.id && owner.area.set(`${key}.${owner.id}`, value),
  /** Whether it would outlast the browser's closing. */
  lasts: (/** @type {string} */ key) =>
    owner.area === inBrowser &&
    inBrowser.get("visitor", "") !== owner.id &&
    inBrowser.lasts(`${key}.${owner.id}`),
};

/** From now on `playerStorage` is this player's. @param {string} id  "" for nobody @param {typeof inTab} area */
export function storeFor(id, area = inBrowser) {
  owner = { id, area };
  if (!id) return;
  for (const key of PLAYERS_KEYS) {
    // Version 0.2 kept one player's things, under the bare key.
    for (const [from, name] of /** @type {const} */ ([
      [area === inTab ? inBrowser : inTab, `${key}.${id}`],
      [inBrowser, key],
    ])) {
      const found = from.get(name, undefined);
      if (found) playerStorage.set(key, { .../** @type {object} */ (found), ...playerStorage.get(key, {}) });
      from.set(name);
    }
  }
}

/** @param {string} id */
export function eraseStorageOf(id) {
  for (const key of PLAYERS_KEYS)
    for (const area of [inTab, inBrowser]) for (const name of [key, `${key}.${id}`]) area.set(name);
}

/** The player's choices in forms. */
export const settings = {
  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  get: (key, otherwise) =>
    playerStorage.get("settings", /** @type {Record<string, T>} */ ({}))[key] ?? otherwise,
  /** @param {string} key @param {unknown} value */
  set: (key, value) => playerStorage.set("settings", { ...playerStorage.get("settings", {}), [key]: value }),
};
