/** Drawing: the whole page is one function of the state, and lit-html updates only what changed. */

import { render } from "../vendor/lit-html.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const SETTLE_MS = 400;

/** @type {() => Content} */
let page = () => "";
/** @type {Promise<void> | undefined} */
let scheduled;
let lastScene = "";
let settled = 0;

/** @param {() => Content} draw */
export function show(draw) {
  page = draw;
  redraw();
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

/** When `data-scene` changes, what had the focus is usually gone, so give it a sensible new place. */
function followScene() {
  const scene = root.querySelector("[data-scene]")?.getAttribute("data-scene") ?? "";
  if (scene === lastScene || root.querySelector(".waiting")) return;
  lastScene = scene;
  // The second tap of a double tap would land on whatever has just appeared, such as a key.
  root.classList.add("settling");
  clearTimeout(settled);
  settled = setTimeout(() => root.classList.remove("settling"), SETTLE_MS);
  if (document.activeElement?.closest("dialog[open], nav, .solve")) return;
  scrollTo(0, 0);
  const target = root.querySelector("[data-focus]") ?? root.querySelector("h1");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
