/** What surrounds every screen: the name, a quiet banner while the link is down, and toasts. */

import { html } from "../../vendor/lit-html.js";
import { t } from "../text.js";
import { lantern } from "./lanterns.js";
import { toast } from "./messages.js";

/**
 * The banner takes the name's place, so it covers no button and moves none.
 * @param {{content: Content, corner?: Content, trouble?: string, bare?: boolean, wide?: boolean}} parts
 */
export function shell({ content, corner, trouble = "", bare = false, wide = false }) {
  return html`<header class="top ${bare ? "bare" : ""} ${wide ? "broad" : ""} ${trouble ? "troubled" : ""}">
      <span class="brand" translate="no" ?hidden=${bare || Boolean(trouble)}>${lantern()}<span>Wordhall</span></span>
      <p class="banner" role="status">${trouble}</p>${corner}
    </header>
    <main>${content} ${toast()}</main>`;
}

/** A screen with one thing to say. @param {string} heading @param {Content} text @param {Content} [action] */
export function notice(heading, text, action) {
  return html`<section class="notice card stack" data-scene=${heading}>
    ${lantern(false)}<h1 tabindex="-1">${heading}</h1><p>${text}</p>${action}
  </section>`;
}

/** @param {string} reason */
export function reconnecting(reason) {
  return reason ? t("link.retrying", { reason: t(reason) }) : t("link.lost");
}

export function waiting() {
  return html`<h1 class="waiting">${t("common.wait")}</h1>`;
}
