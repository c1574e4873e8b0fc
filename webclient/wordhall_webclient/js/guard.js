/**
 * What has just appeared takes no tap or key, since that was meant for what was there before.
 * Screens and dialogs report here; no button guards itself. The style sheet holds off the taps.
 */

import { letterOf } from "./keys.js";

const SETTLE_MS = 400;
const TYPING_MS = 2000;
const LONGEST_HOLD_MS = 3000;
const { classList } = document.documentElement;
let timer = 0;
let span = SETTLE_MS;
let [appearedAt, typedAt] = [0, 0];
/** Whether typing was under way when it appeared. */
let midWord = false;
/** The page's button that was pressed last, which a dialog may have followed. @type {HTMLElement | null} */
export let pressed = null;

/** @param {boolean} [sudden]  It came unasked, so it takes longer to notice. */
export function appeared(sudden = false) {
  span = sudden ? 2 * SETTLE_MS : SETTLE_MS;
  appearedAt = performance.now();
  midWord = typedAt > 0 && appearedAt - typedAt < TYPING_MS;
  holdOff();
}

function holdOff() {
  classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("settling"), span);
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  if (/^\p{L}$/u.test(event.key)) typedAt = performance.now();
  else if (event.key === "Enter") typedAt = 0;
  if (!classList.contains("settling")) return;
  const within = (/** @type {string} */ selector) =>
    event.target instanceof Element && event.target.closest(selector);
  const letter = letterOf(event);
  const presses = event.key === "Enter" ? !within("nav, textarea") : event.key === " " && within("button");
  if (!letter && !presses) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // The rest of a word that is being typed, or of a held key, was meant for the old screen too.
  if ((letter && midWord) || event.repeat) holdOff();
  else persist();
}

/** Whoever goes on pressing has not yet seen what came unasked. */
function persist() {
  if (span > SETTLE_MS && performance.now() - appearedAt < LONGEST_HOLD_MS) holdOff();
}

addEventListener("keydown", guardKey, true);
// A tap that lands on nothing must not take the focus out of a dialog or a field.
addEventListener("mousedown", (event) => {
  if (classList.contains("settling") && event.target === document.documentElement) {
    event.preventDefault();
    persist();
  }
});
addEventListener(
  "click",
  ({ target }) => {
    if (target instanceof Element && !target.closest("dialog")) pressed = target.closest("button");
  },
  true,
);
// What a waiting form shows has to be what it sent.
addEventListener("beforeinput", (event) => {
  if (event.target instanceof Element && event.target.closest("form[aria-busy]")) event.preventDefault();
});
