/** Modal questions, on the browser's own dialog element, which handles focus and Escape. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { appeared } from "../guard.js";
import { letterOf } from "../keys.js";
import { t } from "../text.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {Content} [body]
 * @property {string} yes
 * @property {string} [no]
 * @property {boolean} [risky]  It starts with the focus on "no".
 * @property {boolean} [sudden]  Nothing that the player did has asked for it.
 * @property {(fields: Record<string, string>) => unknown} [action]
 *   What "yes" does. If that is refused, the dialog stays as it was filled in, and says why.
 */

/** Ends the dialog that is open. @type {(() => void) | undefined} */
let endOpen;

/**
 * Y and N answer too.
 * @param {Question} question
 * @returns {Promise<boolean | undefined>} undefined if it was dismissed
 */
export function ask(question) {
  dismiss();
  const dialog = build(question);
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  return new Promise((resolve) => {
    /** The `close` event comes a frame late, too late to remove the dialog by. @param {boolean} [answer] */
    const end = (answer) => {
      if (!dialog.isConnected) return;
      close();
      dialog.remove();
      appeared();
      resolve(answer);
    };
    /** @param {boolean} yes */
    const answer = async (yes) => {
      if (!yes || !question.action || (await succeeds(question.action, form))) end(yes);
    };
    endOpen = end;
    for (const type of ["cancel", "close"]) dialog.addEventListener(type, () => end());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      answer(true);
    });
    form.querySelector("button[value=no]")?.addEventListener("click", () => answer(false));
    dialog.addEventListener("keydown", (event) => {
      const letter = letterOf(event).toLowerCase();
      if (question.risky || (letter !== "y" && letter !== "n")) return;
      event.stopPropagation(); // or the letter would be a guess on the board behind
      answer(letter === "y");
    });
    document.body.append(dialog);
    const close = openModal(dialog, () => end());
    appeared(question.sudden);
  });
}

/** Returns what closes it. Safari before 15.4 has no dialog element. @param {HTMLDialogElement} dialog @param {() => void} cancel */
function openModal(dialog, cancel) {
  if (typeof dialog.showModal === "function") {
    dialog.showModal();
    return () => dialog.close();
  }
  const [behind, focused] = [document.getElementById("app"), document.activeElement];
  for (const [name, value] of Object.entries({
    open: "",
    role: "dialog",
    "aria-modal": "true",
    class: "imitated",
  }))
    dialog.setAttribute(name, value);
  dialog.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
  /** @type {HTMLElement | null} */ (dialog.querySelector("[autofocus]"))?.focus();
  behind?.classList.add("covered");
  return () => {
    behind?.classList.remove("covered");
    if (focused instanceof HTMLElement) focused.focus();
  };
}

export function dismiss() {
  endOpen?.();
}

/** @param {string} title @param {string} label @param {string} value @param {(text: string) => unknown} save */
export function askText(title, label, value, save) {
  const body = html`<label class="field">${label}
    <input name="text" required autofocus maxlength="300" autocomplete="off" dir="auto" value=${value}>
  </label>`;
  return ask({ title, body, yes: t("common.save"), action: ({ text }) => save(text) });
}

/** @param {Question} question */
function build({ title, body, yes, no = t("common.cancel"), risky = false }) {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.setAttribute("aria-describedby", "dialog-body");
  render(
    html`<form>
      <h2 id="dialog-title">${title}</h2>
      <div id="dialog-body">${body}</div>
      <p class="form-error" role="alert"></p>
      <div class="actions">
        <button value="yes" class=${risky ? "danger" : "primary"} ?autofocus=${!risky}>${yes}</button>
        ${no ? html`<button type="button" value="no" ?autofocus=${risky}>${no}</button>` : nothing}
      </div>
    </form>`,
    dialog,
  );
  return dialog;
}

/** In the form's last `.form-error`, which its template leaves empty. @param {Element} form @param {string} text */
export function showError(form, text) {
  const place = [...form.querySelectorAll(".form-error")].pop();
  if (place instanceof HTMLElement) render(text || nothing, place);
}

/**
 * Runs a form's action, once at a time. A refusal is shown until the form is next changed.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} action
 * @param {HTMLFormElement} form
 */
export async function succeeds(action, form) {
  if (form.hasAttribute("aria-busy")) return false;
  const clear = () => showError(form, "");
  clear();
  form.setAttribute("aria-busy", "true");
  try {
    await action(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
    return true;
  } catch (refusal) {
    showError(form, /** @type {Error} */ (refusal).message);
    form.addEventListener("input", clear, { once: true });
    return false;
  } finally {
    form.removeAttribute("aria-busy");
  }
}
