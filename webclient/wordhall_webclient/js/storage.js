/** What the browser remembers. Where storage is blocked, things last as long as the page. */

/** @param {"localStorage" | "sessionStorage"} area */
function shelf(area) {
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

export const inBrowser = shelf("localStorage");
export const inTab = shelf("sessionStorage");
