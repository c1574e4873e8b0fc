/** Drawing: the whole page is one function of the state, and lit-html updates only what changed. */

import { nothing, render } from "../vendor/lit-html.js";
import { applyComfort } from "./comfort.js";
import { appeared } from "./guard.js";
import { inBrowser } from "./storage.js";
import { bestLanguage, loadLanguage } from "./text.js";

const RETRY_MS = 2000;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {() => Content} */
let page = () => "";
/** @type {Promise<void> | undefined} */
let scheduled;
let languageKey = "language";
let lastScene = "";
let lastStep = "";

/**
 * @param {() => Content} draw @param {() => void} connect
 * @param {string} [kept]  where this page keeps its language, if that may differ from the player's
 */
export async function start(draw, connect, kept = languageKey) {
  if (!root) return; // too-old.js has put its sentence there
  applyComfort();
  const tag = bestLanguage(inBrowser.get(kept, inBrowser.get(languageKey, "")));
  languageKey = kept;
  try {
    await loadLanguage(tag);
  } catch {
    return void setTimeout(() => start(draw, connect), RETRY_MS); // nothing can be said without it
  }
  page = draw;
  connect();
  redraw();
}

/** @param {string} tag */
export async function changeLanguage(tag) {
  await loadLanguage(tag);
  inBrowser.set(languageKey, tag);
  for (const place of document.querySelectorAll(".form-error"))
    render(nothing, /** @type {HTMLElement} */ (place));
  await redraw();
}

/** @returns {Promise<void>} settled once the page is drawn */
export function redraw() {
  scheduled ??= Promise.resolve().then(() => {
    scheduled = undefined;
    render(page(), root);
    followScene();
  });
  return scheduled;
}

/**
 * A change of `data-scene` is a new screen: what had the focus is usually gone, so it gets a sensible new place.
 * A change of `data-step` is the same screen, whose buttons now mean something else.
 */
function followScene() {
  if (root.querySelector("h1.waiting")) return;
  const [scene, step] = ["data-scene", "data-step"].map(
    (name) => root.querySelector(`[${name}]`)?.getAttribute(name) ?? "",
  );
  const moved = scene !== lastScene;
  if (lastScene && (moved || step !== lastStep)) appeared();
  [lastScene, lastStep] = [scene, step];
  if (!moved) return;
  if (document.activeElement?.closest("dialog[open], nav, .solve")) return;
  scrollTo(0, 0);
  const target = root.querySelector("[data-focus]") ?? root.querySelector("h1");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
