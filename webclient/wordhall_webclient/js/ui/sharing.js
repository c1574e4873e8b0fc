/** Getting things out of the page, in ways that work on plain http in a LAN too. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { rich, t } from "../text.js";

const QUIET_ZONE = 3;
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

/** A link, or a text of several lines. @param {string} label @param {string} text */
export function toCopy(label, text) {
  return html`<copy-box class="copy" .content=${{ label, text }}></copy-box>`;
}

// It draws itself, since a dialog that holds it is not drawn again.
customElements.define(
  "copy-box",
  class extends HTMLElement {
    #copied = "";

    /** @param {{label: string, text: string}} content */
    set content({ label, text }) {
      const copy = () => {
        /** @type {HTMLInputElement} */ (this.firstElementChild).select();
        // The newer clipboard API exists only on https.
        if (document.execCommand("copy")) this.#copied = text;
        this.content = { label, text };
      };
      const lines = text.split("\n").length;
      const field =
        lines > 1
          ? html`<textarea readonly aria-label=${label} rows=${lines} .value=${text}></textarea>`
          : html`<input readonly aria-label=${label} .value=${text}>`;
      const word = t(this.#copied === text ? "common.copied" : "common.copy");
      render(html`${field}<button type="button" @click=${copy}>${word}</button>`, this);
    }
  },
);

export function loopbackNote() {
  return html`<p class="note">${rich("link.loopback", { command: html`<code translate="no">wordhall serve --host 0.0.0.0</code>` })}</p>`;
}

/** @param {{qr?: string[]} | undefined} invitation */
export function qrCode(invitation, label = t("room.qr")) {
  if (!invitation) return nothing;
  if (!invitation.qr) return loopbackNote();
  const rows = invitation.qr;
  const path = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}">
    <path d=${path.join("")} />
  </svg>`;
}

/** The page's own address, which the server turns into one that phones can reach. */
export const origin = new URL(".", location.href).href;
