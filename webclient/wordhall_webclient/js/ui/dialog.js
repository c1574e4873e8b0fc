/** Modal questions, on the browser's own dialog element, which handles focus and Escape. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { letterOf } from "../keys.js";

/**
 * Y and N answer too.
 * @param {{title: string, body?: Content, yes: string, no?: string, risky?: boolean}} question
 *   A risky question starts with the focus on "no".
 * @returns {Promise<boolean | undefined>} undefined if it was dismissed
 */
export function ask({ title, body, yes, no = "Cancel", risky = false }) {
  dismiss();
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.setAttribute("aria-describedby", "dialog-body");
  render(
    html`<form method="dialog">
      <h2 id="dialog-title">${title}</h2>
      <div id="dialog-body">${body}</div>
      <div class="actions">
        <button value="yes" class=${risky ? "danger" : "primary"} ?autofocus=${!risky}>${yes}</button>
        ${no ? html`<button value="no" formnovalidate ?autofocus=${risky}>${no}</button>` : nothing}
      </div>
    </form>`,
    dialog,
  );
  dialog.addEventListener("keydown", (event) => {
    const answer = { y: "yes", n: "no" }[letterOf(event).toLowerCase()];
    if (!answer || risky) return;
    event.stopPropagation(); // or the letter would be a guess on the board behind
    dialog.close(answer);
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? dialog.returnValue === "yes" : undefined);
    });
  });
}

export function dismiss() {
  document.querySelector("dialog")?.close();
}

/** @param {string} title @param {string} label @param {string} value @returns {Promise<string>} "" if cancelled */
export async function askText(title, label, value) {
  let text = value;
  const keep = (/** @type {Event} */ event) => {
    text = /** @type {HTMLInputElement} */ (event.target).value;
  };
  const body = html`<label class="field">${label}
    <input required autofocus maxlength="300" dir="auto" value=${value} @input=${keep}>
  </label>`;
  return (await ask({ title, body, yes: "Save" })) ? text : "";
}
