/** The physical keyboard. A key is read by its character, so every layout works. */

/**
 * The letter that a key press means as a guess, or "" if it is typing, a shortcut or no letter.
 * @param {KeyboardEvent} event
 */
export function letterOf(event) {
  const { key, target } = event;
  if (event.repeat || event.isComposing || event.metaKey || !/^\p{L}\p{M}*$/u.test(key ?? "")) return "";
  if (target instanceof Element && target.closest("input, select, textarea")) return "";
  // AltGr reads as Ctrl+Alt on Windows, and Option on a Mac as Alt; either makes letters beyond a to z.
  const makesLetter = event.getModifierState("AltGraph") || (event.altKey && !/[a-z]/i.test(key));
  return (event.ctrlKey || event.altKey) && !makesLetter ? "" : key;
}
