/** Getting things out of the page, in ways that work on plain http in a LAN too. */

import { html } from "../../vendor/lit-html.js";
import { rich, t } from "../text.js";

const FILE_TYPES = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** @param {string} name @param {keyof typeof FILE_TYPES} format @param {BlobPart} bytes */
export function saveFile(name, format, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: FILE_TYPES[format] }));
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} label @param {string} url */
export function linkToCopy(label, url) {
  /** @param {MouseEvent} event */
  const copy = (event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    button.parentElement?.querySelector("input")?.select();
    // The newer clipboard API exists only on https.
    if (document.execCommand("copy")) button.textContent = t("common.copied");
  };
  return html`<div class="copy">
    <input readonly aria-label=${label} .value=${url}>
    <button type="button" @click=${copy}>${t("common.copy")}</button>
  </div>`;
}

export function loopbackNote() {
  return html`<p class="note">${rich("link.loopback", { command: html`<code translate="no">wordhall serve --host 0.0.0.0</code>` })}</p>`;
}
